package computer

import (
	"maps"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// A Review is what is known so far about the moves of one round. It is an immutable
// value, and [Engine.Advance] returns the next. Nothing in it depends on time or luck,
// so one round always gets one verdict. The zero value is a finished review of nothing.
type Review struct {
	moves     []rules.Cell
	positions []rules.Position // after each number of moves, from none
	prospects []Prospect       // of those positions
	unseen    int              // how many of them, from the start, have no prospect yet

	mistakes []Mistake
	deciding int

	solution *solution       // in a solved game
	examined map[int]finding // in Ultimate: the moves that have had a closer look
}

// A Prospect is how a position stands.
type Prospect struct {
	// Chance is X's share of the point: 1 for a win, ½ for a tie and 0 for a loss.
	// Unless it is Proved, it is an estimate, and neither 0 nor 1.
	Chance float64
	Proved bool

	line []rules.Cell // of a win that a search has proved
}

// For returns a side's share of the point.
func (p Prospect) For(side rules.Mark) float64 {
	if side == rules.O {
		return 1 - p.Chance
	}
	return p.Chance
}

// Winner returns who is proved to win, or Nobody.
func (p Prospect) Winner() rules.Mark {
	for _, side := range []rules.Mark{rules.X, rules.O} {
		if p.Proved && p.For(side) == 1 {
			return side
		}
	}
	return rules.Nobody
}

// proved returns the prospect of a win along a line, or for Nobody of a tie.
func proved(winner rules.Mark, line []rules.Cell) Prospect {
	chances := [...]float64{rules.Nobody: 0.5, rules.X: 1, rules.O: 0}
	return Prospect{Chance: chances[winner], Proved: true, line: line}
}

// A Mistake is a move that made things worse for its player.
type Mistake struct {
	Move   int // counted from 1
	Better Hint
	Proved bool // or else Better is only estimated to be better
	Slight bool // it cost little, and decided the game only in that no other move cost more
}

// Hastens reports whether the game was lost already, and the move only ended it sooner.
func (m Mistake) Hastens() bool { return m.Better.Value.Result == Loss }

// NewReview returns the review of some moves from a position, with no work done yet.
// If a move is illegal, it returns the error of [rules.Position.Play].
func NewReview(start rules.Position, moves []rules.Cell) (Review, error) {
	positions := []rules.Position{start}
	for i, c := range moves {
		next, err := positions[i].Play(c)
		if err != nil {
			return Review{}, err
		}
		positions = append(positions, next)
	}
	n := len(positions)
	r := Review{moves: slices.Clone(moves), positions: positions, prospects: make([]Prospect, n), unseen: n}
	if !Solvable(start.Game()) {
		r.examined = map[int]finding{}
	}
	return r, nil
}

// Advance returns a review with one more piece of its work done, the latest moves first.
//
// A search calls more now and then, unless it is nil. If that returns false, the piece
// is left undone, and the error is [ErrUnproved].
func (e *Engine) Advance(r Review, more func() bool) (Review, error) {
	if r.Done() {
		return r, nil
	}
	if r.positions[0].Game() != e.game {
		return r, ErrOtherGame
	}
	next := r
	next.prospects, next.mistakes, next.examined = slices.Clone(r.prospects), slices.Clone(r.mistakes), maps.Clone(r.examined)
	if e.solution != nil {
		next.solution = e.solution
		e.solution.advance(&next)
		return next, nil
	}
	a := analyst{seed: 15, more: more}
	a.advance(&next)
	if a.stopped {
		return r, ErrUnproved
	}
	return next, nil
}

// Done reports whether there is no work left.
func (r Review) Done() bool {
	suspect, _ := r.suspect()
	return r.unseen == 0 && suspect == 0
}

// Progress returns about how much of the work is done, from 0 to 1.
func (r Review) Progress() float64 {
	if r.Done() {
		return 1
	}
	seen := float64(len(r.positions)-r.unseen) / float64(len(r.positions))
	return (seen + float64(len(r.examined))/(mostExamined+1)) / 2
}

// Prospect returns how the round stood after its first n moves, if that is known yet.
func (r Review) Prospect(n int) (Prospect, bool) {
	if n < r.unseen || n >= len(r.prospects) {
		return Prospect{}, false
	}
	return r.prospects[n], true
}

// ForcedWin returns how a proved win goes on after the first n moves, to the end of the game.
// Without such a win it is nil.
func (r Review) ForcedWin(n int) []rules.Cell {
	prospect, known := r.Prospect(n)
	if known && r.solution != nil {
		line, _ := r.solution.line(r.positions[n])
		return line
	}
	return slices.Clone(prospect.line)
}

// Mistake returns a move, counted from 1, if it is a mistake. One stays a mistake as
// the review goes on.
//
// In a [Solvable] game, that is every move that changed the result of best play. If the
// start was a forced win that was played to its end, it is the move that most hastened
// that, if any did by much. In Ultimate there are at most three.
func (r Review) Mistake(move int) (Mistake, bool) {
	i := slices.IndexFunc(r.mistakes, func(m Mistake) bool { return m.Move == move })
	if i < 0 {
		return Mistake{}, false
	}
	return r.mistakes[i], true
}

// Deciding returns the mistake that decided a finished game, once it is found.
func (r Review) Deciding() (Mistake, bool) { return r.Mistake(r.deciding) }

func (r Review) outcome() rules.Outcome { return r.positions[len(r.moves)].Outcome() }

// mover returns who made a move.
func (r Review) mover(move int) rules.Mark { return r.positions[move-1].Turn() }

// drop returns how much of the point a move seems to have cost its player.
func (r Review) drop(move int) float64 {
	return r.prospects[move-1].For(r.mover(move)) - r.prospects[move].For(r.mover(move))
}
