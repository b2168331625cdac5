package app

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// addressOf notes two things for a reload that a link cannot tell: how many of its
// moves were received, and the computer's side in a finished game.
func addressOf(m match.Match, received int) browser.Address {
	return browser.Address{Fragment: link.Format(m), Note: fmt.Sprintf("%d %v", received, m.Computer())}
}

// followAddress shows the game in the address, or else the own match.
func (p *page) followAddress() {
	address := browser.CurrentAddress()
	m, err := link.Parse(address.Fragment)
	switch {
	case err == nil:
		received, side, _ := strings.Cut(address.Note, " ")
		if m.Over() {
			m.ComputerIsX = side == rules.X.String()
		}
		p.sitDown(m)
		if n, err := strconv.Atoi(received); err == nil {
			p.received = n
		}
	case errors.Is(err, link.ErrNoLink):
		if p.table.match.Shared {
			p.sitDown(p.store.State().Match())
		}
	default:
		p.backToOwnGame()
		p.notices.badLink = fmt.Sprintf(say.Links.Bad, linkFault(err))
	}
}

// sitDown moves to another match.
func (p *page) sitDown(m match.Match) {
	p.notices.badLink, p.notices.copied = "", false
	p.received = m.Round.Played()
	p.table.show(m)
	if p.table.mounted() {
		p.table.carryOn()
	}
}

// openShared starts a shared game from within the page. However many follow one
// another, one step back leaves them.
func (p *page) openShared(m match.Match) {
	if address := addressOf(m, m.Round.Played()); p.table.match.Shared {
		address.Replace()
	} else {
		address.Push()
	}
	p.sitDown(m)
	app.Window().Call("scrollTo", 0, 0)
}

func (p *page) playAFriend() {
	p.openShared(match.Match{Pairing: match.Pairing{Game: p.table.match.Game}, Shared: true})
}

func (p *page) backToOwnGame() {
	browser.Address{}.Replace()
	p.sitDown(p.store.State().Match())
}

func (p *page) share() {
	url := browser.SiteURL().Get("href").String() + "#" + link.Format(p.table.match)
	browser.Share(say.Site.Title, url,
		p.dispatched(func() { p.notices.copied = true }),
		p.dispatched(func() { p.open(copyDialog(url)) }),
	)
}

// mustSend reports whether a game with a friend has a move that they have not seen.
func (p *page) mustSend() bool {
	m := p.table.match
	return m.Shared && m.Opponent == match.Human && m.Round.Played() > p.received
}

func (p *page) sharedBanner() app.UI {
	note := say.Links.NotScored
	switch m := p.table.match; {
	case p.mustSend():
		note = say.Links.NowSend
	case m.Opponent == match.Human && !m.Over():
		note = fmt.Sprintf(say.Links.YourMove, say.Board.Marks[m.Position().Turn()])
	}
	return app.Div().Class("shared").Body(
		app.P().Body(app.B().Text(say.Links.Shared), app.Span().Text(note)),
		button("back", p.backToOwnGame).Text(say.Links.Back),
	)
}

// linkFault says in one sentence what is wrong with a link.
func linkFault(err error) string {
	if move, ok := errors.AsType[*rules.MoveError](err); ok {
		return fmt.Sprintf(say.Links.Illegal[move.Err], move.Move, move.Cell)
	}
	part, ok := errors.AsType[*link.PartError](err)
	switch {
	case errors.Is(err, link.ErrTooLong):
		return say.Links.TooLong
	case !ok:
		return say.Links.NoLink
	case part.Twice:
		return fmt.Sprintf(say.Links.Twice, part.Part)
	case part.Move > 0:
		return fmt.Sprintf(say.Links.NoCell, part.Move, excerpt(part.Value))
	default:
		return fmt.Sprintf(say.Links.Unknown[part.Part], excerpt(part.Value))
	}
}

// excerpt keeps a stranger's text too short to pass for a message from the game.
func excerpt(text string) string {
	const most = 16
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string([]rune(text)) // which also mends broken UTF-8
}
