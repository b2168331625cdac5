package visit

import (
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
)

// A tryOutKeeper keeps a try-out in the address, and in its note the way back to the
// finished round. A live game stays in its room meanwhile.
type tryOutKeeper struct {
	play.SoleLeader
	*Visit
	from origin
}

// An origin is the address of the round that a try-out came from.
type origin struct {
	fragment, note string
	shown          int // the moves that its review showed; -1 after a reload
}

const tryOutPrefix = "try-out|"

func (o origin) asNote() string { return tryOutPrefix + o.note + "|" + o.fragment }

func parseOrigin(note string) (o origin, isTryOut bool) {
	o.shown = -1
	rest, isTryOut := strings.CutPrefix(note, tryOutPrefix)
	o.note, o.fragment, _ = strings.Cut(rest, "|")
	return o, isTryOut
}

func (k tryOutKeeper) Keep(now, next match.Match) match.Match {
	k.Notices.moveOn(now)
	k.setAddress(link.Format(next), k.from.asNote())
	return next
}

func (k tryOutKeeper) refresh() {
	if k.friend != nil {
		k.friend.refresh()
	}
}

func (k tryOutKeeper) wake() {
	if k.friend != nil {
		k.friend.wake()
	}
}

// InTryOut reports whether a try-out is open.
func (v *Visit) InTryOut() bool {
	_, open := v.keeper.(tryOutKeeper)
	return open
}

// FriendWentOn reports whether a friend has started the next round during a try-out.
func (v *Visit) FriendWentOn() bool {
	return v.InTryOut() && v.friend != nil && !v.friend.game.Current.Over()
}

// openTryOut is for a move in a finished round. A try-out of a try-out takes its place.
func (v *Visit) openTryOut(m match.Match) {
	k, open := v.keeper.(tryOutKeeper)
	if !open {
		k = tryOutKeeper{Visit: v, from: origin{v.entry.fragment, v.entry.note, v.Table.State().Shown()}}
	}
	v.setAddress(link.Format(m), k.from.asNote())
	v.show(m, k)
}

// leaveTryOut returns to the finished round, which does not count down to the next.
func (v *Visit) leaveTryOut() {
	from := v.keeper.(tryOutKeeper).from
	v.setAddress(from.fragment, from.note)
	v.readSave()
	v.openAddress()
	v.Table.Pause()
}

// backToReview returns to where a try-out began, unless play has gone on too far since.
func (v *Visit) backToReview() {
	shown := v.keeper.(tryOutKeeper).from.shown
	v.leaveTryOut()
	if !v.match().Over() && !v.FriendGame().BetweenRounds() {
		return
	}
	v.ToggleReview()
	if shown >= 0 {
		v.Table.ViewMove(shown)
	}
}
