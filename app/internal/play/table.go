// Package play is a match in play, with no page: what a tap does, what is being
// looked at, and when the computer answers.
//
// A [Table] takes an [Action], and then has a new [State]. It stores nothing: its owner reads
// the state afterwards, and saves what has changed. A table is used by one goroutine.
package play

import (
	"context"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Clock calls back on the table's goroutine, and never once ctx has ended.
type Clock interface {
	After(ctx context.Context, d time.Duration, f func())
}

// A Thinker works in the background, and calls back as a [Clock] does.
type Thinker interface {
	Solve(ctx context.Context, game rules.Game, done func(*computer.Engine))
	// Move plays on the rung if that is not 0, and otherwise at the level.
	Move(ctx context.Context, p rules.Position, level computer.Level, rung computer.Rung, done func(rules.Cell))
	Hint(ctx context.Context, p rules.Position, done func(computer.Hint))
	// Review works on a review until it is done, and reports it now and then on the way.
	Review(ctx context.Context, game rules.Game, r computer.Review, report func(computer.Review))
}

// A Table plays one match at a time. Set its fields, and then call Open. Without a
// Thinker it starts no work, and is only good for drawing.
type Table struct {
	Clock   Clock
	Thinker Thinker
	OnMove  func(State) // hears of each new move, if set

	state    State
	work     context.Context // of all that was started for this match and view
	cancel   context.CancelFunc
	analysis analysis
}

// State returns what there is to draw.
func (t *Table) State() State { return t.state }

// Open puts a match on the table, with a fresh view.
func (t *Table) Open(m match.Match) { t.show(m, View{}) }

// Close drops all background work.
func (t *Table) Close() {
	t.dropWork()
	t.analysis.pause()
}

// Receive shows a changed match. It leaves the review open while the round has moves.
func (t *Table) Receive(m match.Match) { t.change(m, t.viewFor(m)) }

// Announce is Receive for a change that the other side has made, whose move is heard.
func (t *Table) Announce(m match.Match) {
	before := t.state.Match.Round
	t.Receive(m)
	if m.Round.Played() > before.Played() || m.Round.GaveUp != rules.Nobody && m.Round != before {
		t.moved(t.state)
	}
}

// Configure applies the options. It can change the match, because outcomes on show are help.
func (t *Table) Configure(o Options) {
	before, m := t.state.Options, t.state.Match
	t.state.Options = o
	if o.AutoNext != before.AutoNext || o.Passive != before.Passive {
		t.Resume()
	}
	seen := o.ShowOutcomes && (!before.ShowOutcomes || m.Round.Played() > 0)
	if seen && computer.Solvable(m.Game) {
		t.noteHelp()
	}
}

// noteHelp notes that a round which still runs can earn no star.
func (t *Table) noteHelp() {
	if m := &t.state.Match; m.ForStar() && !m.Over() {
		m.Round.Helped = true
	}
}

func (t *Table) viewFor(next match.Match) View {
	return View{Reviewing: t.state.View.Reviewing && next.Begun() && next.Pairing == t.state.Match.Pairing}
}

// change leaves the view alone if the match stays as it is.
func (t *Table) change(next match.Match, v View) {
	if next != t.state.Match {
		t.show(next, v)
	}
}

// move shows the match after a move. The review ends if the move has replaced its round.
func (t *Table) move(next match.Match) {
	v := t.viewFor(next)
	v.Reviewing = v.Reviewing && next.Round.Continues(t.state.Match.Round)
	t.show(next, v)
	t.moved(t.state)
}

func (t *Table) moved(s State) {
	if t.OnMove != nil {
		t.OnMove(s)
	}
}
