package screen

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Look is a style of button.
type Look uint8

// The looks. A screen or a sheet has at most one filled button.
const (
	Outlined Look = iota
	Filled
	Tool      // bare, with its label under its icon
	IconOnly  // bare, with a label that is only spoken
	MenuItem  // a line of a sheet
	SwitchOff // a line of a sheet, with a switch
	SwitchOn
)

// A Button sends an action. The zero value is no button.
type Button struct {
	Action play.Action
	Label  string
	Icon   Icon
	Look   Look

	Absent      bool   // it would do nothing now, so it is hidden and its place is held
	Description string // for screen readers
	Waits       bool   // it has a dot, because something waits behind it
	Repeats     bool   // a double tap presses it twice
	Focused     bool   // it has the focus when its sheet opens
	ToBoard     bool   // a move comes next, so a keyboard's focus goes on to the board
}

// FilledIf returns the look of a button that is at times the obvious next step.
func FilledIf(next bool) Look {
	if next {
		return Filled
	}
	return Outlined
}

// Answers ends a sheet that asks something. The harmless answer has the focus.
func Answers(no, yes Button) Group {
	no.Focused = true
	return Group{"buttons", []Part{no, yes}}
}

// The kinds of text.
type (
	// Title names the screen.
	Title string
	// Heading starts a section of a sheet.
	Heading string
	// Text is a paragraph.
	Text string
	// Strong is a line that stands out.
	Strong string
	// Note is a quiet paragraph.
	Note string
	// Fault says what went wrong. If it is empty, it is absent.
	Fault string
)

// A Row is the buttons under the board. Each keeps its place.
type Row []Button

// A Group is parts that the stylesheet lays out by a class.
type Group struct {
	Class string
	Parts []Part
}

// A Choice is a large button with a note.
type Choice struct {
	Button
	Note string
}

// A Notice tells of something, and has buttons for what to do about it.
type Notice struct {
	Text    string
	Buttons []Button
	Class   string
}

// Notify returns a notice of a text that is ready.
func Notify(text string, buttons ...Button) Notice { return Notice{Text: text, Buttons: buttons} }

// Scores is what the site adds to the score board.
type Scores struct {
	RenameX, RenameO string // the label of each card that can be renamed
	Unscored         string // why there is no score, if there is none
	Over             Part
}

// A NameForm sends a [Rename].
type NameForm struct {
	Side                     rules.Mark
	Label, Placeholder, Name string
	InSheet                  bool
}

// A GameSelect is the select "Game", with the game in play.
type GameSelect rules.Game

// Choices is the row of opponents, and the games' cards.
type Choices struct {
	match.Pairing
	Suggested  match.Opponent // Human if no level is suggested
	Unfinished [match.Expert + 1]bool
	Friend     Button
	Rung       computer.Rung // Medium's, if it has one
	SteppedUp  bool          // to that rung, by the round on the board

	Stars     []match.Stars // by game
	ShowStars bool
	NewStar   bool
}

// A Review is a round's moves, and what can be done from the one on the board.
type Review struct {
	Done    bool
	Moves   []Move // from the start, which is no move
	Shown   int
	Buttons []Part
}

// A Move is an entry of a review's list.
type Move struct {
	View        play.Action
	Mark        rules.Mark
	Cell, Label string
	Mistake     string // what the move did, if it is a mistake
	Deciding    bool
	OfForcedWin bool
}

// A Chart has a point for each position of a round, from the start to the end.
type Chart struct {
	Review       computer.Review
	Moves, Shown int
	Top          rules.Mark // the side whose win is at the top
	Label        string
}
