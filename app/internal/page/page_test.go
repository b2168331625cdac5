package page

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

func newBrowser() *sitetest.Browser { return sitetest.NewBrowser(entrances...) }

func htmlOf(me *sitetest.Tab) string { return app.HTMLString(&page{visit: me.Visit}) }

// No sentence has the empty key, so Say returns just the prefix that marks a missing one.
var missingKey = regexp.MustCompile(regexp.QuoteMeta(words.English(fake.Intl{}).Say("")) + `\w`)

var buttonTag = regexp.MustCompile(`<button[^>]*data-do="([^"]+)"[^>]*>`)

// buttonsOf returns the ids of the buttons that can be pressed, apart from the tiles.
func buttonsOf(html string) string {
	var ids []string
	for _, found := range buttonTag.FindAllStringSubmatch(html, -1) {
		if !strings.Contains(found[0], "aria-disabled") {
			ids = append(ids, found[1])
		}
	}
	return strings.Join(slices.Compact(ids), " ")
}

func TestEachScreenIsDrawnWithItsOwnButtons(t *testing.T) {
	const (
		won     = "a1 a2 b1 b2 c1"
		choices = " human easy medium expert friend classic misere vanishing pick15 ultimate"
	)
	for name, tc := range map[string]struct {
		link, taps string
		presses    []string
		want       string
	}{
		"a first visit":   {want: "puzzles help menu rename-x rename-o hint new-round" + choices},
		"a shared game":   {link: "moves=b2", want: "back puzzles help menu undo hint new-round" + choices},
		"a review":        {taps: won, presses: []string{"Review"}, want: "help menu rename-x rename-o previous move next try line done"},
		"a try-out":       {taps: won, presses: []string{"Review", "Try b2 instead"}, want: "back puzzles help menu undo hint new-round review-again"},
		"an invitation":   {presses: []string{"Play a friend", "Invite a friend"}, want: "back help menu rename-x send"},
		"a move to send":  {link: "moves=b2&you=o", taps: "a1", want: "back help menu rename-o undo give-up send"},
		"a wrong move":    {link: "moves=b2b1&goal=3", taps: "b3", want: "back help menu calendar retry solution"},
		"the board alone": {link: "moves=b2&view=board", want: "show-all help menu undo hint new-round"},
	} {
		t.Run(name, func(t *testing.T) {
			me := newBrowser().Open(t, tc.link).Tap(tc.taps)
			for _, label := range tc.presses {
				me.Press(label).Settled()
			}
			me.Is(buttonsOf(htmlOf(me)), tc.want)
		})
	}
}

// The compiler cannot tell whether a type switch is complete, so this test reads the source.
func TestEveryPartIsDrawn(t *testing.T) {
	drawing := string(fake.Must(os.ReadFile("parts.go")))
	parts := 0
	for _, name := range slices.Concat(fake.Must(filepath.Glob("../*/*.go")), fake.Must(filepath.Glob("../mode/*/*.go"))) {
		for _, found := range regexp.MustCompile(`func \((\w+)\) IsPart`).FindAllSubmatch(fake.Must(os.ReadFile(name)), -1) {
			parts++
			part := strings.TrimPrefix(filepath.Base(filepath.Dir(name))+"."+string(found[1]), "page.")
			if !strings.Contains(drawing, "case "+part+":") {
				t.Errorf("parts.go has no case for %s", part)
			}
		}
	}
	if cases := strings.Count(drawing, "\tcase "); parts != cases {
		t.Errorf("found %d parts, and %d cases", parts, cases)
	}
}

// This test catches a key that has no sentence.
func TestEverySheetIsDrawnWholeInEveryMode(t *testing.T) {
	sheets := []screen.Sheet{screen.Menu, screen.Help, screen.Settings, screen.Paste, screen.RenameX, "reset", "progress", "install-steps", "friend", "calendar"}
	drawn := map[screen.Sheet]bool{}
	for _, fragment := range []string{"", "game=ultimate&moves=e5", "game=pick15&you=x", "live=" + strings.Repeat("a", 32), "puzzle=today"} {
		me := newBrowser().Open(t, fragment).Settled()
		for _, open := range append(slices.Clone(sheets), screen.Link) {
			me.Do(open)
			html := htmlOf(me)
			me.Is(missingKey.FindString(html), "")
			drawn[open] = drawn[open] || strings.Contains(html, "<dialog")
		}
	}
	for sheet, ever := range drawn {
		if !ever {
			t.Errorf("no mode has the sheet %q", sheet)
		}
	}
}

func TestDrawingChangesNothing(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("a1 a2 b1 b2 c1").Press("Review").Settled()
	before, history, saved := me.Screen(), me.History, maps.Clone(me.B.Storage.Values)
	htmlOf(me)
	me.That(reflect.DeepEqual(me.Screen(), before), "the screen was %+v, and is %+v", before, me.Screen())
	me.That(reflect.DeepEqual(me.History, history), "the history was %v, and is %v", history, me.History)
	me.That(maps.Equal(me.B.Storage.Values, saved), "storage held %v, and holds %v", saved, me.B.Storage.Values)
}

// Go-app skips a view whose part is deeply equal to the last.
func TestATapInMidRoundChangesNoPartButStatusAndBoard(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("a1 a2")
	before, after := me.Screen(), me.Tap("b2").Screen()
	me.That(before.Status != after.Status, "the status is still %+v", after.Status)
	before.Status, before.Scene = after.Status, after.Scene
	me.That(reflect.DeepEqual(before, after), "%+v became %+v", before, after)
}

func TestANameStaysText(t *testing.T) {
	me := newBrowser().Open(t, "")
	me.Do(screen.Rename{Side: rules.X, Name: "<img src=x>"})
	me.That(strings.Contains(htmlOf(me), `>&lt;img src=x&gt;<`), "the name is not escaped in %s", htmlOf(me))
}

func TestTheTwoWaysToWinAreDrawnOnALostRoundAndOnTheMistakeThatAllowedThem(t *testing.T) {
	dashed := func(me *sitetest.Tab) int { return strings.Count(htmlOf(me), `data-threat-by="x"`) }
	me := newBrowser().Open(t, "").Tap("a1 b2 c3 c1 a3 a2")
	me.Is(dashed(me), 0)
	me.Is(dashed(me.Tap("b3")), 2)
	me.Press("Review").MustSay("That lets X set up two ways to win.")
	me.Is(dashed(me), 2)
}
