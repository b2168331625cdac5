package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
)

// The computer's levels are drawn as a chick, a fox and a dragon, so that a child who cannot read
// can rank them. Each is SVG on a 48×48 grid, and all have their eyes in the same place.
var characters = map[match.Opponent]string{
	match.Easy: `<path fill="#ffd84a" d="M22 13q-4-5 0-6 2 1 2 4 2-5 6-3-1 4-4 5a14.5 14.5 0 1 1-4 0z"/>` +
		`<path fill="#fff" d="m9 33 5 4 5-2 5 4 5-4 5 2 5-4q-1 12-15 12T9 33z"/><path fill="#ff8a2b" d="m20.5 29 3.5-2 3.5 2-3.5 4z"/>`,
	match.Medium: `<path fill="#f5853a" d="M6 4q8 1 12 8h12q4-7 12-8 2 10-1 16l5 9q-9 15-22 15T2 29l5-9Q4 14 6 4z"/>` +
		`<path fill="#fff4e4" d="M2 29q15-3 22 3 7-6 22-3-9 15-22 15T2 29zM10 9l4 4-4 3zm28 0-4 4 4 3z"/><path fill="#33251c" d="M21.5 31h5L24 34z"/>` +
		`<path class="line" d="m14 18 6 1.5m8-.5q3-3.5 6.5-1.5"/>`,
	match.Expert: `<path fill="#e5484d" d="M9 17 1 14l3 8-3 7 8 1zm30 0 8-3-3 8 3 7-8 1zM20 10l4-7 4 7z"/>` +
		`<path fill="#fff4e4" d="M11 15Q5 9 7 1q4 7 11 9zm26 0q6-6 4-14-4 7-11 9z"/>` +
		`<path fill="#a583f2" d="M24 9q16 0 16 15l2 11q0 11-18 11T6 35l2-11Q8 9 24 9z"/>` +
		`<path fill="#fff" d="m12 35 2 7 3-5zm24 0-2 7-3-5z"/><path class="line" d="m13 17.5 8 3.5m14-3.5-8 3.5M20.5 31h1m5 0h1"/>`,
}

// An Expression is how a character looks. It is also the class by which the stylesheet animates it.
type Expression string

const (
	Calm     Expression = "calm"
	Thinking Expression = "thinking"
	Pleased  Expression = "won"
	Beaten   Expression = "lost"
)

var expressions = map[Expression]string{
	Calm: `<path class="eyes" d="M17.5 24v1m13-1v1"/><path class="mouth" d="M19 37q6 3.5 11-1.5"/>`,
	Thinking: `<path class="eyes" d="M19 22.5v.5m13-.5v.5"/><path class="mouth" d="m21 38.5 6-1"/>` +
		`<rect fill="#fff" stroke-width="1" x="-6" y="1" width="22" height="11" rx="5.5"/><path class="thought" d="M-.5 6.5h0m5.5 0h0m5.5 0h0"/>`,
	Pleased: `<path d="M14 26q3.5-5 7 0m6 0q3.5-5 7 0"/><path class="mouth" fill="#33251c" d="M18.5 36h11q-1 6-5.5 6t-5.5-6z"/>`,
	Beaten: `<path d="m14.5 22 5 2.5-5 2.5m19-5-5 2.5 5 2.5"/><path class="mouth" d="M19.5 40q4.5-4 9 0"/>` +
		`<path fill="#63b8ff" d="M36 26q6 8 0 8.5-6-.5 0-8.5z"/>`,
}

// Face draws a level of the computer.
func Face(o match.Opponent, e Expression) app.UI {
	return Portrait(o.String()+" "+string(e), characters[o]+"<g>"+expressions[e]+"</g>")
}

// Portrait draws any opponent, from SVG on a 48×48 grid.
func Portrait(class, drawing string) app.UI {
	return app.Raw(`<svg class="ttt-face ` + class + `" viewBox="0 0 48 48" aria-hidden="true">` + drawing + `</svg>`)
}
