// Package play runs a match without any page. It decides what a tap does, which position is shown,
// and when the computer answers. Start with table.go, and then read action.go. A [Scene] is what
// the words and the board are made from.
//
// A [Table] takes an [Action], and then has a new [State]. The table saves nothing: its owner reads
// the state afterwards, and saves what has changed. Only one goroutine may use a table.
//
// # Looking back
//
// Viewing an earlier move changes neither the round nor the score, and the computer waits. Viewing
// a move, opening the review and "Stop" all cancel the countdown to the next round, in every tab.
// The countdown also waits while a sheet is open.
//
// A finished round is analysed once, and only while its review is open. There Undo and Redo only
// move the view, and a tap opens a try-out. An unfinished round can be reviewed too, but gets no
// verdict. On one board, every position of a review shows both sides' threats.
package play

import (
	"context"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Clock calls f after a delay. It calls f on the table's goroutine, and never after ctx has
// ended.
type Clock interface {
	After(ctx context.Context, d time.Duration, f func())
}

// A Thinker runs the computer in the background. It calls back on the table's goroutine, and never
// after ctx has ended.
type Thinker interface {
	Solve(ctx context.Context, game rules.Game, done func(*computer.Engine))

	// Move chooses a move at the strength of the rung or, if the rung is 0, at that of the level.
	Move(ctx context.Context, p rules.Position, level computer.Level, rung computer.Rung, done func(rules.Cell))

	Hint(ctx context.Context, p rules.Position, done func(computer.Hint))

	// Review works on a review until it is done, and reports its progress now and then.
	Review(ctx context.Context, game rules.Game, r computer.Review, report func(computer.Review))
}

// A Table plays one match at a time. Set its fields, and then call Open. A table without a Thinker
// starts no background work, which is enough to pre-render a page.
type Table struct {
	Clock   Clock
	Thinker Thinker
	OnMove  func(State) // OnMove, if set, is called after each new move.

	state    State
	work     context.Context // work is the context of all background work for the current match and view.
	cancel   context.CancelFunc
	analysis analysis
}

func (t *Table) State() State { return t.state }

// Open puts a match on the table, with a fresh view.
func (t *Table) Open(m match.Match) { t.show(m, View{}) }

// Close drops all background work.
func (t *Table) Close() {
	t.dropWork()
	t.analysis.pause()
}

// Receive shows a changed version of the match, such as one that another tab saved. An open review
// stays open, if the pairing is the same and this device has a move in the round.
func (t *Table) Receive(m match.Match) { t.change(m, t.viewFor(m)) }

// Announce is like [Table.Receive], for a change made by a friend. It also calls OnMove if the
// friend has moved or given up, so that a sound can play.
func (t *Table) Announce(m match.Match) {
	before := t.state.Match.Round
	t.Receive(m)
	if m.Round.Played() > before.Played() || m.Round.GaveUp != rules.Nobody && m.Round != before {
		t.moved(t.state)
	}
}

// Configure applies the options. It can change the match, because a round in which outcomes were
// shown counts as helped.
func (t *Table) Configure(o Options) {
	before := t.state.Options
	t.state.Options = o
	if o.AutoNext != before.AutoNext || o.Passive != before.Passive {
		t.Resume()
	}
	if o.ShowOutcomes && computer.Solvable(t.state.Match.Game) {
		t.markHelped()
	}
}

// markHelped records that the player has had help in an unfinished round, so that the round earns no
// star. A round for two is marked too, because its first move may go along to the computer.
func (t *Table) markHelped() {
	if m := &t.state.Match; !m.Unscored && !m.Strict && !m.Over() {
		m.Round.Helped = true
	}
}

func (t *Table) viewFor(next match.Match) View {
	return View{Reviewing: t.state.View.Reviewing && next.Begun() && next.Pairing == t.state.Match.Pairing}
}

// change shows the next match with a new view. If the match has not changed, the old view stays.
func (t *Table) change(next match.Match, v View) {
	if next != t.state.Match {
		t.show(next, v)
	}
}

// move shows the match after a new move. If the move replaced later moves of the round, the review
// closes.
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
