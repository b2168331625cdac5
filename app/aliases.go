package app

import "github.com/tictactoe/tictactoe/app/components"

// The types of package [components].
type (
	Board      = components.Board
	Tile       = components.Tile
	ScoreBoard = components.ScoreBoard
	Game       = components.Game
	Result     = components.Result
	Language   = components.Language
	Theme      = components.Theme
)

// The themes.
const (
	Light = components.Light
	Dark  = components.Dark
)

// LanguageOf is [components.LanguageOf].
func LanguageOf(tag string) (Language, error) { return components.LanguageOf(tag) }

// ParseLanguage is [components.ParseLanguage].
func ParseLanguage(file []byte) (Language, error) { return components.ParseLanguage(file) }

// Stylesheet is [components.Stylesheet].
func Stylesheet() string { return components.Stylesheet() }
