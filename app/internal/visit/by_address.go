package visit

import (
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// addressKeeper keeps the game of a link that has no id in the address.
type addressKeeper struct {
	play.SoleLeader
	*Visit
}

func (k addressKeeper) Keep(now, next match.Match) match.Match {
	k.Notices.moveOn(now)
	// Were the computer's turn in the address, a reload would only repeat it.
	if !next.ComputersTurn() {
		k.setAddress(addressOf(next))
	}
	return next
}

// No other tab plays on this one's address, and nothing runs in the background.
func (addressKeeper) refresh() {}
func (addressKeeper) wake()    {}

// openShared opens a link that has no id. The note is that of addressOf, if it wrote the link.
func (v *Visit) openShared(m match.Match, note string) {
	first, moves, _ := strings.Cut(note, ":")
	if lastSent, err := match.ParseRound(m.Game, first, moves, ""); err == nil {
		m.LastSent = lastSent
	}
	if v.view == boardByLink {
		v.setAddress(addressOf(m))
	}
	v.open(m, addressKeeper{Visit: v})
}

// ResumeLink opens a link that has no id from within the page.
func (v *Visit) ResumeLink(m match.Match) {
	v.makeEntry()
	v.setAddress(addressOf(m))
	v.open(m, addressKeeper{Visit: v})
}

// addressOf notes beside the link what the friend has seen, which no link can tell.
func addressOf(m match.Match) (fragment, note string) {
	return link.Format(m), m.LastSent.First().String() + ":" + rules.FormatMoves(m.LastSent.Moves())
}
