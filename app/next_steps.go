package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// offered is the opponent that "Play the computer" means.
const offered = match.Medium

// nextSteps is the buttons that make sense only at this moment of a round.
func (p *page) nextSteps() app.UI {
	t := &p.table
	m := t.match
	newcomer := m == match.Match{Pairing: match.Pairing{Game: m.Game}}
	return app.Div().Class("buttons steps").Body(
		when(newcomer, func() app.UI {
			return button("computer", func() {
				p.choose(func(p *match.Pairing) { p.Opponent = offered })
			}).DataSet("primary", true).Text(say.Play.PlayComputer)
		}),
		when(!m.Begun() && app.IsClient, func() app.UI {
			return button("swap", func() { t.change(t.match.SwapStarter()) }).Text(t.letStart(m.Round.First().Other()))
		}),
		when(!app.IsClient, func() app.UI {
			return app.P().ID("loading").Body(app.Span().Textf(say.Site.Loading, "0%"), app.Progress().Max(1).Aria("hidden", true))
		}),
		when(p.mustSend(), func() app.UI {
			label := say.Links.Send
			if p.notices.copied {
				label = say.Links.Copied
			}
			return button("send", p.share).DataSet("primary", true).Text(label)
		}),
		when(t.canReveal(), t.revealButton),
		when(t.view.back > 0, func() app.UI {
			return button("latest", func() { t.lookAt(t.match.Round.Played()) }).Text(say.Play.Latest)
		}),
	)
}

// letStart goes by the mark where a name would not fit on the button.
func (t *table) letStart(m rules.Mark) string {
	switch name := t.name(m); {
	case m == t.match.Computer():
		return say.Play.LetComputerStart
	case len(name) > shortNameBytes:
		return fmt.Sprintf(say.Play.LetStart, say.Board.Marks[m])
	default:
		return fmt.Sprintf(say.Play.LetStart, name)
	}
}
