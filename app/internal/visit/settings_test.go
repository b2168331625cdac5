package visit_test

import (
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

func TestProgressAsksAndOnlyAdds(t *testing.T) {
	solvedOn := func(b *sitetest.Browser, date puzzle.Date) *tab {
		me := b.Open(t, "")
		me.Store.Update(func(s save.Data) save.Data {
			s.Days = s.Days.WithSolved(date, 0, date)
			return s
		})
		return me
	}
	old := solvedOn(newBrowser(), sitetest.Monday)
	old.Do(screen.Settings)
	fragment := old.Press("Move my progress", "Send the link").Shared[1:]
	b := solvedOn(old.B.Another(), sitetest.Monday-1).B
	for _, note := range []string{"progress.keeps", "progress.known"} {
		before := b.Storage.Values[sitetest.Key]
		me := b.Open(t, fragment).Reopened()
		me.MustTell(note)
		me.Is(b.Storage.Values[sitetest.Key], before)
		me.Is(me.Press("Add").Saved().Days.Streak(sitetest.Monday), 2)
		me.Is(me.Reopened().Sheet, screen.NoSheet)
	}
	cut := old.B.Another().Open(t, fragment[:len(fragment)-1])
	cut.MustTell("link.cut")
	cut.Is(cut.Sheet, screen.NoSheet)
}

func TestALanguageIsSavedOnlyOnceItIsHereAndOtherTabsFollow(t *testing.T) {
	b := newBrowser()
	me, other := b.Open(t, ""), b.Open(t, "")
	me.Do(screen.Settings)
	me.Do(visit.ChooseLanguage("unreachable"))
	me.Settled().MustTell("settings.languageFailed")
	me.Is(me.Saved().Settings.Language, "")
	me.Do(visit.ChooseLanguage("de"))
	me.Do(visit.ChooseLanguage("es"))
	b.Pass(2 * time.Second)
	me.Is(me.Words.Tag()+other.Words.Tag()+me.Saved().Settings.Language, "eseses")
}

func TestALanguageThatFailedOfflineIsNoLongerToldOnceOnline(t *testing.T) {
	// The language comes after all, unless the player has left the settings and played on.
	for sheet, want := range map[screen.Sheet]string{screen.Settings: "de", screen.NoSheet: "en"} {
		me := newBrowser().Open(t, "")
		me.B.Offline = true
		me.Do(screen.Settings)
		me.Do(visit.ChooseLanguage("de"))
		me.Settled().Do(sheet)
		me.B.Offline = false
		me.Hear(mode.Woke)
		me.Settled().Do(screen.Settings)
		me.Is(me.Screen().SheetBody[0].(visit.LanguageField).Fault, screen.Fault(""))
		me.Is(me.Words.Tag(), want)
	}
}

func TestTroubleWithStorageIsToldUntilItIsDismissed(t *testing.T) {
	me := newBrowser().Open(t, "")
	me.B.Storage.Quota = 1
	me.Tap("a1 a2").MustTell("notice.notSaved")
	me.Press("Dismiss").Tap("b1").MustNotTell("notice.notSaved")
	me.B.Storage.Values[sitetest.Key] = `{"version":99}`
	me.Tap("b2").MustTell("notice.newer")
}

func TestAReadingOfTheBoardLastsUntilTheBoardChanges(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("b2")
	read := func() {
		me.Do(screen.Menu)
		// The text must go, because a screen reader would not read the same text a second time.
		me.MustNotSay("X has")
		me.Press("Read the board").Settled()
		me.MustSay("X has: centre.")
		me.MustSay("bottom right. Player 2’s turn")
		me.Is(me.Sheet, screen.NoSheet)
	}
	read()
	read()
	me.Tap("a1").Press("Undo").MustNotSay("X has")
}
