package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// addressKeeper keeps a game that travels in links in the address. One with a friend is saved too,
// so that closing the tab loses no move.
type addressKeeper struct {
	play.SoleLeader
	*Visit
}

func (k addressKeeper) Keep(now, next match.Match) match.Match {
	k.Notices.moveOn(now)
	// Were the computer's turn in the address, a reload would only repeat it.
	if !next.ComputersTurn() {
		k.device.History.Replace(addressOf(match.Remote{Match: next}))
	}
	if next.Traits().Saved == match.NotSaved {
		return next
	}
	k.update(func(s save.State) save.State {
		// An unfinished round that a rematch leaves behind can still be resumed.
		sameRound := next.Round.First() == now.Round.First()
		s = s.WithoutFriend(func(f match.Remote) bool { return sameGame(f.Match, next) || sameRound && sameGame(f.Match, now) })
		return withResumable(s, next)
	})
	return next
}

// No other tab plays on this one's address, and nothing runs in the background.
func (addressKeeper) refresh() {}
func (addressKeeper) wake()    {}

// withResumable saves a game by link if there is anything to come back to.
func withResumable(s save.State, m match.Match) save.State {
	if m.Round.Played() == 0 || m.Over() && !m.Unsent() {
		return s
	}
	return s.WithFriend(match.Remote{Match: m})
}

// continues reports whether a game by link is an earlier one, with or without more moves.
func continues(m, earlier match.Match) bool {
	return m.Mode == earlier.Mode && m.Pairing == earlier.Pairing && m.Seat == earlier.Seat && m.Round.Continues(earlier.Round)
}

func sameGame(a, b match.Match) bool { return continues(a, b) && continues(b, a) }

// addressOf notes beside the link what the friend has seen, which no link can tell.
func addressOf(g match.Remote) (fragment, note string) {
	if g.Traits().Travels == match.ByRelay {
		return link.Invitation(g.Room, g.Seat, g.Game), ""
	}
	return link.Format(g.Match), g.LastSent.First().String() + ":" + rules.FormatMoves(g.LastSent.Moves())
}
