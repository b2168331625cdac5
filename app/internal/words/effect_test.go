package words

import (
	"fmt"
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

const lostUltimate = "e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4a5"

// After these moves, whatever X plays, O wins with the answer.
const doomed = "c9i8h6e9d7a1c1h2e4e1f3i7g2b4d2b5f6h8d4b2f4g3c8g6c7h3d9f8i6g8a6c6i3a2c5i5g5c4g1c3f7i1i4d3h4e2f9b6"

// pointed returns the names of the boards that a scene points at.
func pointed(s play.Scene) (boards []string) {
	for b := range rules.Cell(9) {
		if s.Pointed().Has(b.Number()) {
			boards = append(boards, b.String())
		}
	}
	return boards
}

func TestAHintInUltimateNamesItsSquareAndItsReason(t *testing.T) {
	for moves, want := range map[string]string{
		"d4c3g7c2g4 b2":     "Take the centre. That threatens to win this board.[a1]",
		"d4c3g7c2g4 c1":     "Take the top right. That wins the small board.[a1]",
		"d4c3g7c2h4e1 d1":   "Take the top left. Then O can win the top left board. But that board gives them no new row to finish.[a1]",
		"d4c3g7c2h4e1 e3":   "Take the bottom middle. That sends O where they can’t threaten a board.[b3]",
		"d4c3g7c2g4c1g1 e5": "Take the centre of the centre board. That sends X to a board they can’t win yet.[b2]",
		doomed + " e8":      "Take the centre. Then O can win the round. But every move gives something away.[b1]",
		" d4":               "Take the top left of the centre board. That keeps O out of the centre board.[b2]",
		" e5":               "Take the centre of the centre board. That’s my best guess.[]",
	} {
		played, hint, _ := strings.Cut(moves, " ")
		s := sceneOf("game=ultimate&moves=" + played)
		if _, err := s.Position().Play(fake.Cells(hint)...); err != nil {
			t.Fatal(err)
		}
		s.View.Hint = computer.Hint{Cell: fake.Cells(hint)[0], Reason: computer.Searched}
		if got := fmt.Sprint(say.Status(s).Detail, pointed(s)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", moves, got, want)
		}
	}
}

func TestEveryFactHasASentence(t *testing.T) {
	for fact := computer.SetsUpBoard; fact <= computer.SparesCentre; fact++ {
		if strings.Contains(say.Say(factKeys[fact]), missing) {
			t.Errorf("fact %d has none", fact)
		}
		if (computer.Effect{Fact: fact}).GivesAway() && strings.Contains(say.Say(butKeys[fact]), missing) {
			t.Errorf("fact %d has none as a cost", fact)
		}
	}
}

func TestAWinningMoveThatGivesABoardAwayIsSaidToWin(t *testing.T) {
	s := reviewed(sceneOf("game=ultimate&moves=e5d4c3h8d5b4d1b3d8c6g8c4g3b8f5i5g5b6f8g6a8a6a7c2g4a3a9h3e8i2i4h1f1g1c1i3i7i1e1"))
	s.View.Back = 2
	if got := say.Status(s).Detail; got != "Then O can win the top right board. Player 1 could force a win" {
		t.Errorf("got %s", got)
	}
}

func TestEachMoveOfAReviewSaysWhatItDid(t *testing.T) {
	s := reviewed(sceneOf("game=ultimate&moves=" + lostUltimate))
	got := map[int]string{}
	for s.View.Back = range s.Match.Round.Played() {
		got[s.Shown()] = fmt.Sprint(said(s), pointed(s))
		if _, mistaken := s.Mistake(); !mistaken && s.View.Back > 0 && (strings.Contains(said(s), say.Verdict(s)) || pointed(s) == nil && !strings.Contains(said(s), "free choice")) {
			t.Errorf("move %d says %s", s.Shown(), got[s.Shown()])
		}
	}
	for move, want := range map[int]string{
		10: "Move 10 of 44|Then X can win the top left board.[a1]",
		11: "Move 11 of 44|That wins the small board.[a1]",
		32: "Move 32 of 44|That threatens to win this board. But X then has a free choice.[c2]",
		31: "Move 31 starts a forced win|That wins the second board of a row.[a1 a2 a3]",
		39: "Move 39 lost the round|Then O has a free choice, and can win a board. Taking e5 would have forced a win.[b2]",
		42: "Move 42 of 44|That wins the board that X needed for a row.[a1 b1 c1]",
		44: "Player 2 wins!|Move 39 lost the round[]",
	} {
		if got[move] != want {
			t.Errorf("got %s, want %s", got[move], want)
		}
	}
}

// ultimateRounds returns the finished scenes of some seeded rounds between two weak rungs.
func ultimateRounds(count int) (scenes []play.Scene) {
	random := rand.New(rand.NewPCG(4, 4))
	for range count {
		positions := []rules.Position{rules.Ultimate.Start(rules.X)}
		for p := positions[0]; !p.Over(); positions = append(positions, p) {
			p = after(p, computer.Rung(2+2*(p.Played()%2)).Move(p, random, nil))
		}
		scenes = append(scenes, againstTheFox(positions))
	}
	return scenes
}

// saysItsCost reports whether a text about a move owns up to any board or free choice that the move
// gives away. It plays the answers to find those.
func saysItsCost(text string, p rules.Position, c rules.Cell) bool {
	theirs := after(p, c)
	givesBoard := slices.ContainsFunc(theirs.Legal(), func(answer rules.Cell) bool {
		return after(theirs, answer).BoardOutcome(answer.Board()).Winner() == theirs.Turn()
	})
	saysBoard := regexp.MustCompile(`can (then )?win (a board|the)|bait`).MatchString(text)
	saysChoice := regexp.MustCompile(`has a free choice|win the round`).MatchString(text)
	return givesBoard == saysBoard && (saysChoice || !theirs.HasFreeChoice())
}

func TestEveryHintInUltimateSaysWhatItGivesAway(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 5))
	for _, s := range ultimateRounds(4) {
		for round := s.Match.Round; round.Played() > 0; {
			round = round.Upto(round.Played() - 1)
			s.Match.Opponent, s.Match.Round = 0, round
			batches := 5
			s.View.Hint = fake.Must(fake.Engine(rules.Ultimate).Hint(s.Position(), random, func() bool { batches--; return batches > 0 }))
			if said := say.Status(s).Detail; !saysItsCost(said, s.Position(), s.View.Hint.Cell) {
				t.Fatalf("%q, for\n%v", said, s.Position())
			}
		}
	}
}

func TestEveryVerdictInUltimateHasAReasonAndTheBetterMovesCost(t *testing.T) {
	if testing.Short() {
		t.Skip("it reviews a dozen rounds")
	}
	verdicts := 0
	for _, s := range ultimateRounds(12) {
		s = reviewed(s)
		for s.View.Back = range s.Match.Round.Played() {
			mistake, mistaken := s.Mistake()
			if !mistaken {
				continue
			}
			verdicts++
			said := say.Status(s).Detail
			allowed, rest, _ := strings.Cut(said, say.wouldHave(rules.Ultimate, mistake.Better))
			hasReason := allowed != "" || rest != "" && !strings.HasPrefix(rest, " But")
			if !hasReason || !saysItsCost(rest, s.BeforeLastMove(), mistake.Better.Cell) {
				t.Errorf("%q, for\n%v", said, s.Position())
			}
		}
	}
	if verdicts < 12 {
		t.Errorf("there were only %d verdicts", verdicts)
	}
}
