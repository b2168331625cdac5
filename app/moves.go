package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// moveList lists the round's moves, each a way back to its position.
func (t *table) moveList() app.UI {
	round, p := t.match.Round, t.match.PositionAfter(0)
	review := t.engine != nil && t.match.Over()
	items := []app.UI{&moveItem{table: t, Text: say.Play.Start, Shown: t.shown() == 0}}
	for i, c := range round.Moves() {
		item := &moveItem{
			table: t, Number: i + 1, Mark: round.Mover(i), Name: t.name(round.Mover(i)),
			Text: shortName(p.Game(), c), Shown: t.shown() == i+1,
		}
		if review {
			item.Slip = slip(t.engine.Values(p), c)
			p, _ = p.Play(c)
		}
		items = append(items, item)
	}
	return app.Div().Class("moves").DataSet("over", flag(t.match.Over())).Body(
		app.Ol().Aria("label", say.Play.Moves).Body(items...),
	)
}

// slip says how a move changed the result of best play, or "" if it did not.
func slip(values map[rules.Cell]computer.Value, played rules.Cell) string {
	var best computer.Result
	for _, v := range values {
		best = max(best, v.Result)
	}
	return say.Coach.Slips[[2]computer.Result{best, values[played].Result}]
}

// A moveItem is one move of the list. Number 0 is the start.
type moveItem struct {
	app.Compo
	table *table

	Number           int
	Mark             rules.Mark
	Name, Text, Slip string
	Shown            bool
}

func (m *moveItem) Render() app.UI {
	move := button("view", func() { m.table.lookAt(m.Number) }).Aria("current", flag(m.Shown))
	if m.Number == 0 {
		return app.Li().Body(move.Text(m.Text))
	}
	return app.Li().DataSet("slip", flag(m.Slip != "")).Body(
		move.Aria("label", fmt.Sprintf(say.Play.Move, m.Number, m.Name, m.Text)).Body(badge(m.Mark), app.Span().Text(m.Text)),
		when(m.Slip != "", func() app.UI {
			label := fmt.Sprintf(say.Coach.BetterLabel, m.Number, m.Slip)
			return button("better", m.showBetter).Aria("label", label).Title(label).Text(say.Coach.Better)
		}),
	)
}

func (m *moveItem) showBetter() {
	m.table.lookAt(m.Number - 1)
	m.table.hint()
	m.table.scrollToBoard()
}
