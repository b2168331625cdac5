// Package standin tells the page's scripts all that they know of Classic's first round,
// which they play until the wasm is up: see web/static/game. It is taken from the
// code that the wasm runs, and a browser test holds the two together.
package standin

import (
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/must"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules"
)

// Facts are the rules and the words, in one language. They are written out as JSON.
type Facts struct {
	Computer string `json:"computer"` // the opponent that the first screen offers
	Star     int    `json:"star"`     // that opponent's place among a card's stars
	Pause    int64  `json:"pause"`    // before its answer, in milliseconds

	Turns     []string                 `json:"turns"` // the mark of each move
	Lines     []lineFacts              `json:"lines"` // in the order of the board's strokes
	Places    map[string]string        `json:"places"`
	Opponents map[string]opponentFacts `json:"opponents"`
	Words     map[string]string        `json:"words"`
}

type lineFacts struct {
	Cells []string `json:"cells"`
	Sum   string   `json:"sum"`
}

type opponentFacts struct {
	Level   string                 `json:"level"`
	Caption string                 `json:"caption"`
	Swap    string                 `json:"swap"`
	Names   map[string]string      `json:"names"`    // by mark
	Played  map[string]string      `json:"played"`   // by mark, with a blank for the place
	Status  map[string]statusFacts `json:"statuses"` // by the status line's hook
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
		Computer:  match.DefaultLevel.String(),
		Star:      int(match.DefaultLevel - match.Easy),
		Pause:     play.AnswerPause.Milliseconds(),
		Places:    map[string]string{},
		Opponents: map[string]opponentFacts{},
		Words: map[string]string{
			"number": say.Say("tile.number", "number", "%s"), "oneStar": say.StarCount(1),
		},
	}
	for _, key := range []string{"tile.free", "tile.last", "tile.onLine", "site.stillLoading", "site.loadingMatch", "site.notStarted"} {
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
	for _, opponent := range match.Opponents() {
		s.Opponents[opponent.String()] = factsAgainst(say, opponent)
	}
	return s
}

func factsAgainst(say *words.Language, opponent match.Opponent) opponentFacts {
	m := match.Match{Pairing: match.Pairing{Opponent: opponent}}
	o := opponentFacts{Level: say.Level(opponent)}
	if opponent != match.Human && opponent != match.DefaultLevel {
		return o
	}
	if m.ForStar() {
		o.Caption = site.Caption(say, words.Scene{State: play.State{Match: m}, Star: match.StarOpen}, progress.Progress{})
	}
	o.Swap = say.LetStart(words.SceneOf(m))
	o.Names = map[string]string{}
	o.Played = map[string]string{}
	o.Status = map[string]statusFacts{}
	for _, mark := range []rules.Mark{rules.X, rules.O} {
		o.Names[mark.String()] = say.Name(words.SceneOf(m), mark)
		o.Played[mark.String()] = say.Played(words.SceneOf(m), mark, "%s")
	}
	// One round for each status.
	for _, moves := range []string{"", "a1", "a1a2b1b2c1", "a1a2b1b2c3c2", "a1b1c1b2a2c2b3a3c3"} {
		m.Round = must.Get(match.ParseRound(m.Game, "x", moves, ""))
		scene := words.SceneOf(m)
		if m.Beaten() {
			scene.Star, scene.Stars = match.StarEarned, 1
		}
		shown := say.Status(scene)
		o.Status[shown.State] = statusFacts{
			[2]string{shown.Headline, shown.HeadlineLength()}, [2]string{shown.Detail, shown.DetailLength()},
			string(scene.Mood()), string(scene.ComputersMood()),
		}
	}
	return o
}
