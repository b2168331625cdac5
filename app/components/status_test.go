package components

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

func TestAStatusSaysWhatItsPositionMeans(t *testing.T) {
	const xWins, tie = "a1a2b1b2c1", "a1b1c1b2a2c2b3a3c3"
	for _, tc := range []struct {
		status *Status
		want   []string
	}{
		{&Status{}, []string{`data-status="x"`, "Player 1’s turn"}},
		{&Status{Position: rules.Classic.Start(rules.O), NameO: "<b>"}, []string{`data-status="o"`, "&lt;b&gt;’s turn"}},
		{&Status{Position: after(rules.Classic, "b2"), NameX: "Ada"}, []string{"Ada chose: centre.", "Player 2’s turn"}},
		{&Status{Position: after(rules.Classic, xWins)}, []string{`data-status="x-won"`, "Player 1 wins!", "three in a row"}},
		{&Status{Position: after(rules.Misere, xWins)}, []string{`data-status="o-won"`, "Player 2 wins!"}},
		{&Status{Position: after(rules.Classic, tie)}, []string{`data-status="tie"`, "Nobody got three"}},
		{&Status{Position: after(rules.Classic, xWins), ComputerPlays: rules.O}, []string{"You win!"}},
		{&Status{Position: after(rules.Classic, xWins), ComputerPlays: rules.X}, []string{"computer wins"}},
		{&Status{Position: after(rules.Ultimate, "e5"), ComputerPlays: rules.X}, []string{"Your turn", "Play in the centre board"}},
	} {
		for _, want := range tc.want {
			if html := render(tc.status); !strings.Contains(html, want) {
				t.Errorf("want %q in %s", want, html)
			}
		}
	}
}

// A Game says more after a win, so only its headline is compared there.
func TestAStatusAgreesWithAGame(t *testing.T) {
	say, random := Language{}.get(), rand.New(rand.NewPCG(1, 5))
	for round := range 100 {
		m := match.Match{Pairing: match.Pairing{Game: rules.Games()[round%5], Opponent: match.Opponent(round % 2)}}
		players := play.SceneOf(m)
		for !m.Over() {
			legal := m.Position().Legal()
			m.Round = fake.Must(match.NewRound(m.Game, rules.X, append(m.Round.Moves(), legal[random.IntN(len(legal))]), nil))
			got, want := say.StatusOf(m.Position(), players), say.Status(play.SceneOf(m))
			saysMore := m.Over() || m.Round.Played() >= 90
			if got.State != want.State || got.Headline != want.Headline || !saysMore && got.Detail != want.Detail || !strings.HasPrefix(want.Played, got.Played) {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
	}
}
