// Package screen describes what the page shows, as plain values. The modes and the visit fill in a
// [Screen], and the page draws it. No value here holds a function: a button holds the [play.Action]
// that it sends. Start with screen.go.
package screen

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// A Screen is the whole page. Its fields are in the order in which they are drawn.
type Screen struct {
	Words      Words
	PageTitle  string
	Theme      string // Theme is "light" or "dark", or "" to follow the system.
	BoardOnly  bool
	Framed     bool // Framed is true if the page is the board alone, in another site's frame.
	ArrowsStep bool // ArrowsStep is true if the left and right keys step through some moves.
	DigitKeys  bool // DigitKeys is true if a digit key plays a move wherever the focus is.

	WayOut, Title, Corner Part // WayOut, Title and Corner make up the header.

	Strip  Part // Strip, if set, replaces the score.
	Scores Scores
	Chart  Part // Chart, if set, covers the score.

	Status words.Status
	Scene  play.Scene // Scene is what the score and the board are drawn from.
	Finale bool       // Finale asks for a bigger celebration, such as for the last star.

	Controls     Part
	Alerts, News []Notice
	Foot         Part

	// Sheet names the open dialog, if any. The mode or entrance that owns that sheet fills in its
	// title and body.
	Sheet      Sheet
	SheetTitle string
	SheetBody  []Part
}

// A Part is a piece of a screen. A nil part draws nothing, but keeps its place among its siblings.
//
// This package, a mode, the visit and the page can each declare parts. The method IsPart does
// nothing but mark those types, and page/parts.go draws every one of them.
type Part interface{ IsPart() }

// If returns the part if shown is true, and otherwise nil.
func If(shown bool, part Part) Part {
	if !shown {
		return nil
	}
	return part
}

func (s *Screen) ShowSheet(titleKey string, body ...Part) {
	s.SheetTitle, s.SheetBody = s.Words.Say(titleKey), body
}

// A Sheet names one of the contents of the page's only dialog, such as the menu. A Sheet is also an
// action, which opens that sheet.
type Sheet string

// These sheets are used by more than one package. A sheet's name is also the data-do attribute of
// the button that opens it.
const (
	NoSheet  Sheet = ""
	Menu     Sheet = "menu"
	Help     Sheet = "help"
	Settings Sheet = "settings"
	Link     Sheet = "link-sheet"
	Paste    Sheet = "open"
	RenameX  Sheet = "rename-x"
	RenameO  Sheet = "rename-o"
)

// These button presses are used by more than one package.
const (
	Back       play.Press = "back" // Back returns to the mode underneath, or else to the own match.
	Share      play.Press = "share"
	CloseSheet play.Press = "close"
	Cancel     play.Press = "cancel" // Cancel closes a sheet that asks a question.
	Reload     play.Press = "reload"
	Outcomes   play.Press = "outcomes" // Outcomes turns "Show outcomes" on or off.
)

type (
	// ChooseGame is a game that the player chose from the list "Game" or by its card.
	ChooseGame rules.Game
	// ChooseOpponent is an opponent that the player chose from the row of opponents.
	ChooseOpponent match.Opponent
	// Rename gives a side a new name. The name must already be cleaned.
	Rename struct {
		Side rules.Mark
		Name string
	}
	// Closing closes the open sheet, and then carries out another action.
	Closing struct{ Then play.Action }
)

func (Sheet) IsAction()          {}
func (ChooseGame) IsAction()     {}
func (ChooseOpponent) IsAction() {}
func (Rename) IsAction()         {}
func (Closing) IsAction()        {}
