package play

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// State is all that a page needs to draw a table. The zero value is a new match.
type State struct {
	Match   match.Match
	View    View
	Options Options

	// Engine is the solver of the match's game. It is nil until the game has been solved.
	Engine *computer.Engine

	// Review is the analysis so far, while the review of a finished round is open.
	Review computer.Review

	// wentOn is true once the player has gone on from a finished round of this game at this table: to
	// the next round, or to Pick 15's secret. It stands in for the save where none is kept, as in a
	// frame or a shared game.
	wentOn bool
}

// Options are the settings that a table's owner gives it.
type Options struct {
	AutoNext, ShowOutcomes, ShowNumbers, ShowSquare bool

	// PlayedBefore is true if the save shows an earlier finished round of the match's game.
	PlayedBefore bool

	// KeepSecret is true if nothing may give the magic square away.
	KeepSecret bool

	// Passive is true if another tab or a puzzle makes the computer's moves and starts the next
	// round.
	Passive bool
	// Covered is true while something hides the board, so the countdown to the next round waits.
	Covered bool
}

// A View is how the player is looking at a match, such as an earlier move or a hint. None of it is
// saved.
type View struct {
	// Back is how many moves before the latest one the board shows.
	Back int

	Reviewing bool

	// Revealed is true while Pick 15 shows its magic square.
	Revealed bool

	// ForcedWin is set while a review shows a forced win. It holds the round's moves so far,
	// followed by those of the win.
	ForcedWin match.Round
	// awaitsVerdict is true if the review should jump to the deciding move as soon as that is
	// found.
	awaitsVerdict bool

	Hint       computer.Hint
	HintIsSlow bool // HintIsSlow is true while the player waits for a hint that did not come at once.
	hintAsked  bool

	Countdown int // Countdown is the seconds until the next round starts by itself.

	Nudge  Nudge
	Nudges int // Nudges counts the nudges, so that the page can animate the same nudge twice in a row.
}

// A Nudge is the reason why a tap did nothing.
type Nudge string

// A table gives these nudges itself. A mode can define more.
const (
	Taken      Nudge = "taken"
	Fading     Nudge = "fading"
	WrongBoard Nudge = "board"
	RoundOver  Nudge = "over"
	NotYours   Nudge = "turn"
)

// Shown returns how many of the round's moves are on the board.
func (s State) Shown() int { return s.Match.Round.Played() - s.View.Back }

// OnBoard returns the moves on the board.
func (s State) OnBoard() match.Round {
	if s.ShowsForcedWin() {
		return s.View.ForcedWin.Standing()
	}
	return s.Match.Round.Upto(s.Shown())
}

func (s State) Position() rules.Position { return s.OnBoard().Position(s.Match.Game) }

// Outcome returns how the round ended, if the board shows its end.
func (s State) Outcome() rules.Outcome {
	if s.View.Back > 0 {
		return rules.Undecided
	}
	return s.Match.Outcome()
}

// Mover returns who is to move on the board, or Nobody if it shows the round's end.
func (s State) Mover() rules.Mark {
	if s.Outcome() != rules.Undecided {
		return rules.Nobody
	}
	return s.Match.Round.Mover(s.OnBoard().Played())
}

// Waiting reports whether the next move on the board belongs to someone else, so this device cannot
// make it.
func (s State) Waiting() bool {
	if s.tapOpensTryOut() {
		return s.Position().Turn() == s.Match.Mine().Other()
	}
	return !s.Match.MayPlayAfter(s.Shown())
}

func (s State) CanUndo() bool {
	if s.ShowsVerdict() {
		return s.Shown() > 0
	}
	return s.Match.Undo(s.Shown()) != s.Match
}

func (s State) CanRedo() bool { return s.View.Back > 0 || s.Match.Redo() != s.Match }

// HelpAllowed reports whether hints, outcomes and review are allowed now.
func (s State) HelpAllowed() bool { return !s.Match.Strict || s.Match.Over() }

// CanHint reports whether there is a move to suggest.
func (s State) CanHint() bool {
	if s.View.Back > 0 {
		return s.HelpAllowed() && !s.Position().Over()
	}
	return s.HelpAllowed() && !s.Match.Over() && !s.Match.TheirTurn()
}

// CanReview reports whether there are moves to look back at.
func (s State) CanReview() bool { return s.HelpAllowed() && s.Match.Round.Played() > 0 }

// Practised reports whether the player has a whole round of this game behind them, and so needs no
// introduction to it.
func (s State) Practised() bool { return s.Options.PlayedBefore || s.wentOn }

// CanReveal reports whether Pick 15 may now show its secret, the magic square.
func (s State) CanReveal() bool {
	return s.Match.Game.Gridless() && !s.Options.KeepSecret && !s.Options.ShowSquare && s.View.Back == 0 && s.Match.Over()
}

// SecretIsNext reports whether the secret is the obvious next step, because this is its first time.
func (s State) SecretIsNext() bool { return s.CanReveal() && !s.Practised() }

// OffersSquare reports whether Pick 15 has "Show the square" in place of "Show numbers".
func (s State) OffersSquare() bool {
	return s.Match.Game.Gridless() && (s.Options.ShowSquare || s.Practised() || s.Match.Over())
}

// ShowsSquare reports whether Pick 15's numbers lie as the magic square.
func (s State) ShowsSquare() bool {
	return s.View.Revealed || s.Match.Game.Gridless() && s.Options.ShowSquare
}

// ShowsNumbers reports whether the tiles and the status line show numbers and their sums.
func (s State) ShowsNumbers() bool {
	if s.OffersSquare() {
		return s.Options.ShowSquare
	}
	return s.Options.ShowNumbers
}

// Values returns the result of each legal move, for "Show outcomes". It returns nil if none should
// be shown.
func (s State) Values() map[rules.Cell]computer.Value {
	// Outcomes are hidden on the computer's turn, because they would be on screen for only a
	// moment.
	flashing := s.View.Back == 0 && s.Match.ComputersTurn()
	if !s.Options.ShowOutcomes || s.Engine == nil || flashing || !s.HelpAllowed() || s.Mover() == rules.Nobody {
		return nil
	}
	return s.Engine.Values(s.Position())
}

// A Mood is how a round feels to one side.
type Mood string

// A finished round has one of these moods. An unfinished round has none.
const (
	Won  Mood = "won"
	Lost Mood = "lost"
	Tied Mood = "tied"
)

// Mood returns how the position on the board feels to the people at this device.
func (s State) Mood() Mood {
	switch outcome := s.Outcome(); {
	case outcome == rules.Undecided:
		return ""
	case outcome == rules.Tie:
		return Tied
	case outcome.Winner() == s.Match.Mine().Other():
		return Lost
	default:
		return Won
	}
}

// Tune returns the pitches to play for the latest move, in hertz. They rise for a win, fall for a
// loss, and stay level for a tie.
func (s State) Tune() []float64 {
	switch mood := s.Mood(); {
	case mood == Won:
		return []float64{c5, e5, g5, c6}
	case mood == Lost:
		return LosingTune()
	case mood == Tied:
		return []float64{g4, g4}
	case s.Position().Turn() == rules.O:
		return []float64{c5}
	default:
		return []float64{g4}
	}
}

// LosingTune returns the falling pitches that are played for a loss.
func LosingTune() []float64 { return []float64{e5, c5, g4} }

const g4, c5, e5, g5, c6 = 392, 523.25, 659.26, 783.99, 1046.5
