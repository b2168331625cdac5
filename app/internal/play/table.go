// Package play is a match in play, with no page: what a tap does, what is being
// looked at, and when the computer answers.
//
// Everything takes one way through a [Table]: an event, a new match, the [Keeper],
// and then a new [State] for the page to draw. A table is used by one goroutine.
package play

import (
	"context"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A Clock calls back on the table's goroutine, and never once ctx has ended.
type Clock interface {
	After(ctx context.Context, d time.Duration, f func())
}

// A Thinker works in the background, and calls back as a [Clock] does.
type Thinker interface {
	Solve(ctx context.Context, game rules.Game, done func(*computer.Engine))
	Move(ctx context.Context, p rules.Position, level computer.Level, done func(rules.Cell))
	Hint(ctx context.Context, p rules.Position, done func(computer.Hint))
	// Review works on a review until it is done, and reports it now and then on the way.
	Review(ctx context.Context, game rules.Game, r computer.Review, report func(computer.Review))
	// Judge is [puzzle.Judge].
	Judge(ctx context.Context, p rules.Position, side rules.Mark, goal int, done func(puzzle.Verdict, error))
}

// A Keeper is where a match lives. It never calls its table from these methods.
type Keeper interface {
	// Keep stores a change and returns the match that stands, which is another
	// if someone else changed it first.
	Keep(now, next match.Match) match.Match
	// Leads reports whether this table makes the changes that need no tap. Of
	// all the tables that show one match, one leads.
	Leads() bool
	// Lead makes this table that one.
	Lead()
}

// SoleLeader is for a Keeper to embed if its table never has to take turns with another.
type SoleLeader struct{}

// Leads is always true.
func (SoleLeader) Leads() bool { return true }

// Lead has nothing to do.
func (SoleLeader) Lead() {}

// Unsaved is the Keeper of a match that is stored nowhere.
type Unsaved struct{ SoleLeader }

// Keep accepts every change.
func (Unsaved) Keep(_, next match.Match) match.Match { return next }

// A Table plays one match at a time. Set its fields, and then call Open. Without a
// Thinker it starts no work, and is only good for drawing.
type Table struct {
	Clock   Clock
	Thinker Thinker
	OnMove  func(State) // hears of each new move, if set
	Covered func() bool // reports whether something hides the board, if set

	// These open a try-out or a puzzle on this table. One that is never reviewed needs neither.
	OnTryOut func(match.Match)
	OnPuzzle func(puzzle.Puzzle)

	state  State
	next   match.Match // while the state is Overtaken
	keeper Keeper
	work   context.Context // of all that was started for this match and view
	cancel context.CancelFunc

	reviewer reviewer
}

// State returns what there is to draw.
func (t *Table) State() State { return t.state }

// Open starts on another match, which lives with the keeper.
func (t *Table) Open(m match.Match, keeper Keeper) {
	t.keeper = keeper
	t.setMatch(m, View{})
}

// Close drops all background work.
func (t *Table) Close() {
	t.dropWork()
	t.reviewer.close()
}

func (t *Table) dropWork() {
	if t.cancel != nil {
		t.cancel()
	}
}

// Receive shows the match as it was changed elsewhere. A friend's next round waits
// until the review of this one is closed.
func (t *Table) Receive(m match.Match) {
	now := t.state.Match
	switch {
	case t.state.View.Reviewing && m.HasFriend() && m.Number() > now.Number():
		t.next, t.state.Overtaken = m, true
	case m != now:
		t.setMatch(m, t.viewFor(m))
	}
}

// Announce is Receive for a friend's change, whose move is heard.
func (t *Table) Announce(m match.Match) {
	before := t.state.Match.Round
	t.Receive(m)
	if now := t.state.Match.Round; now.Played() > before.Played() || now.GaveUp != rules.Nobody && now != before {
		t.moved()
	}
}

func (t *Table) setMatch(m match.Match, v View) {
	if m.Game != t.state.Match.Game {
		t.state.Engine = nil
	}
	t.state.Match, t.state.Overtaken = m, false
	t.setView(v)
}

// viewFor starts afresh, but leaves the review open while a round has moves.
func (t *Table) viewFor(next match.Match) View {
	return View{Reviewing: t.state.View.Reviewing && next.Begun() && next.Pairing == t.state.Match.Pairing}
}

// commit has the keeper store a change, shows what stands, and reports whether
// that is the change.
func (t *Table) commit(next match.Match, v View) bool {
	if next == t.state.Match {
		return false
	}
	t.keeper.Lead()
	if stands := t.keeper.Keep(t.state.Match, next); stands != next {
		t.setMatch(stands, View{})
		return false
	}
	t.setMatch(next, v)
	return true
}

// Change applies any change to the match.
func (t *Table) Change(change func(match.Match) match.Match) {
	next := change(t.state.Match)
	t.commit(next, t.viewFor(next))
}

// commitMove ends the review if the move replaces the round that it was of.
func (t *Table) commitMove(next match.Match) {
	if t.state.Options.ShowOutcomes && computer.Solvable(next.Game) {
		next = helped(next) // after the computer's move too, as the answers to it are then on show
	}
	v := t.viewFor(next)
	v.Reviewing = v.Reviewing && next.Round.Continues(t.state.Match.Round)
	if t.commit(next, v) {
		t.moved()
	}
}

func (t *Table) moved() {
	if t.OnMove != nil {
		t.OnMove(t.state)
	}
}

// NewRound starts the next round, or clears an unfinished one.
func (t *Table) NewRound() { t.commit(t.state.Match.NewRound(), View{}) }

// Configure applies the settings.
func (t *Table) Configure(o Options) {
	before := t.state.Options
	t.state.Options = o
	if o.AutoNext != before.AutoNext && t.keeper != nil {
		t.Resume()
	}
}
