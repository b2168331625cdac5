// Package match keeps the rounds, the score and the undo history of any game.
//
// A Match is a comparable value. Each change returns a new one, and a change
// that cannot be made returns an equal one.
package match

import (
	"math"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// MaxScore is where a count stops, so that sums never overflow.
const MaxScore = min(1<<50, math.MaxInt/4)

// A Score counts finished rounds.
type Score struct{ X, O, Ties int }

// Valid reports whether play could have led to the score.
func (s Score) Valid() bool { return min(s.X, s.O, s.Ties) >= 0 && max(s.X, s.O, s.Ties) <= MaxScore }

// Plus counts one more outcome.
func (s Score) Plus(o rules.Outcome) Score { return s.add(o, +1) }

// Minus counts one outcome less.
func (s Score) Minus(o rules.Outcome) Score { return s.add(o, -1) }

func (s Score) add(o rules.Outcome, n int) Score {
	switch o {
	case rules.XWon:
		s.X = min(s.X+n, MaxScore)
	case rules.OWon:
		s.O = min(s.O+n, MaxScore)
	case rules.Tie:
		s.Ties = min(s.Ties+n, MaxScore)
	}
	return s
}

// A Match is a series of rounds. The zero value is round 1 of Classic for two.
type Match struct {
	Pairing
	Seat rules.Mark // the side that is played on this device, if a link or an invitation gave one

	Unscored bool // no round is counted, and "New round" is a rematch
	Strict   bool // a move stands once it is made, and there is no help until the round ends
	Given    int  // how many moves begin every round, as a start position

	Earlier  Score         // of the rounds before this one
	LostLast bool          // the computer won the round just before this one
	Rung     computer.Rung // on which the computer plays this round, or 0 if it plays at its level
	Round    Round
	Replaced ReplacedRounds
	Stopped  bool // the player has stopped the next round from starting by itself
}

// Position returns the position after the moves that stand.
func (m Match) Position() rules.Position { return m.PositionAfter(m.Round.played) }

// PositionAfter returns the position after the round's first n moves.
func (m Match) PositionAfter(n int) rules.Position { return m.Round.Upto(n).Position(m.Game) }

// Outcome returns how the round ended.
func (m Match) Outcome() rules.Outcome { return m.Round.Outcome(m.Game) }

// Over reports whether the round is finished.
func (m Match) Over() bool { return m.Outcome() != rules.Undecided }

// Lost reports whether the computer has won the round.
func (m Match) Lost() bool { return m.Opponent != Human && m.Outcome().Winner() == m.Computer() }

// Number returns the number of the round, from 1.
func (m Match) Number() int { return m.Earlier.X + m.Earlier.O + m.Earlier.Ties + 1 }

// Score includes this round once it is over. As that point is derived, it cannot
// be counted twice, and Undo takes it back.
func (m Match) Score() Score {
	if m.Unscored {
		return m.Earlier
	}
	return m.Earlier.Plus(m.Outcome())
}

// Play makes this device's move after the round's first n. If that replaces later
// moves, the round is kept for Undo. A cleared round is given up.
func (m Match) Play(n int, c rules.Cell) Match {
	if _, err := m.PositionAfter(n).Play(c); err != nil || !m.MayPlayAfter(n) {
		return m
	}
	if m.Replaced[0].After == Cleared {
		m.Replaced = ReplacedRounds{}
	}
	if n < m.Round.played {
		m.Replaced = m.Replaced.With(ReplacedRound{Round: m.Round, After: n})
		m.Round.played, m.Round.Helped = n, true
	}
	// If Undo has gone back past the replaced round's place, this move takes that place.
	m.Replaced[0].After = min(m.Replaced[0].After, n)
	m.Round = m.Round.with(c)
	return m
}

// Answer makes the move of the side that is not this device's.
func (m Match) Answer(c rules.Cell) Match {
	if _, err := m.Position().Play(c); err == nil && m.TheirTurn() {
		m.Round = m.Round.with(c)
	}
	return m
}

// opening is how many moves come before this device's first.
func (m Match) opening() int {
	if m.theyMoveAfter(m.Given) {
		return m.Given + 1
	}
	return m.Given
}

// Begun reports whether a move from this device stands in the round.
func (m Match) Begun() bool { return m.Round.played > m.opening() }

// Undo takes back this device's last move among the first n, and all that follow.
// With no such move among them, it goes back to the device's first turn. Taking
// back whatever replaced a round brings that round back.
func (m Match) Undo(n int) Match {
	n--
	if m.theyMoveAfter(n) {
		n--
	}
	n = max(n, m.opening())
	newest, found := m.Replaced.newest()
	switch {
	case !m.Begun() && found && newest.After == Cleared:
		return m.restore() // no move was taken back, so this is no help
	case !m.Begun() || !m.MayPlayAfter(n):
		return m
	case found && newest.After == n:
		m = m.restore()
	default:
		m.Round.played = n
	}
	m.Round.Helped = true
	return m
}

func (m Match) restore() Match {
	m.Round, m.Replaced = m.Replaced[0].Round, m.Replaced.withoutNewest()
	return m
}

// Redo brings back an undone move, and the computer's answer to it.
func (m Match) Redo() Match {
	m.Round.played = min(m.NextTurn(m.Round.played), len(m.Round.moves))
	return m
}

// NextTurn returns how many moves precede this device's next turn after the first n.
func (m Match) NextTurn(n int) int {
	if m.theyMoveAfter(n + 1) {
		return n + 2
	}
	return n + 1
}

// NewRound follows a finished round with the next, and clears an unfinished one.
func (m Match) NewRound() Match {
	switch {
	case m.Unscored:
		return m.keepForUndo().startWith(m.Round.withOtherStarter())
	case m.Over():
		m.Earlier, m.LostLast, m.Rung, m.Replaced = m.Score(), m.Lost(), m.NextRung(), ReplacedRounds{}
		return m.startWith(m.nextRound())
	case m.Strict:
		return m
	default:
		return m.keepForUndo().startWith(m.Round.Upto(m.Given))
	}
}

func (m Match) keepForUndo() Match {
	if len(m.Round.moves) > m.opening() {
		m.Replaced = m.Replaced.With(ReplacedRound{Round: m.Round, After: Cleared})
	}
	return m
}

func (m Match) startWith(next Round) Match {
	m.Round, m.Stopped = next, false
	return m
}

// nextRound changes the starter, unless that would change a given position.
func (m Match) nextRound() Round {
	if m.Given > 0 {
		return m.Round.Upto(m.Given)
	}
	return m.Round.withOtherStarter()
}

// Stop keeps the next round from following a finished one by itself.
func (m Match) Stop() Match {
	if m.Over() {
		m.Stopped = true
	}
	return m
}

// SwapStarter hands the start to the other side, unless a person has moved.
func (m Match) SwapStarter() Match {
	if m.Begun() || m.Strict {
		return m
	}
	return m.startWith(m.Round.withOtherStarter())
}

// Reset goes back to round 1, and to the first rung if the match has rungs.
func (m Match) Reset() Match { return Match{Pairing: m.Pairing, Rung: min(m.Rung, 1)} }
