package words

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func TestReadTheBoard(t *testing.T) {
	for fragment, want := range map[string]string{
		"moves=b2b1a1c3a2a3c2":              "X has: top left, middle left, centre, middle right. O has: top middle, bottom left, bottom right. Free: top right, bottom middle.",
		"game=pick15&moves=9,4,2":           "X has: 2, 9. O has: 4. Free: 1, 3, 5, 6, 7, 8.",
		"game=vanishing&moves=c3a2b1b2a1a3": "X has, oldest first: bottom right, top middle, top left. O has, oldest first: middle left, centre, bottom left. Free: top right, middle right, bottom middle.",
		"game=ultimate&moves=" + lostUltimate[:68]: "Boards won by X: top left, top right, bottom left, bottom middle. Boards won by O: bottom right. Play in the middle left board. " +
			"O has: top left, middle right, bottom left. Free: top middle, top right, middle left, centre, bottom middle, bottom right.",
		"game=ultimate&moves=" + lostUltimate[:64]: "Boards won by X: top left, top right, bottom left, bottom middle. Boards won by O: bottom right. Free choice! Play in any board that’s still open. " +
			"Open boards: top middle, middle left, centre, middle right.",
		"game=ultimate&moves=" + lostUltimate: "Boards won by X: top left, top right, bottom left, bottom middle. Boards won by O: top middle, middle left, centre, middle right, bottom right.",
	} {
		if got := strings.ReplaceAll(say.ReadBoard(sceneOf(fragment)), " and ", ", "); got != want {
			t.Errorf("%s:\n got %s\nwant %s", fragment, got, want)
		}
	}
}

// everyScene calls a function after each move of some seeded rounds of a game.
func everyScene(game rules.Game, rounds int, visit func(before rules.Position, s play.Scene)) {
	random := rand.New(rand.NewPCG(1, 5))
	for range rounds {
		for s := sceneOf("game=" + game.String()); !s.Match.Over(); {
			p := s.Position()
			s.Match = s.Match.Play(p.Played(), p.Legal()[random.IntN(len(p.Legal()))])
			visit(p, s)
		}
	}
}

func TestWithAFreeChoiceTheReadingNamesTheBoardsToWin(t *testing.T) {
	named := 0
	everyScene(rules.Ultimate, 10, func(_ rules.Position, s play.Scene) {
		p := s.Position()
		var want []rules.Cell
		for _, c := range p.Legal() {
			if p.HasFreeChoice() && fake.Must(p.Play(c)).BoardOutcome(c.Board()).Winner() == p.Turn() {
				want = append(want, c.Board())
			}
		}
		_, got, _ := strings.Cut(say.ReadBoard(s), "can win now: ")
		if strings.TrimSuffix(got, ".") != say.squares(rules.Ultimate, slices.Compact(want)) {
			t.Fatalf("got %q, want %v, in\n%v", got, want, p)
		}
		named += len(want)
	})
	if named == 0 {
		t.Error("no round had such a board")
	}
}

// The fake grammar puts "and" between all the items of a list, so a real reading is shorter than
// this test counts.
func TestAnyPositionIsReadIn120WordsInEveryLanguage(t *testing.T) {
	for _, tag := range Tags() {
		l := fake.Must(Parse(fake.Must(File(tag)), fake.Intl{}))
		everyScene(rules.Ultimate, 20, func(_ rules.Position, s play.Scene) {
			if text := l.Both(l.ReadBoard(s), l.Status(s).Headline); len(strings.Fields(text)) > 120 {
				t.Fatalf("%s has %d words: %s", tag, len(strings.Fields(text)), text)
			}
		})
	}
}

func TestAllThatAMoveChangesIsAnnounced(t *testing.T) {
	boardOf := func(b rules.Cell) string { return say.Say("place."+b.String()) + " board" }
	counts := map[string]int{}
	for _, game := range []rules.Game{rules.Vanishing, rules.Ultimate} {
		everyScene(game, 30, func(before rules.Position, s play.Scene) {
			p, heard := s.Position(), say.Status(s).Played
			sentences := 1
			expect := func(kind string, happened bool, sentence string) {
				if !happened {
					return
				}
				if sentences, counts[kind] = sentences+1, counts[kind]+1; !strings.HasSuffix(heard, ". "+sentence) {
					t.Fatalf("%q lacks %q", heard, sentence)
				}
			}
			for c := range rules.Cell(9) {
				now := p.BoardOutcome(c)
				closed := game == rules.Ultimate && now != before.BoardOutcome(c)
				expect("won", closed && now != rules.Tie, Mark(now.Winner())+" wins the "+boardOf(c)+".")
				expect("full", closed && now == rules.Tie, "The "+boardOf(c)+" is full, and nobody wins it.")
				expect("gone", before.At(c) != rules.Nobody && p.At(c) == rules.Nobody, "The "+Mark(before.At(c))+" in the "+say.Say("place."+c.String())+" has vanished.")
			}
			if strings.Count(heard, ".") != sentences {
				t.Fatalf("%q should have %d sentences", heard, sentences)
			}
		})
	}
	if len(counts) != 3 {
		t.Errorf("the rounds had only %v", counts)
	}
}

func TestUndoIsNotAnnouncedAsANewMove(t *testing.T) {
	s := sceneOf("moves=b2a1")
	s.Match = s.Match.Undo(2)
	if got := say.Status(s).Played; got != "Now at move 1. Player 1 chose: centre." {
		t.Errorf("got %s", got)
	}
}

func TestAHintOrANudgeDoesNotRepeatTheMove(t *testing.T) {
	for _, view := range []play.View{{HintIsSlow: true}, {Hint: computer.Hint{Reason: computer.HoldsTie}}, {Nudge: play.Taken, Nudges: 1}, {Nudges: 1}} {
		s := sceneOf("moves=b2")
		if s.View = view; say.Status(s).Played != "" {
			t.Errorf("%+v repeats it", view)
		}
	}
}

func TestWhereToPlayIsSaidWhateverTakesItsLine(t *testing.T) {
	s := sceneOf("game=ultimate&moves=d4c3g7c2g4c1")
	s.Options.ShowNumbers = true
	if got := say.Status(s); got.Detail != "" || got.Spoken != "Play in the top right board." {
		t.Errorf("with numbers: got %+v", got)
	}
	s.View.Nudge = play.WrongBoard
	if got := say.Status(s).Detail; got != "Not that board! Play in the top right board." {
		t.Errorf("after a wrong tap: got %s", got)
	}
}

func TestNoSentenceDependsOnColour(t *testing.T) {
	colour := regexp.MustCompile(`(?i)\b(red|orange|yellow|gold|green|blue|grey|colou?r\w*|highlight\w*|faded|pale)\b`)
	for key, text := range english() {
		if colour.MatchString(text) {
			t.Errorf("%s is %q", key, text)
		}
	}
}
