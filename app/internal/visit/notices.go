package visit

import (
	"cmp"
	"errors"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

const (
	dismissLink    play.Press = "dismiss-link"
	dismissAdded   play.Press = "dismiss-added"
	dismissDamage  play.Press = "dismiss-damaged"
	dismissSaveErr play.Press = "dismiss-not-saved"
	goToNewSite    play.Press = "follow"
)

func (v *Visit) describeNotices(s *screen.Screen) {
	say := v.Words
	dismissible := func(text string, dismiss play.Press) screen.Notice {
		return screen.Notify(text, say.Dismiss(dismiss)).If(text != "")
	}
	added, notKept := v.aboutAdded()
	s.Alerts = append(s.Alerts,
		dismissible(notKept, dismissAdded),
		dismissible(v.aboutFault(), dismissLink),
		dismissible(v.aboutDamage(), dismissDamage),
		dismissible(v.aboutSaveErr(), dismissSaveErr),
		say.Notice("notice.moved", say.Button(goToNewSite, "notice.follow")).If(v.Offline.Moved),
		say.Notice("notice.gone", say.Button(progressSheet, "progress.title")).If(v.Offline.Gone),
	)
	update := say.Notice("notice.update", say.Button(screen.Reload, "notice.reload"))
	s.News = append(s.News, update.If(v.Offline.Newer), dismissible(added, dismissAdded))
	if v.readOut != nil {
		s.News = append(s.News, screen.Notify(say.Both(say.ReadBoard(s.Scene), s.Status.Headline)))
	}
}

// aboutAdded returns the message about progress that the player has just added. Only one of the two
// results is set, depending on whether storage saved it.
func (v *Visit) aboutAdded() (added, notKept string) {
	switch {
	case !v.offer.added:
		return "", ""
	case v.offer.isIn(v.Store.Stored()):
		return v.Words.Say("progress.added"), ""
	default:
		return "", v.Words.Say("progress.notKept")
	}
}

func (v *Visit) aboutFault() string {
	cause := linkFault(v.Words, v.fault)
	if cause == "" || errors.Is(v.fault, link.ErrWrongClock) {
		// Do not tell the player to ask for a new link, because the device's clock is what is
		// wrong.
		return cause
	}
	text := v.Words.Say("link.bad", "cause", cause)
	if v.ShowsOwnMatch() {
		text = v.Words.Both(text, v.Words.Say("link.meanwhile"))
	}
	return text
}

func (v *Visit) aboutDamage() (text string) {
	say, damage := v.Words, v.Store.Damage()
	switch {
	case damage.Salvaged:
		text = say.Say("notice.damaged")
	case damage.Found:
		text = say.Say("notice.unreadable")
	}
	if damage.Copied {
		text = say.Both(text, say.Say("notice.copied"))
	}
	return text
}

// saveErr returns why the game is not being saved, or nil if it is.
func (v *Visit) saveErr() error {
	if errors.Is(v.Store.Err(), save.ErrNotSaved) {
		return save.ErrNotSaved
	}
	return v.Store.Err()
}

func (v *Visit) aboutSaveErr() string {
	switch err := v.saveErr(); {
	case err == nil || errors.Is(err, v.dismissedSaveErr):
		return ""
	case errors.Is(err, save.ErrNewer):
		return v.Words.Say("notice.newer")
	default:
		return v.Words.Say("notice.notSaved")
	}
}

// linkFaults maps each error to the key of the sentence that explains it.
var linkFaults = map[error]string{
	link.ErrNoLink:        "link.none",
	link.ErrTooLong:       "link.tooLong",
	link.ErrUnclear:       "link.unclear",
	remote.ErrUnreadable:  "link.cut",
	progress.ErrAltered:   "link.cut",
	link.ErrWrongClock:    "notice.clock",
	link.ErrNothingToPlay: "link.finished",
	link.ErrNoWin:         "link.noWin",
	computer.ErrUnproved:  "link.unproved",
	rules.ErrOffBoard:     "link.offBoard",
	rules.ErrGameOver:     "link.over",
	rules.ErrTaken:        "link.taken",
	rules.ErrBoardClosed:  "link.closed",
	rules.ErrWrongBoard:   "link.wrongBoard",
}

// linkFault says what is wrong with a link, if anything is.
func linkFault(say screen.Words, err error) string {
	if move, ok := errors.AsType[*rules.MoveError](err); ok {
		return say.Numbered(linkFaults[move.Err], move.Move, "cell", move.Cell.String())
	}
	switch part, ok := errors.AsType[*link.PartError](err); {
	case err == nil:
		return ""
	case !ok:
		// Only the sentence about a goal that is too hard to check uses the budget.
		return say.Numbered(cmp.Or(linkFaults[err], "link.none"), puzzle.Budget)
	case part.Value == "":
		return say.Say("link.cut")
	case part.Twice:
		return say.Say("link.twice", "text", part.Part)
	case part.Move > 0:
		return say.Numbered("link.noCell", part.Move, "text", say.Isolate(excerpt(part.Value)))
	default:
		return say.Say("link."+part.Part, "text", say.Isolate(excerpt(part.Value)))
	}
}

// excerpt shortens text from a link, so that a stranger cannot make it look like a message from the
// game.
func excerpt(text string) string {
	const most = 16
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string([]rune(text)) // Converting to runes also repairs broken UTF-8.
}
