package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// review steps through a round's moves, and names the one that decided it.
type review struct {
	app.Compo
	Words *words.Language

	Game         rules.Game
	Round        match.Round
	NameX, NameO string
	Shown        int
	Deciding     int // the number of that move, if there is one
	Verdict      string
	Note         string
	Retry        string // the label for playing the better move, if that can be done

	view         func(move int)
	retry, close func()
}

func (p *page) review(scene words.Scene) app.UI {
	say, t := p.say(), &p.visit.Table
	r := &review{
		Words: say, Game: scene.Match.Game, Round: scene.Match.Round, Shown: scene.Shown(), Verdict: say.Verdict(scene.State),
		NameX: say.Name(scene, rules.X), NameO: say.Name(scene, rules.O),
		view: t.ViewMove, retry: t.TryOut, close: t.ToggleReview,
	}
	switch {
	case scene.Overtaken:
		r.Note = say.Say("review.overtaken")
	case !scene.Match.HasFriend() && !scene.Match.Over():
		r.Note = say.Say("review.replaces")
	}
	if deciding, found := scene.Deciding(); found {
		r.Deciding = deciding.Move
	}
	if mistake, shown := scene.Mistake(); shown {
		r.Retry = say.Say("review.retry", "cell", words.Cell(r.Game, mistake.Better.Cell))
	}
	return r
}

func (r *review) Render() app.UI {
	say := r.Words
	stepper := func(id, label, outline string, by int, ok bool) app.UI {
		return ui.Usable(ui.IconButton(id, label, outline, func() { r.view(r.Shown + by) }), ok).DataSet("repeats", true)
	}
	moves := []app.UI{app.Elem("li").Body(r.move(0).Body(ui.Text(say.Say("review.start"))))}
	for i, c := range r.Round.Moves() {
		mark, name, cell := r.Round.Mover(i), r.NameX, words.Cell(r.Game, c)
		if mark == rules.O {
			name = r.NameO
		}
		label := say.Say("review.move", "number", strconv.Itoa(i+1), "name", name, "cell", cell)
		moves = append(moves, app.Elem("li").Body(r.move(i+1).Aria("label", label).DataSet("deciding", ui.Flag(i+1 == r.Deciding)).
			Body(ui.Badge(mark), app.Span().Attr("translate", "no").Text(cell))))
	}
	return app.Elem("section").Class("review").Aria("label", say.Say("button.review")).Body(
		app.Div().Class("stepper").Body(
			stepper("previous", say.Say("review.previous"), previousIcon, -1, r.Shown > 0),
			stepper("next", say.Say("review.next"), nextIcon, +1, r.Shown < r.Round.Played()),
			app.Elem("h2").Body(ui.Text(r.Verdict)),
			ui.Button("done", r.close).Body(ui.Text(say.Say("review.done"))),
		),
		app.Div().Class("after").Body(
			app.P().Class("note").Body(ui.Text(r.Note)),
			ui.When(r.Retry != "", func() app.UI { return ui.Button("retry", r.retry).Body(ui.Text(r.Retry)) }),
		),
		app.Elem("ol").Aria("label", say.Say("review.moves")).Body(moves...),
	)
}

func (r *review) move(n int) app.HTMLButton {
	return ui.Button("move", func() { r.view(n) }).DataSet("move", n).Aria("current", ui.Flag(n == r.Shown))
}
