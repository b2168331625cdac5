// Package standin tells the page's scripts all that they know of Classic's first round,
// which they play until the wasm is up: see web/static/game/standin. It is taken from the
// code that the wasm runs, and a browser test holds the two together.
package standin

import (
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// Facts are the rules and the words, in one language. They are written out as JSON.
type Facts struct {
	Pause int64 `json:"pause"` // before the computer's answer, in milliseconds

	Turns     []string                 `json:"turns"` // the mark of each move
	Lines     []lineFacts              `json:"lines"` // in the order of the board's strokes
	Places    map[string]string        `json:"places"`
	Opponents map[string]opponentFacts `json:"opponents"`
	Words     map[string]string        `json:"words"`
	Stars     []string                 `json:"stars"` // the news of the first star, and of the second
}

type lineFacts struct {
	Cells []string `json:"cells"`
	Sum   string   `json:"sum"`
}

type opponentFacts struct {
	Names  map[string]string      `json:"names"`    // by mark
	Played map[string]string      `json:"played"`   // by mark, with a blank for the place
	Status map[string]statusFacts `json:"statuses"` // by the status line's hook
}

type statusFacts struct {
	Headline [2]string `json:"headline"` // the text, and its length for the stylesheet
	Detail   [2]string `json:"detail"`
	Mood     string    `json:"mood,omitempty"`
	Computer string    `json:"computer,omitempty"` // its mood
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
	// One round for each status.
	for _, moves := range []string{"", "a1", "a1a2b1b2c1", "a1a2b1b2c3c2", "a1b1c1b2a2c2b3a3c3"} {
		m.Round, _ = match.ParseRound(m.Game, "x", moves, "") // The moves are legal.
		scene := words.SceneOf(m)
		shown := say.Status(scene)
		o.Status[shown.State] = statusFacts{
			[2]string{shown.Headline, shown.HeadlineLength()}, [2]string{shown.Detail, shown.DetailLength()},
			string(scene.Mood()), string(scene.ComputersMood()),
		}
	}
	return o
}
