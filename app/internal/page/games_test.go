package page

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func TestEveryGameIsWhole(t *testing.T) {
	for _, g := range rules.Games() {
		t.Run(g.String(), func(t *testing.T) {
			checkTraits(t, g)
			checkWords(t, g)
		})
	}
}

func checkTraits(t *testing.T, g rules.Game) {
	if pictures[g] == "" {
		t.Error("it has no picture in app/internal/page/pictures.go")
	}
	if want := bestPlayTies(g); g.BestPlayTies() != want {
		t.Errorf("BestPlayTies must be %v, going by the solver", want)
	}
	if want := lineLoses(g); g.LineLoses() != want {
		t.Errorf("LineLoses must be %v, going by the rules", want)
	}
}

func bestPlayTies(g rules.Game) bool {
	if !computer.Solvable(g) {
		return false
	}
	best, err := computer.New(g, nil).Hint(g.Start(rules.X), nil, nil)
	return err == nil && best.Value.Result == computer.Tie
}

// lineLoses reports whether making a line loses a game. It finds out by playing at random until a
// round has a winner.
func lineLoses(g rules.Game) bool {
	random, p := rand.New(rand.NewPCG(1, 5)), g.Start(rules.X)
	for p.Outcome().Winner() == rules.Nobody {
		if p.Outcome() == rules.Tie {
			p = g.Start(rules.X)
		}
		p, _ = p.Play(p.Legal()[random.IntN(len(p.Legal()))])
	}
	return p.Outcome().Winner() == p.Turn()
}

func checkWords(t *testing.T, g rules.Game) {
	topics := []string{"game", "goal", "brief", "rules", "tied"}
	if !lineLoses(g) {
		topics = append(topics, "line")
	}
	for _, tag := range words.Tags() {
		file, _ := words.File(tag)
		var missing []string
		for _, topic := range topics {
			if key := topic + "." + g.String(); !strings.Contains(string(file), `"`+key+`":`) {
				missing = append(missing, key)
			}
		}
		if missing != nil {
			t.Errorf("app/internal/words/languages/%s.json lacks %q", tag, missing)
		}
	}
}
