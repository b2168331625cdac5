// Package play is a match in play, with no page: what a tap does, what is being
// looked at, and when the computer answers.
//
// Everything takes one way through a [Table]: an event, a new match, the [Keeper],
// and then a new [State] for the page to draw. A table is used by one goroutine.
package play

import (
	"context"
	"errors"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/games"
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
	Move(ctx context.Context, p rules.Position, level computer.Level, done func(rules.Cell))
	Hint(ctx context.Context, p rules.Position, done func(computer.Hint))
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

	state  State
	keeper Keeper
	work   context.Context // of all that was started for this match and view
	cancel context.CancelFunc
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
	if t.cancel != nil {
		t.cancel()
	}
}

// Receive shows the match as it was changed elsewhere.
func (t *Table) Receive(m match.Match) {
	if m != t.state.Match {
		t.setMatch(m, t.viewFor(m))
	}
}

// Announce is Receive for a friend's change, whose move is heard.
func (t *Table) Announce(m match.Match) {
	before := t.state.Match.Round
	t.Receive(m)
	if m.Round.Played() > before.Played() {
		t.moved()
	}
}

func (t *Table) setMatch(m match.Match, v View) {
	if m.Game != t.state.Match.Game {
		t.state.Engine = nil
	}
	t.state.Match = m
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

// Play is a tap on a cell of the position on the board.
func (t *Table) Play(c rules.Cell) {
	m, n := t.state.Match, t.state.Shown()
	if moves := m.Round.Moves(); n < len(moves) && moves[n] == c {
		t.ViewMove(m.NextTurn(n))
		return
	}
	t.playAfter(n, c)
}

func (t *Table) playAfter(n int, c rules.Cell) {
	m := t.state.Match
	next := m.Play(n, c)
	if next == m {
		t.nudge(refusal(m, n, c))
		return
	}
	if t.state.Options.ShowOutcomes && computer.Solvable(m.Game) {
		next = helped(next)
	}
	t.commitMove(next)
}

// refusal says why a move was not made, if that is worth saying.
func refusal(m match.Match, n int, c rules.Cell) Nudge {
	p := m.PositionAfter(n)
	_, err := p.Play(c)
	oldest, fades := p.Fading()
	switch last, moved := p.Last(); {
	case moved && c == last:
		return "" // the second half of a double tap
	case errors.Is(err, rules.ErrGameOver):
		return RoundOver
	case !m.MayPlayAfter(n) && n == m.Round.Played() && m.ComputersTurn():
		return ""
	case !m.MayPlayAfter(n) && n < m.Round.Played() && m.HasFriend():
		return Settled
	case !m.MayPlayAfter(n) && m.Unsent():
		return SendFirst
	case !m.MayPlayAfter(n):
		return NotYours
	case fades && c == oldest:
		return Fading
	case games.OpenBoards(p).Has(c.Board().Number()):
		return Taken
	default:
		return WrongBoard
	}
}

// helped notes that a round can earn no star.
func helped(m match.Match) match.Match {
	if m.ForStar() {
		m.Round.Helped = true
	}
	return m
}

// Undo takes back the move on the board. If that leaves a finished round, it stays.
func (t *Table) Undo() {
	next := t.state.Match.Undo(t.state.Shown())
	v := t.viewFor(next)
	v.paused = true
	t.commit(next, v)
}

// Redo goes forward: through the moves while looking back, or else through undone ones.
func (t *Table) Redo() {
	if t.state.View.Back > 0 {
		t.ViewMove(t.state.Match.NextTurn(t.state.Shown()))
		return
	}
	t.Change(match.Match.Redo)
}

// NewRound starts the next round, or clears an unfinished one.
func (t *Table) NewRound() {
	m := t.state.Match
	if next := m.NewRound(); next == m && m.Unsent() {
		t.nudge(SendFirst)
	} else {
		t.commit(next, View{})
	}
}

// Configure applies the settings.
func (t *Table) Configure(o Options) {
	before := t.state.Options
	t.state.Options = o
	if o.AutoNext != before.AutoNext && t.keeper != nil {
		t.Resume()
	}
}

// SawOutcomes notes that the round on the board had its outcomes shown.
func (t *Table) SawOutcomes() {
	if m := t.state.Match; !m.Over() && computer.Solvable(m.Game) {
		t.commit(helped(m), t.state.View)
	}
}
