// Package match keeps the rounds, the score and the undo history of any game. Start with round.go,
// and then read match.go.
//
// A [Match] is a comparable value. Each change returns a new match, and a change that is not
// allowed returns an equal one.
//
// # How a match goes
//
//   - In the own match, Player 1 is X. Player 2 or the computer is O.
//   - After a finished round, "New round" counts up and changes who starts. In an unfinished round
//     it clears the board, and Undo brings that round back until a person moves.
//   - Undo takes back a finished round's point, and Redo gives it again. Against the computer, both
//     stop on the player's turn.
//   - A different move from an earlier position replaces the round. Undoing that move brings the
//     old round back. The last four replaced rounds are kept.
//   - If the only move ever made on a device is the first of a round for two, choosing the computer
//     takes that move along. Choosing a suggested opponent never opens a finished round.
//   - In Ultimate, Medium starts on the first rung. It goes up one when it loses, and down one when
//     it wins. "Reset scores" returns it to the first. In a shared game it has no rung.
//   - Beating a level without Hint, "Show outcomes" or taking a move back earns its star. Where
//     Expert cannot be beaten, a tie is enough. Against Medium in Ultimate, the star takes a win on
//     the fifth rung or above.
package match

import (
	"math"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// MaxScore is the highest that a count of wins or ties can go, so that adding them never overflows.
const MaxScore = min(1<<50, math.MaxInt/4)

// A Score counts finished rounds.
type Score struct{ X, O, Ties int }

// Valid reports whether play could have led to the score.
func (s Score) Valid() bool { return min(s.X, s.O, s.Ties) >= 0 && max(s.X, s.O, s.Ties) <= MaxScore }

// Plus returns the score with one more round of the given outcome.
func (s Score) Plus(o rules.Outcome) Score { return s.add(o, +1) }

// Minus returns the score with one round fewer of the given outcome.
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
	Seat rules.Mark // Seat is the side that this device plays, if a link or an invitation assigned one.

	Unscored bool // Unscored is true if rounds do not count. "New round" is then only a rematch.
	Strict   bool // Strict is true if moves cannot be undone, and hints are off until the round ends.
	Given    int  // Given is the number of preset moves that every round starts with.

	// Earlier is the score of the rounds before this one.
	Earlier Score

	// LostLast is true if the computer won the previous round.
	LostLast bool

	// Rung is the computer's strength in this round, or 0 if it simply plays at its level.
	Rung computer.Rung

	Round    Round
	Replaced ReplacedRounds

	// Stopped is true if the player has cancelled the countdown to the next round.
	Stopped bool
}

// Position returns the round's current position, without any moves that were undone.
func (m Match) Position() rules.Position { return m.PositionAfter(m.Round.played) }

// PositionAfter returns the position after the round's first n moves.
func (m Match) PositionAfter(n int) rules.Position { return m.Round.Upto(n).Position(m.Game) }

func (m Match) Outcome() rules.Outcome { return m.Round.Outcome(m.Game) }

func (m Match) Over() bool { return m.Outcome() != rules.Undecided }

// Lost reports whether the computer has won the round.
func (m Match) Lost() bool { return m.Opponent != Human && m.Outcome().Winner() == m.Computer() }

// Number returns the number of the round, from 1.
func (m Match) Number() int { return m.Earlier.X + m.Earlier.O + m.Earlier.Ties + 1 }

// Score includes this round once it is over. Because that point is derived, it cannot be counted
// twice, and Undo takes it back.
func (m Match) Score() Score {
	if m.Unscored {
		return m.Earlier
	}
	return m.Earlier.Plus(m.Outcome())
}

// Play makes this device's move, after the round's first n moves. If the round had more than n
// moves, the old round is kept so that Undo can bring it back. A round that "New round" cleared can
// no longer be brought back.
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
	// The player may have undone moves from before the point where the old round was replaced.
	// Undoing this new move must then bring the old round back.
	m.Replaced[0].After = min(m.Replaced[0].After, n)
	m.Round = m.Round.with(c)
	return m
}

// Answer makes the move of the other side: the computer, or a friend on another device.
func (m Match) Answer(c rules.Cell) Match {
	if _, err := m.Position().Play(c); err == nil && m.TheirTurn() {
		m.Round = m.Round.with(c)
	}
	return m
}

// opening returns how many moves of a round come before this device's first move.
func (m Match) opening() int {
	if m.theyMoveAfter(m.Given) {
		return m.Given + 1
	}
	return m.Given
}

// Begun reports whether this device has made a move in the round, and has not undone it.
func (m Match) Begun() bool { return m.Round.played > m.opening() }

// Undo takes back this device's last move among the round's first n, and every move after it. If
// the device has no move among them, Undo goes back to the device's first turn. Undoing the move or
// the "New round" that replaced a round brings that round back.
func (m Match) Undo(n int) Match {
	n--
	if m.theyMoveAfter(n) {
		n--
	}
	n = max(n, m.opening())
	newest, found := m.Replaced.newest()
	switch {
	case !m.Begun() && found && newest.After == Cleared:
		return m.restore() // Restoring a cleared round takes back no move, so it does not count as help.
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

// NextTurn returns how many moves will have been played at this device's next turn, once n have
// been played.
func (m Match) NextTurn(n int) int {
	if m.theyMoveAfter(n + 1) {
		return n + 2
	}
	return n + 1
}

// NewRound starts the next round if this one is finished. Otherwise it clears the board, and keeps
// the round's number. There are two exceptions: an unscored match always gets a rematch that the
// other side starts, and an unfinished round of a strict match does not change.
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

// keepForUndo stores the round that is about to be cleared, if this device has moved in it.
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

// nextRound returns an empty round that the other side starts. With a fixed start position, the
// same side starts again.
func (m Match) nextRound() Round {
	if m.Given > 0 {
		return m.Round.Upto(m.Given)
	}
	return m.Round.withOtherStarter()
}

// Stop cancels the automatic start of the next round, if this round is finished.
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

// Reset returns the match to round 1 with no score. If the computer has a rung, that goes back to
// 1.
func (m Match) Reset() Match { return Match{Pairing: m.Pairing, Rung: min(m.Rung, 1)} }
