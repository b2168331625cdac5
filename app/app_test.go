package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// tableAt returns an own match with the round that a link describes.
func tableAt(fragment string) *table {
	m := must(link.Parse(fragment))
	m.Shared, m.ComputerIsX = false, false
	return &table{match: m}
}

func TestStatusSaysWhatHappened(t *testing.T) {
	for fragment, want := range map[string]string{
		"moves=":                               "|Player 1 to move|Three in a line wins.",
		"vs=easy&moves=b2":                     "Player 1 took the centre.|Computer is thinking…|Three in a line wins.",
		"moves=a1b1b2c1c3":                     "Player 1 took the bottom right.|Player 1 wins!|2 + 5 + 8 = 15",
		"moves=b1b2c1c2a2b3a3c3a1":             "Player 1 took the top left.|Player 1 wins!|2 + 4 + 9 = 15 and 2 + 6 + 7 = 15",
		"moves=a1b1c1b2a2c2b3a3c3":             "Player 1 took the bottom right.|It’s a tie|Nobody got three that add up to 15.",
		"game=misere&moves=a1a2b1b2c1":         "Player 1 took the top right.|Player 2 wins!|Player 1 made a line, and loses: 2 + 6 + 7 = 15",
		"game=vanishing&moves=a1a2b1b2c3a3":    "Player 2 took the bottom left.|Player 1 to move|The faded X at the top left vanishes with this move.",
		"game=pick15&moves=a2":                 "Player 1 picked 9.|Player 2 to move|Hold three numbers that add up to 15.",
		"game=ultimate&moves=d4":               "Player 1 took d4.|Player 2 to move|Play in the top left board.",
		"game=ultimate&moves=d4c3g7c2g4c1g1":   "Player 1 took g1.|Player 2 to move|Play in any open board.",
		"game=vanishing&moves=" + hundredMoves: "Player 2 took the middle right.|It’s a tie|Nobody made a line in 100 moves.",
	} {
		table := tableAt(fragment)
		p := table.position()
		if got := table.lastMove(p) + "|" + table.headline(p) + "|" + table.detail(p); got != want {
			t.Errorf("%s:\n got %s\nwant %s", fragment, got, want)
		}
	}
}

var hundredMoves = strings.Repeat("a1b1c1c2c3b3a3a2", 13)[:200]

func TestEveryHintOfEveryGameHasASentence(t *testing.T) {
	for _, game := range rules.Games() {
		if !computer.Solvable(game) {
			continue
		}
		engine, table := computer.New(game, nil), &table{}
		seen := map[rules.Key]bool{}
		for queue := []rules.Position{game.Start(rules.X)}; len(queue) > 0; queue = queue[1:] {
			p := queue[0]
			if seen[p.Key()] || p.Legal() == nil {
				continue
			}
			seen[p.Key()] = true
			table.view.hint = must(engine.Hint(p, nil, nil))
			if got := table.detail(p); strings.Contains(got, "%") || !strings.Contains(got, longName(game, table.view.hint.Cell)) {
				t.Fatalf("%v, reason %d: %q", game, table.view.hint.Reason, got)
			}
			for _, c := range p.Legal() {
				queue = append(queue, must(p.Play(c)))
			}
		}
	}
}

func TestBadLinksNameTheirCause(t *testing.T) {
	for fragment, want := range map[string]string{
		"moves=b2b2":                            "Move 2, b2, is on a cell that is already taken.",
		"moves=b2d1":                            "Move 2, d1, is off the board.",
		"moves=b2z9":                            "Move 2, “z9”, is not a cell.",
		"moves=b%":                              "Move 1, “b%”, is not a cell.",
		"moves=a1a2b1b2c1c2":                    "Move 6, c2, comes after the game is over.",
		"game=ultimate&moves=d4i9":              "Move 2, i9, is not in the board that the move before it named.",
		"game=ultimate&moves=d4c3g7c2g4c1g1b2":  "Move 8, b2, is in a board that is closed.",
		"game=chess":                            "There is no game called “chess”.",
		"vs=call this number to claim a prize":  "There is no opponent called “call this number…”.",
		"first=%ff":                             "The first player must be x or o, not “\ufffd”.",
		"moves=a1&moves=b2":                     "The link has two different values for “moves”.",
		"moves=" + strings.Repeat("a1", 50_000): "The link has over 4,096 characters.",
	} {
		_, err := link.Parse(fragment)
		if got := linkFault(err); got != want {
			t.Errorf("%.40s: got %q, want %q", fragment, got, want)
		}
	}
}

func TestTunes(t *testing.T) {
	rises := func(fragment string) bool {
		notes := tune(tableAt(fragment).match)
		return slices.IsSorted(notes) && notes[0] < notes[len(notes)-1]
	}
	for fragment, want := range map[string]bool{
		"moves=a1b1c1a2b2c2b3a3c3":   true,  // a win on the last cell
		"moves=a1b1c1b2a2c2b3a3c3":   false, // a tie
		"vs=easy&moves=a1a2b1b2c3c2": false, // the computer's win
		"moves=a1a2b1b2c3c2":         true,
	} {
		if rises(fragment) != want {
			t.Errorf("%s: the tune is %v", fragment, tune(tableAt(fragment).match))
		}
	}
}

func TestReviewFindsTheMovesThatChangedTheResult(t *testing.T) {
	engine, m := computer.New(rules.Classic, nil), tableAt("moves=a1b1c3b2").match
	var got []string
	for i, c := range m.Round.Moves() {
		got = append(got, slip(engine.Values(m.PositionAfter(i)), c))
	}
	if want := []string{"", "turned a tie into a loss", "turned a win into a tie", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHoldingListsNumbersAndThreats(t *testing.T) {
	if got, want := tableAt("moves=a1b1b2").holding(rules.X), "Player 1 holds 2, 5. 2 + 5 needs 8."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestScoreBoardShowsNamesAsText(t *testing.T) {
	html := app.HTMLString(&ScoreBoard{NameX: `"><img src=x>`})
	if strings.Contains(html, "<img") || !strings.Contains(html, "&lt;img") || !strings.Contains(html, "Player 2") {
		t.Error(html)
	}
}

func TestOnlyRightToLeftNamesAreIsolated(t *testing.T) {
	table := &table{match: match.Match{}}
	table.settings.NameX, table.settings.NameO = "Zoë", "שרה"
	if x, o := table.name(rules.X), table.name(rules.O); x != "Zoë" || o != "\u2068שרה\u2069" {
		t.Errorf("got %+q and %+q", x, o)
	}
}

func TestStylesheetStaysInsideTheComponents(t *testing.T) {
	for line := range strings.Lines(Stylesheet()) {
		selector, _, isRule := strings.Cut(strings.TrimSpace(line), "{")
		if isRule && !strings.Contains(selector, ".ttt-") && !strings.HasPrefix(selector, ":root") && selector[0] != '@' {
			t.Errorf("%s could match the page around a game", selector)
		}
	}
}
