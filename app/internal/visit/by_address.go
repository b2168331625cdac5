package visit

import (
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// addressKeeper keeps the game of a link that has no id in the address. A seated one is
// saved too, so that closing the tab loses no move.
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
	if next.Traits().Saved == match.NotSaved {
		return next
	}
	k.update(func(s save.State) save.State {
		// An unfinished round that a rematch leaves behind can still be resumed.
		sameRound := next.Round.First() == now.Round.First()
		s = s.WithoutLink(func(m match.Match) bool { return sameGame(m, next) || sameRound && sameGame(m, now) })
		return withResumable(s, next)
	})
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
	m = v.recall(m)
	if m.HasFriend() || v.view == boardByLink {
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

// ForgetLink drops a seated link from the save.
func (v *Visit) ForgetLink(m match.Match) {
	v.update(func(s save.State) save.State {
		return s.WithoutLink(func(saved match.Match) bool { return saved == m })
	})
}

// recall returns a link's game with this device's move that is not yet sent, if it has one.
func (v *Visit) recall(m match.Match) match.Match {
	for _, saved := range v.Saved().Links {
		oneUnsentAhead := saved.Unsent() && continues(saved, m) && saved.Round.Played() == m.Round.Played()+1
		if oneUnsentAhead || sameGame(saved, m) {
			return saved
		}
	}
	// The friend's answer takes the place of the game that waited for it.
	answered := func(saved match.Match) bool { return continues(m, saved) }
	if i := slices.IndexFunc(v.Saved().Links, answered); i >= 0 {
		v.ForgetLink(v.Saved().Links[i])
		v.update(func(s save.State) save.State { return withResumable(s, m) })
	}
	return m
}

// withResumable saves a seated link if there is anything to come back to.
func withResumable(s save.State, m match.Match) save.State {
	if m.Round.Played() == 0 || m.Over() && !m.Unsent() {
		return s
	}
	return s.WithLink(m)
}

// continues reports whether a game by link is an earlier one, with or without more moves.
func continues(m, earlier match.Match) bool {
	return m.Mode == earlier.Mode && m.Pairing == earlier.Pairing && m.Seat == earlier.Seat && m.Round.Continues(earlier.Round)
}

func sameGame(a, b match.Match) bool { return continues(a, b) && continues(b, a) }

// addressOf notes beside the link what the friend has seen, which no link can tell.
func addressOf(m match.Match) (fragment, note string) {
	return link.Format(m), m.LastSent.First().String() + ":" + rules.FormatMoves(m.LastSent.Moves())
}
