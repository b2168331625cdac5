package words

import (
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// reviewed returns a scene with its review open and done, at the move that its verdict is about.
func reviewed(s play.Scene) play.Scene {
	m := s.Match
	s.Review = fake.Must(computer.NewReview(m.PositionAfter(0), m.Round.Moves()))
	for !s.Review.Done() {
		s.Review = fake.Must(fake.Engine(m.Game).Advance(s.Review, nil))
	}
	s.View = play.View{Reviewing: true}
	if turning, found := s.KeyMistake(); found {
		s.View.Back = m.Round.Played() - turning.Move
	}
	return s
}

func said(s play.Scene) string {
	status := say.Status(s)
	return status.Headline + "|" + status.Detail
}

func TestTheReviewSpeaksFromThePlayersSide(t *testing.T) {
	const lostAt5, wonAt4 = "moves=b2b1b3c2a2c1a1c3", "moves=c3b2b3b1a3"
	for fragment, want := range map[string]string{
		lostAt5:                    "Move 5 lost the round|That lets O set up two ways to win. Taking a3 would have made two ways to win.",
		"vs=easy&" + lostAt5:       "Move 5 cost you the round|That lets O set up two ways to win. Taking a3 would have made two ways to win.",
		"vs=easy&" + wonAt4:        "Move 4 gave you the win|X can win with a3. Taking a3 would have blocked the win.",
		"you=x&" + wonAt4:          "Move 4 gave you the win|X can win with a3. Taking a3 would have blocked the win.",
		"vs=easy&you=x&" + wonAt4:  "The computer lost at move 4|X can win with a3. Taking a3 would have blocked the win.",
		"game=pick15&" + wonAt4:    "Move 4 lost the round|X can win with 4. Taking 4 would have blocked the win.",
		"moves=b2a1c3a3a2c2b1b3c1": "It’s a tie!|Nobody made a mistake",

		"vs=easy&moves=b2b1b3a1c1a3a2c2c3":        "Move 3 let your win slip|That lets O escape with a tie. Taking a1 would have forced a win.",
		"game=vanishing&first=o&moves=a2a1b2b1c2": "It was a forced win from the start|O can win with c2. Taking c2 would have held out longest.",
	} {
		if got := said(reviewed(sceneOf(fragment))); got != want {
			t.Errorf("%s:\n got %s\nwant %s", fragment, got, want)
		}
	}
}

func TestOnlyWhatIsEstimatedSaysProbably(t *testing.T) {
	counts := map[bool]int{}
	for _, moves := range []string{
		"e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4a5",
		"i3i9g9a9a8a6a7b2e4e1e3d7a2c6i8i4h3f7g3c7g5b6d9b8e5e6d8a3f9h7d3c1",
	} {
		s := reviewed(sceneOf("game=ultimate&moves=" + moves))
		for s.View.Back = range s.Match.Round.Played() {
			prospect, _ := s.Review.Prospect(s.Shown())
			text, proved := say.prospect(s, s.Shown()), prospect.Proved
			if mistake, mistaken := s.Mistake(); mistaken {
				text, proved = say.Status(s).Headline, mistake.Proved
				counts[proved]++
			}
			if strings.Contains(text, "probably") == proved {
				t.Errorf("after %d moves: %s", s.Shown(), text)
			}
		}
	}
	if counts[true] == 0 || counts[false] == 0 {
		t.Errorf("the round has %d proved mistakes and %d estimated", counts[true], counts[false])
	}
}

func TestASmallDropIsNotSaidToHaveLostTheRound(t *testing.T) {
	s := sceneOf("game=ultimate&moves=e5")
	if got := say.Mistake(s, computer.Mistake{Move: 1, Slight: true}); got != "Move 1 probably hurt most" {
		t.Errorf("got %s", got)
	}
}

func TestAWinThrownAwayForALossIsMoreThanASlip(t *testing.T) {
	s := reviewed(sceneOf("vs=easy&game=vanishing&moves=b1a1c1b2a2c3"))
	for move, want := range map[int]string{3: "Move 3 was your mistake", 4: "Move 4 let you off the hook"} {
		mistake, _ := s.Review.Mistake(move)
		if got := say.Mistake(s, mistake); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAMoveSaysHowTheRoundStoodAndTheChartIsSaid(t *testing.T) {
	s := reviewed(sceneOf("vs=easy&moves=a1a2b1b2c1"))
	s.View.Back = 2
	if got := said(s); got != "Move 3 of 5|X threatens to win with c1. You could force a win" {
		t.Errorf("got %s", got)
	}
	if got := say.Chart(s); got != "Chart of who was ahead during the round. At the start: It could still be a tie. After move 2: You could force a win. You win!" {
		t.Errorf("got %s", got)
	}
}

func TestOnlyTheSideToMoveIsSaidToBeAbleToWin(t *testing.T) {
	for fragment, want := range map[string]string{
		"moves=c1a3b2a1b1c2a2b3":     "O threatens to win with c3.",
		"moves=b1b2c2a2c1a1":         "X can win with c3.",
		"moves=a1b1b2c3a2":           "X has 2 ways to win: c2 and a3.",
		"game=misere&moves=a1a2b1b2": "Not safe for X: c1. Not safe for O: c2.",
	} {
		if got := say.threats(sceneOf(fragment).Position()); got != want {
			t.Errorf("%s: got %q, want %q", fragment, got, want)
		}
	}
}

func TestHelpOnTheComputersTurnNamesTheSide(t *testing.T) {
	for _, moves := range []string{"a1a2b1b2c1", "a1a2b1b2"} {
		s := sceneOf("vs=easy&moves=" + moves)
		s.View = play.View{Reviewing: true, Back: len(moves)/2 - 1}
		s.View.Hint, _ = fake.Engine(rules.Classic).Hint(s.Position(), nil, nil)
		if got := say.Status(s).Detail; got != "It was the computer’s turn. Taking b2 was good enough for a tie." {
			t.Errorf("%s: got %s", moves, got)
		}
	}
	if got := say.Value(computer.Value{Result: computer.Loss, Moves: 6}, rules.O); got != "X wins\nin 3" {
		t.Errorf("got %q", got)
	}
}
