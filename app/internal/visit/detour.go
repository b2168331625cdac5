package visit

import (
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/play"
)

// An origin is the address of the match that a detour leads back to. A detour is a try-out,
// or a puzzle that was opened from within the page. Its address's note has its origin, and
// a live game stays in its room meanwhile.
type origin struct {
	fragment, note string
	shown          int // the moves that its review showed; -1 if none was open, or after a reload
	round          int // its number, or 0 after a reload
}

// splitNote parts the note of a detour from its origin, which any other note lacks.
func splitNote(note string) (own string, from *origin) {
	parts := strings.SplitN(note, "|", 3)
	if len(parts) < 3 {
		return note, nil
	}
	return parts[0], &origin{note: parts[1], fragment: parts[2], shown: -1}
}

// startDetour notes the way back. One detour takes the place of another.
func (v *Visit) startDetour() {
	if v.origin != nil {
		return
	}
	v.origin = &origin{fragment: v.entry.fragment, note: v.entry.note, shown: -1, round: v.match().Number()}
	if s := v.Table.State(); s.Judged() {
		v.origin.shown = s.Shown()
	}
	// A shared game's address waits for the computer's answer, and so lacks the player's move.
	if m := v.match(); m.InAddress() && m.ComputersTurn() {
		v.origin.fragment, v.origin.note = addressOf(m)
	}
}

// resumeDetour leaves the open match for an address that has its own way back, or none.
func (v *Visit) resumeDetour(from *origin) {
	v.leaveMatch()
	v.origin = from
}

// setDetourAddress is setAddress, with the way back if there is one.
func (v *Visit) setDetourAddress(fragment, note string) {
	if v.origin != nil {
		note += "|" + v.origin.note + "|" + v.origin.fragment
	}
	v.setAddress(fragment, note)
}

// GoBack leaves a shared game, a game with a friend or a detour. A puzzle that was made in a review returns to it.
func (v *Visit) GoBack() {
	switch {
	case v.origin == nil:
		v.BackToOwn()
	case v.match().IsPuzzle() && v.origin.shown >= 0:
		v.BackToReview()
	default:
		v.endDetour()
	}
}

// endDetour returns to the origin, which does not count down to its next round.
func (v *Visit) endDetour() {
	v.setAddress(v.origin.fragment, v.origin.note)
	v.readSave()
	v.openAddress()
	v.Table.Stop()
}

// A detourKeeper is for a keeper to embed, so that a live game goes on behind its match.
type detourKeeper struct {
	play.SoleLeader
	*Visit
}

func (k detourKeeper) refresh() {
	if k.friend != nil {
		k.friend.refresh()
	}
}

func (k detourKeeper) wake() {
	if k.friend != nil {
		k.friend.wake()
	}
}
