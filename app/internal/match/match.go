// Package match keeps the rounds, the score and the undo history of any game.
//
// A Match is a comparable value. Each change returns a new one, and a change
// that cannot be made returns an equal one.
package match

import "github.com/tictactoe/tictactoe/rules"

// A Score counts finished rounds.
type Score struct{ X, O, Ties int }

// A Match is a series of rounds. The zero value is round 1 of Classic for two.
type Match struct {
	Pairing
	Earlier Score // of the rounds before this one
	Round   Round
	// Cleared is the unfinished round that NewRound put away, which Undo brings
	// back until a person moves.
	Cleared Round

	// Shared marks a game from a link, which never scores.
	Shared bool
	// ComputerIsX is set where a link leaves the next move to O.
	ComputerIsX bool
}

// Computer returns the computer's mark, or Nobody if two people play.
func (m Match) Computer() rules.Mark {
	switch {
	case m.Opponent == Human:
		return rules.Nobody
	case m.ComputerIsX:
		return rules.X
	default:
		return rules.O
	}
}

// Position returns the position after the moves that stand.
func (m Match) Position() rules.Position { return m.PositionAfter(m.Round.played) }

// PositionAfter returns the position after the round's first n moves.
func (m Match) PositionAfter(n int) rules.Position {
	p, err := m.Game.Start(m.Round.First()).Play(cells(m.Round.moves[:n])...)
	if err != nil {
		panic(err) // no way into a Round lets an illegal move through
	}
	return p
}

// Over reports whether the round is finished.
func (m Match) Over() bool { return m.Position().Outcome() != rules.Undecided }

// ComputersTurn reports whether the round waits for the computer.
func (m Match) ComputersTurn() bool { return m.computerMoves(m.Round.played) && !m.Over() }

func (m Match) computerMoves(after int) bool { return m.Round.Mover(after) == m.Computer() }

// Number returns the number of the round, from 1.
func (m Match) Number() int { return m.Earlier.X + m.Earlier.O + m.Earlier.Ties + 1 }

// Score includes this round once it is over. As that point is derived, it cannot
// be counted twice, and Undo takes it back.
func (m Match) Score() Score {
	s := m.Earlier
	if m.Shared {
		return s
	}
	switch m.Position().Outcome() {
	case rules.XWon:
		s.X++
	case rules.OWon:
		s.O++
	case rules.Tie:
		s.Ties++
	}
	return s
}

// Play makes a person's move after the round's first n, in place of any later ones.
func (m Match) Play(n int, c rules.Cell) Match {
	if _, err := m.PositionAfter(n).Play(c); err != nil || m.computerMoves(n) {
		return m
	}
	m.Round.played = n
	m.Round, m.Cleared = m.Round.with(c), Round{}
	return m
}

// Answer makes the computer's move.
func (m Match) Answer(c rules.Cell) Match {
	if _, err := m.Position().Play(c); err == nil && m.ComputersTurn() {
		m.Round = m.Round.with(c)
	}
	return m
}

// opening is how many moves come before a person's first.
func (m Match) opening() int {
	if m.computerMoves(0) {
		return 1
	}
	return 0
}

// Begun reports whether a person's move stands in this round.
func (m Match) Begun() bool { return m.Round.played > m.opening() }

// Undo takes back the last move that a person made among the first n, and all
// after it. Before any such move, it brings back a cleared round.
func (m Match) Undo(n int) Match {
	switch {
	case m.Begun():
		if n--; m.computerMoves(n) {
			n--
		}
		m.Round.played = max(n, m.opening())
	case m.Cleared.moves != "":
		m.Round, m.Cleared = m.Cleared, Round{}
	}
	return m
}

// Redo brings back a person's undone move, and the computer's answer to it.
func (m Match) Redo() Match {
	m.Round.played = min(m.NextTurn(m.Round.played), len(m.Round.moves))
	return m
}

// NextTurn returns how many moves precede a person's next turn after the first n.
func (m Match) NextTurn(n int) int {
	if m.computerMoves(n + 1) {
		return n + 2
	}
	return n + 1
}

// NewRound follows a finished round with one that the other player starts, and
// only clears an unfinished one. In a shared game it always changes the starter.
func (m Match) NewRound() Match {
	next := Round{oStarts: m.Round.oStarts}
	if m.Over() || m.Shared {
		next = m.Round.withOtherStarter()
	}
	switch {
	case m.Over():
		m.Earlier, m.Cleared = m.Score(), Round{}
	case len(m.Round.moves) > m.opening():
		m.Cleared = m.Round
	}
	m.Round = next
	return m
}

// SwapStarter hands the start to the other side, unless the round has begun.
func (m Match) SwapStarter() Match {
	if !m.Begun() {
		m.Round = m.Round.withOtherStarter()
	}
	return m
}

// Reset goes back to round 1.
func (m Match) Reset() Match { return Match{Pairing: m.Pairing} }
