package play

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// A Scene is a table's state, together with what a mode adds to the status line and the board.
type Scene struct {
	State
	NameX, NameO string // NameX and NameO are the names that the players chose, if any.
	Watching     bool   // Watching is true if the round is someone else's, so neither side is called "you".

	Prompt     string // Prompt, if set, replaces the headline that says whose turn it is.
	News       string // News, if set, replaces the game's rule under the headline.
	ReviewNews string // ReviewNews, if set, replaces the comment on a move in a review.

	// NoSums hides a winning line's numbers, because the status line has no room to explain them.
	// Pick 15 and "Show numbers" override it.
	NoSums bool

	// Solution is true if the last move belongs to a puzzle's solution, and should be explained.
	Solution bool

	// ShowLives makes each mark in Vanishing show how long it will stay.
	ShowLives bool

	// Area, if set, is a vague hint that replaces the exact one.
	Area []rules.Cell

	// Wrong lists the cells whose marks get a question mark.
	Wrong []rules.Cell
}

// SceneOf returns a scene that has only a match, with no names, news or hint.
func SceneOf(m match.Match) Scene { return Scene{State: State{Match: m}} }

// ShowsSums reports whether three in a row are shown with their numbers. They always are in Pick
// 15, and while "Show numbers" is on.
func (s Scene) ShowsSums() bool {
	return s.ShowsNumbers() || s.Match.Game.Gridless() || s.TellsSecret()
}

// TellsSecret reports whether a win in Classic is the moment to say that every line adds up to 15.
func (s Scene) TellsSecret() bool {
	return s.Match.Game == rules.Classic && s.Mood() == Won && !s.NoSums && !s.Options.KeepSecret
}

// Hints returns the suggested move, unless there is none or the hint is only an area.
func (s Scene) Hints() []rules.Cell {
	if s.View.Hint.Reason == 0 || s.Area != nil {
		return nil
	}
	return []rules.Cell{s.View.Hint.Cell}
}

// Fork returns the two ways to win that the status line speaks of, where the position does not show
// them: those that won a round against the player, or those that a mistake allows with the next move.
func (s Scene) Fork() []rules.Threat {
	p := s.Position()
	switch _, mistaken := s.Mistake(); {
	case p.Game().LineLoses() || p.Game().HasSmallBoards():
		return nil
	case p.Lines() != nil && p.Outcome().Winner() != s.Match.Mine():
		p = s.OnBoard().Upto(p.Played() - 2).Position(p.Game())
	case mistaken && len(s.Review.ForcedWin(s.Shown())) == 3:
		p, _ = p.Play(s.Review.ForcedWin(s.Shown())[0])
	default:
		return nil
	}
	if threats := p.Threats(p.Turn().Other()); len(threats) > 1 {
		return threats
	}
	return nil
}

// Pointed returns the small boards that the status line speaks of.
func (s Scene) Pointed() rules.Numbers {
	e := s.Effects()
	return e.Gain.Where | e.Cost.Where | e.Allowed.Where
}
