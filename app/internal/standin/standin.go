// Package standin prepares the data for the stand-in: the JavaScript in web/static/game/standin
// that plays Classic's first round until the wasm arrives. The rules, words and moves all come from
// the Go code, and a browser test checks that the two play alike. Start with standin.go.
package standin

import (
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// Facts are the rules and the words that the stand-in needs, in one language. They go into the page
// as JSON.
type Facts struct {
	Pause int64 `json:"pause"` // Pause is the wait before the computer's answer, in milliseconds.

	Turns     []string                 `json:"turns"` // Turns says whose each of the nine moves is.
	Lines     []lineFacts              `json:"lines"` // Lines is in the same order as the strokes on the board.
	Places    map[string]string        `json:"places"`
	Opponents map[string]opponentFacts `json:"opponents"`
	Words     map[string]string        `json:"words"`
	Stars     []string                 `json:"stars"` // Stars announces the first star, and the second.
}

type lineFacts struct {
	Cells []string `json:"cells"`
	Sum   string   `json:"sum"`
}

type opponentFacts struct {
	// Names is keyed by "x" and "o".
	Names map[string]string `json:"names"`

	// Played announces a move of "x" or "o". It has a %s for the place.
	Played map[string]string `json:"played"`

	// Status is keyed by the value of the attribute data-status.
	Status map[string]statusFacts `json:"statuses"`
}

type statusFacts struct {
	// Headline and Detail each hold the text, and then its length class for the stylesheet.
	Headline [2]string `json:"headline"`

	Detail [2]string `json:"detail"`
	Mood   string    `json:"mood,omitempty"`

	// Computer is the computer's mood.
	Computer string `json:"computer,omitempty"`
}

// In returns the facts in a language.
func In(say *words.Language) Facts {
	s := Facts{
		Pause:     play.AnswerPause.Milliseconds(),
		Places:    map[string]string{},
		Opponents: map[string]opponentFacts{},
		Words:     map[string]string{"number": say.Say("tile.number", "number", "%s")},
	}
	for _, key := range []string{"tile.free", "tile.last", "tile.onLine", "guide.alone", "played.none", "site.stillLoading", "site.loadingMatch", "site.notStarted"} {
		_, name, _ := strings.Cut(key, ".")
		s.Words[name] = say.Say(key)
	}
	for c := range rules.Cell(9) {
		s.Turns = append(s.Turns, match.Round{}.Mover(int(c)).String())
		s.Places[c.String()] = say.Say("place." + c.String())
	}
	for _, line := range rules.AllNumbers.Lines() {
		entry := lineFacts{Sum: words.Sum(rules.Classic, line)}
		for _, c := range games.CellsOf(line) {
			entry.Cells = append(entry.Cells, c.String())
		}
		s.Lines = append(s.Lines, entry)
	}
	s.Opponents[match.Human.String()] = factsAgainst(say, match.Human)
	for i, level := range levels {
		s.Opponents[level.String()] = factsAgainst(say, level)
		s.Stars = append(s.Stars, say.StarEarned(i+1))
	}
	return s
}

func factsAgainst(say *words.Language, opponent match.Opponent) opponentFacts {
	m := match.Match{Pairing: match.Pairing{Opponent: opponent}}
	o := opponentFacts{Names: map[string]string{}, Played: map[string]string{}, Status: map[string]statusFacts{}}
	for _, mark := range []rules.Mark{rules.X, rules.O} {
		o.Names[mark.String()] = say.Name(words.SceneOf(m), mark)
		o.Played[mark.String()] = say.Played(words.SceneOf(m), mark, "%s")
	}
	// These five rounds cover every status: X to move, O to move, X won, O won and a tie.
	for _, moves := range []string{"", "a1", "a1a2b1b2c1", "a1a2b1b2c3c2", "a1b1c1b2a2c2b3a3c3"} {
		// There is no error, because the moves are legal.
		m.Round, _ = match.ParseRound(m.Game, "x", moves, "")
		scene := words.SceneOf(m)
		shown := say.Status(scene)
		o.Status[shown.State] = statusFacts{
			[2]string{shown.Headline, shown.HeadlineLength()}, [2]string{shown.Detail, shown.DetailLength()},
			string(scene.Mood()), string(scene.ComputersMood()),
		}
	}
	return o
}
