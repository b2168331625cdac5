package screen

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Look is a style of button.
type Look uint8

// A screen or a sheet should have at most one Filled button.
const (
	Outlined Look = iota
	Filled
	Tool      // A Tool has no border, and its label is under its icon.
	IconOnly  // An IconOnly button has no border, and its label is only a tooltip.
	MenuItem  // A MenuItem is one row of the menu.
	SwitchOff // SwitchOff and SwitchOn are the two states of a toggle in the menu.
	SwitchOn
)

// A Button sends an action. The zero value is no button.
type Button struct {
	Action play.Action
	Label  string
	Icon   Icon
	Look   Look

	// Absent hides a button that would do nothing now, but keeps its space.
	Absent bool

	// Description is extra text for screen readers, which the stylesheet may also show.
	Description string

	// Waits puts a dot on the button, to say that something is waiting behind it.
	Waits bool

	// Repeats lets a double tap press the button twice.
	Repeats bool

	// Focused gives the button the focus when its sheet opens, or when the focused element goes.
	Focused bool

	// ToBoard moves the keyboard's focus to the board after a press, because a move comes next.
	ToBoard bool
}

// FilledIf returns Filled if a button is now the obvious next step, and otherwise Outlined.
func FilledIf(next bool) Look {
	if next {
		return Filled
	}
	return Outlined
}

// Answers returns the "no" and "yes" buttons of a sheet that asks a question. "No" has the focus,
// because it is harmless.
func Answers(no, yes Button) Group {
	no.Focused = true
	return Group{"buttons", []Part{no, yes}}
}

// These parts are plain text.
type (
	// Title names the screen.
	Title   string
	Heading string
	Text    string
	// Strong is a line that stands out.
	Strong string
	// Note is a paragraph in small, grey type.
	Note string
	// Fault says what went wrong. An empty Fault is not shown.
	Fault string
)

// A Row is the buttons under the board. Each button keeps its position, even when others are
// absent.
type Row []Button

// A Group is several parts inside one element, which the stylesheet lays out by its class.
type Group struct {
	Class string
	Parts []Part
}

// A Notice is a message under the board, with buttons for what to do about it. One with no text is
// not shown, but keeps its place among the others.
type Notice struct {
	Text    string
	Buttons []Button
}

// If returns the notice if shown is true, and otherwise an empty one.
func (n Notice) If(shown bool) Notice {
	if !shown {
		return Notice{}
	}
	return n
}

// Notify returns a notice with text that is already translated.
func Notify(text string, buttons ...Button) Notice { return Notice{Text: text, Buttons: buttons} }

// Scores is what the site adds to the score board.
type Scores struct {
	// RenameX and RenameO label the score cards that can be renamed.
	RenameX, RenameO string

	// Unscored, if set, says why no score is shown.
	Unscored string

	// Over is drawn on top of the score cards, as a friend's reaction is.
	Over Part
}

// A NameForm is a field for a player's name. It sends a [Rename].
type NameForm struct {
	Side                     rules.Mark
	Label, Placeholder, Name string
	InSheet                  bool
}

// A GameSelect is the drop-down list "Game". Its value is the game in play.
type GameSelect rules.Game

// Choices is the row of opponents, and the games' cards.
type Choices struct {
	match.Pairing

	// Suggested is the level to try next, or Human if there is none.
	Suggested match.Opponent

	// Unfinished marks the opponents against whom this game was left in mid-round.
	Unfinished [match.Expert + 1]bool

	Friend Button

	// Rung is Medium's strength, if it has one in this game.
	Rung computer.Rung

	// SteppedUp is true if the round on the board has just raised that strength.
	SteppedUp bool

	// Stars is indexed by game.
	Stars []match.Stars

	ShowStars bool

	// NewStar is true if the round on the board has just earned a star.
	NewStar bool
}

// A Review is the list of a round's moves, and the buttons for the move that the board shows.
type Review struct {
	Done    bool
	Moves   []Move // Moves begins with an entry for the empty board.
	Shown   int
	Buttons []Part
}

// A Move is an entry of a review's list.
type Move struct {
	// View is the action that shows this move on the board.
	View play.Action

	Mark        rules.Mark
	Cell, Label string

	// Mistake, if set, says why the move was a mistake.
	Mistake string

	Deciding    bool
	OfForcedWin bool
}

// A Chart shows who was ahead in a round. It has a point for each position, from the start to the
// end.
type Chart struct {
	Review       computer.Review
	Moves, Shown int
	Top          rules.Mark // Top is the side whose advantage is drawn upwards.
	Label        string
}

func (Button) IsPart()     {}
func (Title) IsPart()      {}
func (Heading) IsPart()    {}
func (Text) IsPart()       {}
func (Strong) IsPart()     {}
func (Note) IsPart()       {}
func (Fault) IsPart()      {}
func (Row) IsPart()        {}
func (Group) IsPart()      {}
func (NameForm) IsPart()   {}
func (GameSelect) IsPart() {}
func (Choices) IsPart()    {}
func (Review) IsPart()     {}
func (Chart) IsPart()      {}
