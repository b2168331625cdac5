package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// takeOver ends the stand-in, and carries over its moves, choices and focus. It
// runs in the same task as the first render, so no tap can fall between them.
func (p *page) takeOver() {
	early := app.Window().Call("handOver")
	text := func(name string) string { return browser.Text(early.Get(name)) }
	p.focus = text("focus")

	state, changed := p.store.State(), false
	// Another tab may have begun this match meanwhile, and then it is not ours to play.
	if m := state.MatchOf(match.Pairing{}); m == (match.Match{}) {
		moves, _ := rules.ParseMoves(text("moves"))
		for _, c := range moves {
			m = m.Play(m.Round.Played(), c)
		}
		state, changed = state.With(m), len(moves) > 0
	}
	if game, err := rules.ParseGame(text("game")); err == nil {
		state.Pairing.Game, changed, p.arrival = game, true, browser.Address{}
	}
	if opponent, ok := match.ParseOpponent(text("vs")); ok {
		state.Pairing.Opponent, changed, p.arrival = opponent, true, browser.Address{}
	}
	if changed {
		p.save(state)
	}
	early.Call("forget")
	p.table.show(state.Match())
}

// restoreFocus is needed because go-app replaces the pre-rendered page.
func (p *page) restoreFocus() {
	if p.focus == "" {
		return
	}
	holder := browser.Document().Call("querySelector", p.focus)
	if !holder.Truthy() {
		holder = p.table.tabStop()
	}
	holder.Call("focus", map[string]any{"preventScroll": true})
}
