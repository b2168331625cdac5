package components

import (
	"embed"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
)

// styles holds a file for each part.
//
//go:embed css
var styles embed.FS

// Stylesheet returns the CSS that the components need. It styles nothing outside
// them, and app/README.md lists the variables that recolour them.
func Stylesheet() string { return ui.JoinStyles(styles, "css") }

// A Theme is a component's own choice of colours. With the zero value it follows
// the component around it, the data-theme of the html element, or the system.
type Theme string

// The themes.
const (
	Light Theme = "light"
	Dark  Theme = "dark"
)

// widget returns the root element of a component.
func widget(class string, l Language, theme Theme) app.HTMLDiv {
	return app.Div().Class("ttt", class).DataSet("theme", string(theme)).Lang(l.get().Tag()).Dir(l.get().Direction())
}
