// Package screen is what the page shows, as plain values. The modes and the visit fill in a
// [Screen], and the page draws it. No value here holds a function: a button holds the
// [play.Action] that it sends.
package screen

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// A Screen is the whole page. Its fields are in the order in which they are drawn.
type Screen struct {
	Words     Words
	PageTitle string
	Theme     string // "light", "dark", or "" for the system's
	BoardOnly bool
	Framed    bool // the page is in another site's frame
	DigitKeys bool // a digit plays wherever the focus is

	WayOut, Title, Corner Part // the header

	Strip  Part // in place of the score, if set
	Scores Scores
	Chart  Part // over the score, if set

	Status words.Status
	Scene  words.Scene // for the score and the board
	Finale bool        // there is more to celebrate than a round

	Controls     Part
	Alerts, News []Part // a [Notice] or nil each
	Foot         Part

	// Sheet is the open sheet, if any. Whoever knows it gives it a title and a body.
	Sheet      Sheet
	SheetTitle string
	SheetBody  []Part
}

// A Part is a piece of a screen: one of this package's values, or one of a mode's. A nil part
// is absent, and its place is held.
type Part any

// If returns the part, or else nil.
func If(shown bool, part Part) Part {
	if !shown {
		return nil
	}
	return part
}

// ShowSheet fills in the open sheet.
func (s *Screen) ShowSheet(titleKey string, body ...Part) {
	s.SheetTitle, s.SheetBody = s.Words.Say(titleKey), body
}

// A Sheet names what can fill the page's one dialog. As an action, it opens that sheet.
type Sheet string

// The sheets that more than one package knows. A name is also the id of the button that opens it.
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

// The presses that more than one package knows.
const (
	Back       play.Press = "back" // to the mode beneath, or else to the own match
	Share      play.Press = "share"
	CloseSheet play.Press = "close"
	Cancel     play.Press = "cancel" // closes a sheet that asks something
	Reload     play.Press = "reload"
	Outcomes   play.Press = "outcomes" // switches "Show outcomes"
)

// The other actions that the parts send.
type (
	// ChooseGame is a choice in the select "Game", or of a card.
	ChooseGame rules.Game
	// ChooseOpponent is a choice in the row of opponents.
	ChooseOpponent match.Opponent
	// Rename gives a side a name that has been cleaned.
	Rename struct {
		Side rules.Mark
		Name string
	}
	// Closing closes the sheet, and then does an action.
	Closing struct{ Then play.Action }
)
