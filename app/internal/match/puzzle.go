package match

import "github.com/tictactoe/tictactoe/rules/puzzle"

// A Task is what makes a match a puzzle, and how the player has fared with it.
type Task struct {
	Given int // how many of the round's moves set the position
	Goal  int // 0 while the puzzle is being made

	Refuted Refutation
	Hints   int // for the move that is due: 1 shows its area, and 2 the move
	Tally   Tally
}

// A Refutation is what the defence has shown of the player's last move.
type Refutation uint8

// The refutations.
const (
	Unrefuted Refutation = iota
	NoWin                // in the moves that are left
	TooSlow              // there is still a win, but a longer one
	Loses                // the defence can now force a win of its own
)

// mostHints is how many hints one move has.
const mostHints = 2

// A Stage is how far a puzzle has got. Its values are those of a hook in the page.
type Stage string

// The stages. A puzzle that is not ready has none, and nor has any other match.
const (
	Open   Stage = "open"
	Wrong  Stage = "wrong"
	Solved Stage = "solved"
)

// FromPuzzle returns a puzzle as a match against the best defence. Its moves must be legal.
func FromPuzzle(p puzzle.Puzzle) Match {
	round := StartedBy(p.First)
	for _, c := range p.Moves {
		round = round.with(c)
	}
	return Match{
		Pairing: Pairing{p.Game, Expert}, Mode: Puzzle, Seat: round.Mover(round.played), Round: round,
		Task: Task{Given: round.played, Goal: p.Goal},
	}
}

// IsPuzzle reports whether the match is a puzzle, ready or not.
func (m Match) IsPuzzle() bool { return m.Traits().Puzzle }

// AsSet returns a puzzle as it was set, without the player's moves.
func (m Match) AsSet() puzzle.Puzzle {
	return puzzle.Puzzle{Game: m.Game, First: m.Round.First(), Moves: m.Round.Moves()[:m.Task.Given], Goal: m.Task.Goal}
}

// MovesLeft returns how many more moves of their own the player has to win a puzzle.
func (m Match) MovesLeft() int { return m.Task.Goal - (m.Round.played-m.Task.Given+1)/2 }

// Stage returns how far a puzzle has got.
func (m Match) Stage() Stage {
	switch {
	case m.Task.Goal == 0:
		return ""
	case m.Outcome().Winner() == m.Seat:
		return Solved
	case m.Over(), m.Task.Refuted != Unrefuted:
		return Wrong
	default:
		return Open
	}
}

// Defend answers the player's move in a puzzle, by the verdict on it.
func (m Match) Defend(v puzzle.Verdict) Match {
	switch {
	case v.Meets(m.MovesLeft()):
		m.Task.Hints = 0
	case v.Wins:
		m.Task.Refuted = TooSlow
	case v.Loses:
		m.Task.Refuted = Loses
	default:
		m.Task.Refuted = NoWin
	}
	return m.Answer(v.Next).tallied()
}

// tallied follows a move, and notes it if it has ended a try at a puzzle.
func (m Match) tallied() Match {
	switch m.Stage() {
	case Wrong:
		m.Task.Tally = m.Task.Tally.with(Miss)
	case Solved:
		m.Task.Tally = m.Task.Tally.with(Success)
	}
	return m
}

// Hinted returns a puzzle with one more hint for the move that is due, if it has one more.
func (m Match) Hinted() Match {
	if m.Stage() != Open || m.TheirTurn() || m.Task.Hints == mostHints {
		return m
	}
	m.Task.Hints++
	m.Task.Tally = m.Task.Tally.with(Help)
	return m
}

// WrongMove returns how many of the round's moves precede a puzzle's wrong one, if it has one.
func (m Match) WrongMove() (n int, found bool) {
	rightMoves := m.Task.Goal - m.MovesLeft() - 1
	return m.Task.Given + 2*rightMoves, m.Stage() == Wrong
}

// TryAgain goes back to just before a wrong move.
func (m Match) TryAgain() Match {
	if n, found := m.WrongMove(); found {
		m.Round, m.Task.Refuted = m.Round.Upto(n), Unrefuted
	}
	return m
}

// Restart goes back to a puzzle's start. What the tally has, it keeps.
func (m Match) Restart() Match {
	if m.Stage() != "" && m.Round.played > m.Task.Given {
		m.Round, m.Task.Refuted, m.Task.Hints = m.Round.Upto(m.Task.Given), Unrefuted, 0
	}
	return m
}

// Attempt returns all that the player has added to a puzzle.
func (m Match) Attempt() Attempt {
	return Attempt{m.Round.moves[m.Task.Given:m.Round.played], m.Task.Refuted, m.Task.Hints, m.Task.Tally}
}

// WithAttempt returns a puzzle as an attempt left it. Of one that does not fit the puzzle,
// it takes just the tally.
func (m Match) WithAttempt(a Attempt) Match {
	m.Round = m.Round.Upto(m.Task.Given)
	m.Task = Task{Given: m.Task.Given, Goal: m.Task.Goal, Tally: a.Tally}
	round, err := NewRound(m.Game, m.Round.First(), append(m.Round.Moves(), cells(a.moves)...), nil)
	if err == nil && len(a.moves) <= 2*m.Task.Goal {
		m.Round, m.Task.Refuted, m.Task.Hints = round, a.refuted, a.hints
	}
	return m
}
