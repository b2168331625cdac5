package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
)

// A tryOutKeeper keeps a try-out in the address.
type tryOutKeeper struct{ detourKeeper }

func (v *Visit) tryOutKeeper() keeper { return tryOutKeeper{detourKeeper{Visit: v}} }

func (k tryOutKeeper) Keep(now, next match.Match) match.Match {
	k.Notices.moveOn(now)
	k.setDetourAddress(link.Format(next), "")
	return next
}

// InTryOut reports whether a try-out is open.
func (v *Visit) InTryOut() bool {
	_, open := v.keeper.(tryOutKeeper)
	return open
}

// FriendWentOn reports whether a friend has started the next round during a try-out.
func (v *Visit) FriendWentOn() bool {
	return v.InTryOut() && v.friend != nil && v.friend.game.Number() > v.origin.round
}

// HiddenGame returns the game with a friend, if its next round waits behind a review or a try-out.
func (v *Visit) HiddenGame() (g friend.Game, hidden bool) {
	if v.FriendWentOn() || v.PlaysFriend() && v.Table.State().Overtaken {
		return v.friend.game, true
	}
	return g, false
}

// openTryOut is for a move in a finished round.
func (v *Visit) openTryOut(m match.Match) {
	v.startDetour()
	v.setDetourAddress(link.Format(m), "")
	v.show(m, v.tryOutKeeper())
}

// BackToReview returns to where a detour began, unless play has gone on too far since.
func (v *Visit) BackToReview() {
	shown := v.origin.shown
	v.endDetour()
	if !v.match().Over() && !v.FriendGame().BetweenRounds() {
		return
	}
	v.ToggleReview()
	if shown >= 0 {
		v.Table.ViewMove(shown)
	}
}
