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

// showPuzzle lets play begin at once, so that no tap is lost, and proves the goal meanwhile.
func (v *Visit) showPuzzle(p puzzle.Puzzle, note string) {
	m := match.FromPuzzle(p)
	attempt, _ := match.ParseAttempt(note) // a link from elsewhere has none
	v.setDetourAddress(link.ToPuzzle(p), note)
	v.show(m.WithAttempt(attempt), puzzleKeeper{detourKeeper{Visit: v}})
	v.device.Thinker.Judge(v.whileShown(), m.Position(), m.Seat, p.Goal, func(verdict puzzle.Verdict, err error) {
		if err == nil && !verdict.Meets(p.Goal) {
			err = ErrNoWin
		}
		if err != nil {
			v.GoBack()
			v.Notices.BadLink = err
		}
	})
}

// whileShown returns a context that ends when another match is shown.
func (v *Visit) whileShown() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	v.stopPreparing = cancel
	return ctx
}
