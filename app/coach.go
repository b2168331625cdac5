package app

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// coach is the switches that lay more on the board, and what they explain.
type coach struct {
	app.Compo
	page *page

	Game              rules.Game
	Outcomes, Numbers bool
	HeldX, HeldO      string // empty unless Numbers
}

func (p *page) coach() app.UI {
	t := &p.table
	c := &coach{page: p, Game: t.match.Game, Outcomes: t.settings.ShowOutcomes, Numbers: t.settings.ShowNumbers}
	if c.Numbers {
		c.HeldX, c.HeldO = t.holding(rules.X), t.holding(rules.O)
	}
	return c
}

func (c *coach) Render() app.UI {
	toggle := func(id, label string, on bool, flip func(*save.Settings)) app.UI {
		return button(id, func() { c.page.configure(flip) }).Class("switch").Aria("pressed", on).Text(label)
	}
	solvable := computer.Solvable(c.Game)
	return app.Div().Class("coach").Body(
		app.Div().Class("buttons").Body(
			when(solvable, func() app.UI {
				return toggle("outcomes", say.Coach.ShowOutcomes, c.Outcomes, func(s *save.Settings) { s.ShowOutcomes = !s.ShowOutcomes })
			}),
			toggle("numbers", say.Coach.ShowNumbers, c.Numbers, func(s *save.Settings) { s.ShowNumbers = !s.ShowNumbers }),
		),
		when(c.Numbers, func() app.UI {
			return app.Ul().Class("holdings").Body(
				app.Li().Body(badge(rules.X), app.Span().Text(c.HeldX)),
				app.Li().Body(badge(rules.O), app.Span().Text(c.HeldO)),
			)
		}),
		when(solvable && c.Outcomes, func() app.UI { return app.P().Class("note").Text(say.Coach.OutcomesKey) }),
	)
}

// holding lists a player's numbers, and their threats as sums.
func (t *table) holding(m rules.Mark) string {
	p := t.position()
	var numbers []string
	for _, n := range p.Numbers(m).Slice() {
		numbers = append(numbers, strconv.Itoa(n))
	}
	if numbers == nil {
		return fmt.Sprintf(say.Coach.HoldsNone, t.name(m))
	}
	sentences := []string{fmt.Sprintf(say.Coach.Holds, t.name(m), strings.Join(numbers, ", "))}
	for _, threat := range p.Threats(m) {
		sentences = append(sentences, fmt.Sprintf(say.Games[p.Game()].Threat, threat.Have[0], threat.Have[1], threat.Need))
	}
	return strings.Join(sentences, " ")
}
