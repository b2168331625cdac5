package visit_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/mode/puzzles"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// frameOf opens a link as a board in another site's frame.
func frameOf(t sitetest.Failer, fragment string) *tab {
	b := newBrowser()
	b.Framed = true
	return b.Open(t, link.BoardOnly(fragment)).Settled()
}

var ofProgress = regexp.MustCompile(`(?i)\b(stars?|streak|strength|days? in a row|tomorrow|own game|progress|score|Review)\b`)

// keepsNothing fails the test if a frame has stored anything, or speaks of something that is kept.
func keepsNothing(me *tab) {
	me.T.Helper()
	for _, sheet := range []screen.Sheet{me.Sheet, screen.Menu, screen.Help, screen.NoSheet} {
		me.Do(sheet)
		s := me.Screen()
		me.Is(ofProgress.FindString(me.Text()+fmt.Sprint(s.Foot)), "")
		_, hasStreak := s.Corner.(puzzles.Streak)
		me.That(!hasStreak, "a frame shows the streak")
	}
	me.Is(len(me.B.Storage.Values), 0)
	me.Is(len(me.Earlier), 0)
	me.That(!me.B.Persisted, "the browser was asked to keep the save")
}

func TestAWinInAFrameEarnsNothing(t *testing.T) {
	me := frameOf(t, "vs=easy").Tap("c3 b3 a3")
	me.Is(me.Screen().Status.Headline, "You win!")
	keepsNothing(me)
}

func TestADaysPuzzlesInAFrameCountForNothing(t *testing.T) {
	for _, date := range []string{"today", "2026-12-27"} {
		me := frameOf(t, "puzzle="+date)
		solved := 0
		for moves := 0; moves < 10 && solved < 3; moves++ { // A day's three take at most ten moves.
			me.Press("Hint").Settled().Press("Hint").Settled()
			me.Tap(me.Screen().Scene.View.Hint.Cell.String())
			keepsNothing(me)
			if me.Match().Over() {
				solved++
				me.MustNotOffer("Share your result")
				me.Do(play.Press("next-puzzle"))
				me.Settled()
			}
		}
		me.Is(solved, 3)
	}
}

func TestWhateverAReaderDoesAFrameKeepsNothing(t *testing.T) {
	offer, _ := link.ToProgress(progress.Progress{Days: progress.Days{}.WithSolved(sitetest.Monday, 0, sitetest.Monday)})
	links := []string{
		"vs=easy", "vs=expert", "game=ultimate&vs=medium", "game=pick15", "moves=b2", "moves=b2b1&goal=3",
		"puzzle=today", "puzzle=2026-12-01", "you=x", "moves=b2b2", "moves=b2&goal=1", offer,
	}
	fake.Seed(15)
	rapid.Check(t, func(t *rapid.T) {
		me := frameOf(t, rapid.SampledFrom(links).Draw(t, "link"))
		t.Repeat(map[string]func(*rapid.T){
			"move": func(t *rapid.T) {
				if legal := me.Match().Position().Legal(); len(legal) > 0 {
					me.Tap(rapid.SampledFrom(legal).Draw(t, "cell").String())
				}
			},
			"press": func(t *rapid.T) {
				me.Do(rapid.SampledFrom([]play.Action{play.Hint, play.Undo, play.NewRound, screen.Outcomes, visit.ShowAll}).Draw(t, "press"))
				me.Settled()
			},
			"": func(*rapid.T) {
				keepsNothing(me)
				me.That(me.Screen().BoardOnly, "the frame shows the whole page")
			},
		})
	})
}

func TestAFrameShowsItsLinksToCopyByHand(t *testing.T) {
	me := frameOf(t, "you=x").Tap("b2").Press("Send your move")
	me.Is(me.Screen().SheetBody[0].(visit.LinkCard).Result, "Copy this link and send it")
	me.MustNotOffer("Send the link")
	me.MustNotSay("<iframe")
}

func TestAFramesWayOutCarriesItsGameOn(t *testing.T) {
	for _, tc := range []struct{ link, taps, want string }{
		{"vs=easy", "", "#game=classic&vs=easy"},
		{"vs=easy", "b2", "#game=classic&first=x&vs=easy&moves=b2a1"},
		{"puzzle=today", "", "#puzzle=2026-12-28&number=1"},
	} {
		got := frameOf(t, tc.link).Tap(tc.taps).Screen().WayOut.(visit.SiteLink)
		if !strings.Contains(string(got), tc.want) {
			t.Errorf("%s after %q leads to %s, want %s", tc.link, tc.taps, got, tc.want)
		}
	}
}

func TestAFramesWayOutKeepsTheSeat(t *testing.T) {
	framed := frameOf(t, "you=o&moves=b2").Tap("a1")
	_, fragment, _ := strings.Cut(string(framed.Screen().WayOut.(visit.SiteLink)), "#")
	me := newBrowser().Open(t, fragment)
	me.Is(me.Match(), framed.Match())
	me.MustOffer("Send your move")
}

func embedLineOf(me *tab) string {
	me.Do(screen.Share)
	defer me.Do(screen.CloseSheet)
	return string(me.Screen().SheetBody[1].(visit.EmbedLine))
}

func TestTheReadmeHasTheLineThatShareGives(t *testing.T) {
	readme, err := os.ReadFile("../../../README.md")
	if line := embedLineOf(newBrowser().Open(t, "vs=easy")); err != nil || !strings.Contains(string(readme), "\n"+line+"\n") {
		t.Errorf("the README lacks %s (%v)", line, err)
	}
}

func TestTheLineEmbedsWhateverIsOnTheBoard(t *testing.T) {
	source := regexp.MustCompile(`src="[^#"]*#([^"]*)&view=board"`)
	const id = "0123456789abcdef0123456789abcdef"
	for opened, taps := range map[string]string{
		"game=pick15": "", "vs=easy": "b2", "game=ultimate&moves=e5": "e4", "moves=b2b1&goal=3": "", "puzzle=today": "",
		"you=x": "b2", "live=" + id + "&you=x": "",
	} {
		me := newBrowser().Open(t, opened).Settled().Tap(taps)
		fragment := source.FindStringSubmatch(embedLineOf(me))[1]
		reader := frameOf(t, fragment)
		if reader.Match().Position() != me.Match().Position() || reader.Match().HasFriend() {
			t.Errorf("%s after %q is embedded as %s", opened, taps, fragment)
		}
	}
}

func TestTheLineHasTheLanguageThatIsOnScreen(t *testing.T) {
	me := newBrowser().Open(t, "")
	me.Do(visit.ChooseLanguage("de"))
	if line := embedLineOf(me.Settled()); !strings.Contains(line, "/de.html#") {
		t.Errorf("got %s", line)
	}
}

func TestAQuoteInTheTitleDoesNotBreakTheLine(t *testing.T) {
	me := newBrowser().Open(t, "")
	me.Words.Language = fake.Must(words.Parse([]byte(`{"language.tag": "en", "site.title": "Ann's \"XO\""}`), fake.Intl{}))
	if line := embedLineOf(me); !strings.Contains(line, ` title="Ann's &quot;XO&quot;" `) {
		t.Errorf("got %s", line)
	}
}
