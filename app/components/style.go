package components

import (
	"embed"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
)

// styles holds one CSS file for each part of the game.
//
//go:embed css
var styles embed.FS

// Stylesheet returns the CSS that the components need. It styles nothing outside them. The
// package's documentation lists the variables that recolour them.
func Stylesheet() string { return ui.JoinStyles(styles, "css") }

// A Theme makes a component light or dark. With the zero value, a component follows the component
// around it, or else the data-theme attribute of the html element, or else the system.
type Theme string

const (
	Light Theme = "light"
	Dark  Theme = "dark"
)

// widget returns a component's root element, with its class, theme and language.
func widget(class string, l Language, theme Theme) app.HTMLDiv {
	return app.Div().Class("ttt", class).DataSet("theme", string(theme)).Lang(l.get().Tag()).Dir(l.get().Direction())
}
