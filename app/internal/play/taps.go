package play

import (
	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Play is a tap on a cell of the position on the board.
func (t *Table) Play(c rules.Cell) {
	m, n := t.state.Match, t.state.Shown()
	switch moves := m.Round.Moves(); {
	case t.state.tapOpensTryOut():
		t.tapToTry(c)
	case n < len(moves) && moves[n] == c:
		t.ViewMove(m.NextTurn(n))
	default:
		t.playAfter(n, c)
	}
}

func (t *Table) playAfter(n int, c rules.Cell) {
	m := t.state.Match
	next := m.Play(n, c)
	if next == m {
		t.Nudge(refusal(m, n, c))
		return
	}
	t.commitMove(next)
}

// refusal says why a move was not made, if that is worth saying.
func refusal(m match.Match, n int, c rules.Cell) Nudge {
	p := m.PositionAfter(n)
	switch last, moved := p.Last(); {
	case moved && c == last:
		return "" // the second half of a double tap
	case m.Stage() == match.Wrong:
		return Refuted
	case m.IsPuzzle() && m.Stage() != match.Open:
		return ""
	case n == m.Round.Played() && m.Over():
		return RoundOver
	case !m.MayPlayAfter(n) && n == m.Round.Played() && m.ComputersTurn():
		return ""
	case !m.MayPlayAfter(n):
		return NotYours
	default:
		return whyIllegal(p, c)
	}
}

func whyIllegal(p rules.Position, c rules.Cell) Nudge {
	switch oldest, fades := p.Fading(); {
	case p.Outcome() != rules.Undecided:
		return RoundOver
	case fades && c == oldest:
		return Fading
	case games.OpenBoards(p).Has(c.Board().Number()):
		return Taken
	default:
		return WrongBoard
	}
}

// Undo takes back the move on the board. If that leaves a finished round, it stays. In
// the review of a finished round it only steps back.
func (t *Table) Undo() {
	if t.state.Match.IsPuzzle() {
		t.TryAgain()
		return
	}
	if t.state.Judged() {
		t.Step(-1)
		return
	}
	next := t.state.Match.Undo(t.state.Shown())
	t.commit(next, t.viewFor(next))
	t.Stop()
}

// Redo goes forward: through the moves while looking back, or else through undone ones.
func (t *Table) Redo() {
	switch {
	case t.state.Judged():
		t.Step(+1)
	case t.state.View.Back > 0:
		t.ViewMove(t.state.Match.NextTurn(t.state.Shown()))
	default:
		t.Change(match.Match.Redo)
	}
}

// Hint asks for a move in the position on the board.
func (t *Table) Hint() {
	if t.state.Match.IsPuzzle() {
		t.hintAtPuzzle()
		return
	}
	if !t.state.CanHint() || t.state.View.hintAsked {
		return
	}
	if m := t.state.Match; !m.Over() && helped(m) != m && !t.commit(helped(m), t.state.View) {
		return
	}
	v := &t.state.View
	v.hintAsked, v.Nudge = true, ""
	t.Clock.After(t.work, quietWait, func() { v.HintIsSlow = v.Hint.Reason == 0 })
	t.Thinker.Hint(t.work, t.state.Position(), func(h computer.Hint) { v.Hint, v.HintIsSlow = h, false })
}

// SawOutcomes notes that the round on the board had its outcomes shown.
func (t *Table) SawOutcomes() {
	if m := t.state.Match; !m.Over() && computer.Solvable(m.Game) {
		t.commit(helped(m), t.state.View)
	}
}

// helped notes that a round can earn no star.
func helped(m match.Match) match.Match {
	if m.ForStar() {
		m.Round.Helped = true
	}
	return m
}
