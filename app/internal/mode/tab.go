package mode

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A Device is what a mode needs of a browser.
type Device struct {
	Storage save.Storage
	Key     string // of the save
	Lock    Lock
	Clock   live.Clock
	Thinker Thinker

	Relay     live.Relay // nil where live play is off
	RelayHost string

	Framed   bool // the page is the board alone, in another site's frame
	Loopback bool // the site has an address, such as localhost, that no other device can open

	LinkTo     func(fragment string) string
	RandomHex  func(digits int) string
	Characters func(string) int // as a reader counts them
	Chime      func(notes ...float64)
	Today      func() puzzle.Date
}

// A Lock is held by one tab at a time, and freed when that tab goes.
type Lock interface {
	// Request waits for the lock or, with steal, takes it. It holds the lock until ctx
	// ends, and until then reports getting it and having it stolen.
	Request(ctx context.Context, steal bool, report func(hasLock bool))
}

// A Thinker also works on puzzles.
type Thinker interface {
	play.Thinker
	// Judge is [puzzle.Judge].
	Judge(ctx context.Context, p rules.Position, side rules.Mark, goal int, done func(puzzle.Verdict, error))
	// Daily makes one of a date's puzzles.
	Daily(ctx context.Context, date puzzle.Date, number int, done func(puzzle.Puzzle))
}

// A Tab is what the modes of one visit share. They change the save, and only read the rest.
type Tab struct {
	Device
	Store *save.Store
	Words screen.Words

	Stack  []Mode // those that are open, the lowest first
	Sheet  screen.Sheet
	Copied Message // is on the clipboard, until the next move
	Fresh  bool    // the player has neither moved nor changed mode since the page opened
}

// Top returns the mode that is on screen.
func (t *Tab) Top() Mode { return t.Stack[len(t.Stack)-1] }

// Saved returns what is kept between visits.
func (t *Tab) Saved() save.State { return t.Store.State() }

// Configure changes the settings.
func (t *Tab) Configure(change func(*save.Settings)) {
	t.Store.Update(func(s save.State) save.State {
		change(&s.Settings)
		return s
	})
}

// Sound plays notes, if the player has turned sound on.
func (t *Tab) Sound(notes []float64) {
	if t.Saved().Settings.Sound {
		t.Chime(notes...)
	}
}

// CopiedNews says what is on the clipboard, if anything is.
func (t *Tab) CopiedNews() string {
	switch {
	case t.Copied.Text != "":
		return t.Words.Say("share.resultCopied")
	case t.Copied.Fragment != "":
		return t.Words.Say("share.copied")
	default:
		return ""
	}
}
