package app

import (
	_ "embed"
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

//go:embed page.css
var pageCSS string

// A Shell is what this project's site shows before its wasm runs. Its content is
// made for package web of the same version, and is no stable format.
type Shell struct {
	Body    string // the HTML of a first visit
	CSS     string
	StandIn string     // JSON: the rules and words that the page's scripts need
	Words   words.Site // for the document around the body
}

// Prerender renders the site from the same components that [Run] mounts.
func Prerender(version string) Shell {
	return Shell{
		Body:    app.HTMLString(&page{version: version}),
		CSS:     componentsCSS + pageCSS,
		StandIn: string(must(json.Marshal(newStandIn()))),
		Words:   say.Site,
	}
}

// standIn is all that the script knows of one Classic round for two. Each value
// is taken from the code that the wasm runs, so the two cannot drift apart.
type standIn struct {
	KeyPrefix string                          `json:"keyPrefix"`
	Turns     []string                        `json:"turns"` // the mark of each move
	Lines     []standInLine                   `json:"lines"` // in the order of the board's strokes
	Moves     map[string]map[string][2]string `json:"moves"` // by cell and mark: the tile's label, and the announcement
	Headlines map[string]string               `json:"headlines"`
	Computer  string                          `json:"computer"` // the opponent that the first screen offers
	Words     map[string]string               `json:"words"`
}

type standInLine struct {
	Cells []string `json:"cells"`
	Sum   string   `json:"sum"`
}

func newStandIn() standIn {
	var t table
	s := standIn{
		KeyPrefix: keyPrefix,
		Moves:     map[string]map[string][2]string{},
		Headlines: map[string]string{rules.Tie.String(): say.Status.Tie},
		Computer:  offered.String(),
		Words: map[string]string{
			"goal": guidance(rules.Position{}), "noLine": say.Status.NoLine, "and": say.Status.And,
			"loading": say.Site.Loading, "stillLoading": say.Site.StillLoading, "loadingMatch": say.Site.LoadingMatch,
			"unsupported": say.Site.Unsupported, "notLoaded": say.Site.NotLoaded, "crashed": say.Site.Crashed,
			"notStarted": say.Site.NotStarted, "retry": say.Site.Retry,
		},
	}
	for n := range rules.Classic.MaxMoves() {
		s.Turns = append(s.Turns, t.match.Round.Mover(n).String())
	}
	for _, line := range rules.AllNumbers.Lines() {
		entry := standInLine{Sum: line.String()}
		for _, c := range cellsOf(line) {
			entry.Cells = append(entry.Cells, c.String())
		}
		s.Lines = append(s.Lines, entry)
	}
	for _, c := range t.position().Legal() {
		s.Moves[c.String()] = map[string][2]string{}
		for _, m := range []rules.Mark{rules.X, rules.O} {
			s.Moves[c.String()][m.String()] = [2]string{(&Tile{Cell: c, Mark: m}).label(), t.played(m, c)}
		}
	}
	for _, won := range []rules.Outcome{rules.XWon, rules.OWon} {
		m := won.Winner()
		s.Headlines[m.String()] = t.headline(rules.Classic.Start(m))
		s.Headlines[won.String()] = t.wins(m)
	}
	return s
}
