package play

import (
	"github.com/tictactoe/tictactoe/rules"
)

// tap handles a tap on a cell of the position that the board shows.
func (t *Table) tap(c rules.Cell) Action {
	m, n := t.state.Match, t.state.Shown()
	if t.state.tapOpensTryOut() {
		return t.tapToTry(c)
	}
	switch moves, next := m.Round.Moves(), m.Play(n, c); {
	case n < len(moves) && moves[n] == c:
		t.viewMove(m.NextTurn(n))
	case next != m:
		t.move(next)
	default:
		t.explainNoMove(n, c)
	}
	return nil
}

// explainNoMove tells the player why a tap made no move, unless the reason is obvious. The board
// shows n moves.
func (t *Table) explainNoMove(n int, c rules.Cell) {
	m, p := t.state.Match, t.state.Position()
	switch last, moved := p.Last(); {
	case moved && c == last: // Say nothing, because this is probably the second half of a double tap.
	case n == m.Round.Played() && m.Over():
		t.Nudge(RoundOver)
	case n == m.Round.Played() && m.ComputersTurn():
	case !m.MayPlayAfter(n):
		t.Nudge(NotYours)
	default:
		t.Nudge(whyIllegal(p, c))
	}
}

func whyIllegal(p rules.Position, c rules.Cell) Nudge {
	switch oldest, fades := p.Fading(); {
	case p.Over():
		return RoundOver
	case fades && c == oldest:
		return Fading
	case p.OpenBoards().Has(c.Board().Number()):
		return Taken
	default:
		return WrongBoard
	}
}

// undo takes back the move on the board. In the review of a finished round it only steps back.
func (t *Table) undo() {
	if t.state.ShowsVerdict() {
		t.browse(-1)
		return
	}
	t.Receive(t.state.Match.Undo(t.state.Shown()))
	t.stop() // Undo may have brought back a finished round, and the countdown must not clear it again.
}

// redo steps forward one turn if the board shows an earlier position. Otherwise it brings back an
// undone move.
func (t *Table) redo() {
	switch {
	case t.state.ShowsVerdict():
		t.browse(+1)
	case t.state.View.Back > 0:
		t.viewMove(t.state.Match.NextTurn(t.state.Shown()))
	default:
		t.Receive(t.state.Match.Redo())
	}
}
