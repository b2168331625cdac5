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
		me.Is(me.Tells(note) && b.Storage.Values[sitetest.Key] == before, true)
		me.Is(me.Press("Add").Saved().Days.Streak(sitetest.Monday), 2)
		me.Is(me.Reopened().Sheet, screen.NoSheet)
	}
	cut := old.B.Another().Open(t, fragment[:len(fragment)-1])
	cut.Is(cut.Tells("link.cut") && cut.Sheet == screen.NoSheet, true)
}

func TestALanguageIsSavedOnlyOnceItIsHereAndOtherTabsFollow(t *testing.T) {
	b := newBrowser()
	me, other := b.Open(t, ""), b.Open(t, "")
	me.Do(screen.Settings)
	me.Do(visit.ChooseLanguage("unreachable"))
	me.Is(me.Settled().Tells("settings.languageFailed") && me.Saved().Settings.Language == "", true)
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
	me.Is(me.Tap("a1 a2").Tells("notice.notSaved"), true)
	me.Is(me.Press("Dismiss").Tap("b1").Tells("notice.notSaved"), false)
	me.B.Storage.Values[sitetest.Key] = `{"version":99}`
	me.Is(me.Tap("b2").Tells("notice.newer"), true)
}

func TestAReadingOfTheBoardLastsUntilTheBoardChanges(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("b2")
	read := func() {
		me.Do(screen.Menu)
		// The text must go, because a screen reader would not read the same text a second time.
		me.Is(me.Says("X has"), false)
		me.Press("Read the board").Settled()
		me.Is(me.Says("X has: centre.") && me.Says("bottom right. Player 2’s turn") && me.Sheet == screen.NoSheet, true)
	}
	read()
	read()
	me.Is(me.Tap("a1").Press("Undo").Says("X has"), false)
}
