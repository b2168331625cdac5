package visit

import (
	"context"
	"errors"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// ErrNoWin is a link whose goal cannot be met.
var ErrNoWin = errors.New("the goal cannot be met")

// A puzzleKeeper keeps a link's puzzle in the address, and the player's attempt in its
// note. So the address gives nothing away.
type puzzleKeeper struct{ detourKeeper }

func (k puzzleKeeper) Keep(now, next match.Match) match.Match {
	k.Notices.moveOn(now)
	k.setDetourAddress(link.ToPuzzle(next.AsSet()), next.Attempt().String())
	return next
}

// startPuzzle is for one that is opened from within the page. It takes the place of any
// other puzzle, but the browser's Back returns to one that came in a link.
func (v *Visit) startPuzzle() {
	switch _, byLink := v.keeper.(puzzleKeeper); {
	case !v.match().IsPuzzle():
		v.startDetour()
	case byLink && v.origin == nil:
		v.pushEntry()
	}
}

// openPuzzle is for a position that the player has made a puzzle of, or pasted.
func (v *Visit) openPuzzle(p puzzle.Puzzle) {
	v.startPuzzle()
	v.showPuzzle(p, "")
}

// showPuzzle shows the position at once, and lets play begin when the goal is proved.
func (v *Visit) showPuzzle(p puzzle.Puzzle, note string) {
	k, m := puzzleKeeper{detourKeeper{Visit: v}}, match.FromPuzzle(p)
	v.setDetourAddress(link.ToPuzzle(p), note)
	ctx := v.showUnready(p, k)
	v.device.Thinker.Judge(ctx, m.Position(), m.Seat, p.Goal, func(verdict puzzle.Verdict, err error) {
		switch {
		case err != nil:
			v.refusePuzzle(err)
		case !verdict.Meets(p.Goal):
			v.refusePuzzle(ErrNoWin)
		default:
			attempt, _ := match.ParseAttempt(note) // a link from elsewhere has none
			v.Table.Open(m.WithAttempt(attempt), k)
		}
	})
}

// showUnready shows a puzzle that takes no moves yet. The context ends when anything else is shown.
func (v *Visit) showUnready(p puzzle.Puzzle, k keeper) context.Context {
	p.Goal = 0
	v.show(match.FromPuzzle(p), k)
	ctx, cancel := context.WithCancel(context.Background())
	v.stopPreparing = cancel
	return ctx
}

func (v *Visit) refusePuzzle(why error) {
	v.back()
	v.Notices.BadLink = why
}
