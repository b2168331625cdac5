package app

import "github.com/tictactoe/tictactoe/app/components"

// Board is [components.Board].
type Board = components.Board

// Tile is [components.Tile].
type Tile = components.Tile

// ScoreBoard is [components.ScoreBoard].
type ScoreBoard = components.ScoreBoard

// Game is [components.Game].
type Game = components.Game

// Move is [components.Move].
type Move = components.Move

// Result is [components.Result].
type Result = components.Result

// Language is [components.Language].
type Language = components.Language

// Theme is [components.Theme].
type Theme = components.Theme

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
