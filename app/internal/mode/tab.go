package mode

import (
	"context"
	"encoding/hex"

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
	Key     string // Key is the save's key in storage.
	Lock    Lock
	Clock   live.Clock
	Thinker Thinker

	Relay     live.Relay // Relay is nil if live play is turned off.
	RelayHost string

	Framed   bool // Framed is true if the page is the board alone, in another site's frame.
	Loopback bool // Loopback is true if the site's address, such as localhost, works on this device only.

	Hidden     func() bool // Hidden reports whether the tab is in the background.
	LinkTo     func(fragment string) string
	Random     func(size int) []byte // Random returns bytes that nobody can guess.
	Characters func(string) int      // Characters counts the characters of a text as a person sees them.
	Chime      func(pitches ...float64)
	Today      func() puzzle.Date
}

// RandomHex returns an even number of random hexadecimal digits.
func (d Device) RandomHex(digits int) string { return hex.EncodeToString(d.Random(digits / 2)) }

// An OfflineCopy is the state of the site's offline copy on this device.
type OfflineCopy struct {
	Languages []string // Languages lists the tags of the languages that work offline.
	First     bool     // First is true if the copy is being made on this visit.
	Newer     bool     // Newer is true if the copy is a newer build than this page.
	Moved     bool     // Moved is true if the site is now at another address, so no update will come.
	Gone      bool     // Gone is true if the host no longer has the site, and does not say where it went.
}

// A Lock is held by one tab at a time, and is freed when that tab closes.
type Lock interface {
	// Request waits for the lock or, if steal is true, takes it from its holder. The tab holds the
	// lock until ctx ends. Until then, report is called when the tab gets the lock and when another
	// tab steals it. A caller that steals must assume that it has the lock, because a browser with
	// no locks reports nothing.
	Request(ctx context.Context, steal bool, report func(hasLock bool))
}

// A Thinker is a [play.Thinker] that can also make and judge puzzles.
type Thinker interface {
	play.Thinker

	// Judge runs [puzzle.Judge] in the background.
	Judge(ctx context.Context, p rules.Position, side rules.Mark, goal int, done func(puzzle.Verdict, error))

	// Daily makes one of a date's puzzles.
	Daily(ctx context.Context, date puzzle.Date, number int, done func(puzzle.Puzzle))
}

// A Tab holds what all the modes in one browser tab share. A mode may change the save and close
// the sheet, and must only read the other fields. Its [Base] counts the moves.
type Tab struct {
	Device
	Store *save.Store
	Words screen.Words

	Stack     []Mode // Stack holds the open modes, the bottom one first.
	Sheet     screen.Sheet
	Copied    Message // Copied is the message on the clipboard. It is cleared at the next move.
	MoveCount int     // MoveCount is how many moves have been made since the page opened, in any mode.
	Fresh     bool    // Fresh is true until the player makes a move or changes mode.
}

// Top returns the mode that is on screen.
func (t *Tab) Top() Mode { return t.Stack[len(t.Stack)-1] }

// ShowsOwnMatch reports whether the mode on screen is the own match, the only one with no link.
func (t *Tab) ShowsOwnMatch() bool { return t.Top().Address().Fragment == "" }

// Saved returns what is kept between visits.
func (t *Tab) Saved() save.Data { return t.Store.Data() }

func (t *Tab) Configure(change func(*save.Settings)) {
	t.Store.Update(func(s save.Data) save.Data {
		change(&s.Settings)
		return s
	})
}

// Sound plays a tune, if the player has turned sound on.
func (t *Tab) Sound(pitches []float64) {
	if t.Saved().Settings.Sound {
		t.Chime(pitches...)
	}
}

// CopiedNews returns the sentence that says that a link or a result was copied, or "" if nothing
// was.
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
