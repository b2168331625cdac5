package page

import (
	"embed"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

//go:embed css
var styles embed.FS

// Stylesheet returns the CSS of the pre-rendered page and of its components.
func Stylesheet() string { return components.Stylesheet() + ui.JoinStyles(styles, "css") }

// LaterStylesheet returns the CSS for parts that a first visit does not show at once. It comes late
// in the page, so that the first move does not wait for it.
func LaterStylesheet() string { return ui.JoinStyles(styles, "css/later") }

// HTML returns the page as it looks on a first visit.
func HTML(version string, say *words.Language) string {
	return app.HTMLString(&page{version: version, visit: firstVisit(say)})
}

// firstVisit returns a visit for pre-rendering. It has no save and no link, and starts no
// background work.
func firstVisit(say *words.Language) *visit.Visit {
	return visit.Start(visit.Window{}.Detached(), say, "", entrances...)
}
