package app

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Shell is what this project's site shows before its wasm runs, in one language.
// Its content is made for package web of the same version, and is no stable format.
type Shell struct {
	Body     string // the HTML of a first visit
	CSS      string
	StandIn  string     // JSON: the rules and words that the page's scripts need
	Answers  string     // JSON: the computer's choices, for the same scripts
	Language string     // the language's file, unless the wasm holds it
	Words    words.Site // for the document around the body
}

// Prerender returns the English one of [Shells].
func Prerender(version string) Shell { return Shells(version)[0] }

// Shells renders the site in each language, from the components that [Run] mounts.
func Shells(version string) []Shell {
	var shells []Shell
	css, answers := Stylesheet()+joinStyles("css/site"), string(must(json.Marshal(defaultAnswers())))
	for _, tag := range words.Tags() {
		language := must(LanguageOf(tag))
		shells = append(shells, Shell{
			Body: app.HTMLString(&page{version: version, language: language.get()}), CSS: css,
			StandIn: string(must(json.Marshal(newStandIn(language.get())))), Answers: answers,
			Language: ui.TextIf(tag != words.EnglishTag, string(must(words.File(tag)))),
			Words:    language.get().Site(),
		})
	}
	return shells
}

// standIn is all that the page's script knows of Classic's first round. It is taken
// from the code that the wasm runs, and a browser test holds the two together.
type standIn struct {
	KeyPrefix string `json:"keyPrefix"`
	Computer  string `json:"computer"` // the opponent that the first screen offers
	Star      int    `json:"star"`     // that opponent's place among a card's stars
	Pause     int64  `json:"pause"`    // before its answer, in milliseconds

	Turns     []string                   `json:"turns"` // the mark of each move
	Lines     []standInLine              `json:"lines"` // in the order of the board's strokes
	Places    map[string]string          `json:"places"`
	Opponents map[string]standInOpponent `json:"opponents"`
	Words     map[string]string          `json:"words"`
}

type standInLine struct {
	Cells []string `json:"cells"`
	Sum   string   `json:"sum"`
}

type standInOpponent struct {
	Level   string                   `json:"level"`
	Caption string                   `json:"caption"`
	Names   map[string]string        `json:"names"`    // by mark
	Played  map[string]string        `json:"played"`   // by mark, with a blank for the place
	Status  map[string]standInStatus `json:"statuses"` // by the status line's hook
}

type standInStatus struct {
	Headline [2]string `json:"headline"` // the text, and its length for the stylesheet
	Detail   [2]string `json:"detail"`
	Mood     string    `json:"mood,omitempty"`
}

func newStandIn(say *words.Language) standIn {
	s := standIn{
		KeyPrefix: keyPrefix, Computer: match.DefaultLevel.String(), Star: int(match.DefaultLevel - match.Easy), Pause: play.AnswerPause.Milliseconds(),
		Places: map[string]string{}, Opponents: map[string]standInOpponent{},
		Words: map[string]string{
			"number": say.Say("tile.number", "number", "%s"), "loading": say.Say("site.loading", "percent", "%s"),
		},
	}
	for _, key := range []string{
		"tile.free", "tile.last", "tile.onLine", "site.title", "site.stillLoading", "site.loadingMatch", "site.notStarted",
		"site.notLoaded", "site.noWasm", "site.fromFile", "site.unsupported", "site.crashed", "site.retry",
	} {
		_, name, _ := strings.Cut(key, ".")
		s.Words[name] = say.Say(key)
	}
	for c := range rules.Cell(9) {
		s.Turns = append(s.Turns, match.Round{}.Mover(int(c)).String())
		s.Places[c.String()] = say.Say("place." + c.String())
	}
	for _, line := range rules.AllNumbers.Lines() {
		entry := standInLine{Sum: line.String()}
		for _, c := range games.CellsOf(line) {
			entry.Cells = append(entry.Cells, c.String())
		}
		s.Lines = append(s.Lines, entry)
	}
	for _, opponent := range match.Opponents() {
		s.Opponents[opponent.String()] = newStandInOpponent(say, opponent)
	}
	return s
}

func newStandInOpponent(say *words.Language, opponent match.Opponent) standInOpponent {
	m := match.Match{Pairing: match.Pairing{Opponent: opponent}}
	o := standInOpponent{Level: say.Level(opponent)}
	if opponent != match.Human && opponent != match.DefaultLevel {
		return o
	}
	o.Caption, o.Names, o.Played, o.Status = site.Caption(say, m, match.StarOpen), map[string]string{}, map[string]string{}, map[string]standInStatus{}
	for _, mark := range []rules.Mark{rules.X, rules.O} {
		o.Names[mark.String()] = say.Name(words.SceneOf(m), mark)
		o.Played[mark.String()] = say.Played(words.SceneOf(m), mark, "%s")
	}
	// One round for each status.
	for _, moves := range []string{"", "a1", "a1a2b1b2c1", "a1a2b1b2c3c2", "a1b1c1b2a2c2b3a3c3"} {
		m.Round = must(match.ParseRound(m.Game, "x", moves, ""))
		scene := words.SceneOf(m)
		if m.Beaten() {
			scene.Star = match.StarEarned
		}
		shown := say.Status(scene)
		o.Status[shown.State] = standInStatus{
			[2]string{shown.Headline, shown.HeadlineLength()}, [2]string{shown.Detail, shown.DetailLength()}, string(scene.Mood()),
		}
	}
	return o
}

// defaultAnswers is every move that the default level may make as O, by the
// moves of each position that it can meet. A position is its marks in reading order
// as a number in base 3, and a set of moves has a bit for each cell. To save
// bytes, each position is written as its distance from the one before.
func defaultAnswers() (table []int) {
	engine, choices := computer.New(rules.Classic, nil), map[int]int{}
	var walk func(p rules.Position)
	walk = func(p rules.Position) {
		moves, key := p.Legal(), 0
		for c := range rules.Cell(9) {
			key = 3*key + int(p.At(c))
		}
		if p.Turn() == rules.O {
			moves = engine.Choices(p, computer.Level(match.DefaultLevel))
			if choices[key] != 0 {
				return
			}
			for _, c := range moves {
				choices[key] |= 1 << c
			}
		}
		for _, c := range moves {
			walk(must(p.Play(c)))
		}
	}
	walk(rules.Position{})
	before := 0
	for _, key := range slices.Sorted(maps.Keys(choices)) {
		table, before = append(table, key-before, choices[key]), key
	}
	return table
}
