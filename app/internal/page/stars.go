package page

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// award lies over the board. It has the star that flies to its card, which
// web/static/game/8-star.js aims, or for the last star the finale.
func award(scene words.Scene) app.UI {
	return app.Div().Class("award").DataSet("earned", ui.Flag(scene.Star == match.StarEarned)).Aria("hidden", true).Body(
		ui.When(scene.Finale, finaleArt),
		ui.When(!scene.Finale, func() app.UI { return ui.Icon(starIcon) }),
	)
}

func finaleArt() app.UI {
	var faces []app.UI
	for _, level := range match.Levels() {
		faces = append(faces, faceOf(level))
	}
	var ring strings.Builder
	for i := range match.AllStars() {
		fmt.Fprintf(&ring, `<path d="%s" transform="rotate(%d) translate(-12 -76)"/>`, starIcon, i*360/match.AllStars())
	}
	return app.Div().Class("finale").Body(app.Raw(`<svg class="ring" viewBox="-80 -80 160 160">`+ring.String()+`</svg>`), app.P().Body(faces...))
}

// starCount is how many of them all the player has.
func (p *page) starCount(scene words.Scene) app.UI {
	return app.P().Class("star-count").DataSet("any", ui.Flag(scene.Stars > 0)).DataSet("all", ui.Flag(scene.Stars == match.AllStars())).
		DataSet("earned", ui.Flag(scene.Star == match.StarEarned)).
		Body(ui.Icon(starIcon), ui.Spoken(p.say().Say("star.label")), ui.Text(p.say().StarCount(scene.Stars)))
}
