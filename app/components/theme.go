package components

import "github.com/maxence-charriere/go-app/v10/pkg/app"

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
