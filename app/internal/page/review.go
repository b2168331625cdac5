package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// review is a round's moves, and what can be done from the one on the board. The status line has the verdict.
func (p *page) review(scene words.Scene) app.UI {
	say, progress := p.say(), "thinking"
	if scene.Review.Done() {
		progress = "done"
	}
	return app.Elem("section").Class("review").DataSet("review", progress).TabIndex(-1).Aria("label", say.Say("button.review")).Body(
		p.moveList(scene),
		p.reviewButtons(scene),
	)
}

// reviewButtons keep their places from move to move.
type reviewButtons struct {
	app.Compo
	Try, Win, Done string // labels, which are empty for a button that is absent

	Waiting string // what Done leads to, if a friend has gone on

	CanTry  bool
	Primary string // the id of the obvious next step

	try, toggleWin, close func()
}

func (p *page) reviewButtons(scene words.Scene) app.UI {
	say, t := p.say(), &p.visit.Table
	b := &reviewButtons{
		Done: say.Say("review.done"), CanTry: scene.CanTryOut(),
		try: t.TryOut, toggleWin: t.ToggleForcedWin, close: p.visit.CloseReview,
	}
	if scene.Judged() {
		b.Try = say.Say("review.playOn")
	}
	if winner := scene.ForcedWinner(); winner != rules.Nobody {
		b.Win = say.Say("review.showWin", "mark", words.Mark(winner))
	}
	if mistake, shown := scene.Mistake(); shown {
		b.Try, b.Primary = say.Say("review.retry", "cell", words.Cell(scene.Match.Game, mistake.Better.Cell)), "try"
	}
	if scene.ShowsForcedWin() {
		b.Win = say.Say("review.hideWin")
	}
	if scene.Overtaken {
		b.Waiting, b.Primary = say.Say("review.nextRound"), "done"
	}
	return b
}

func (b *reviewButtons) Render() app.UI {
	button := func(id, label string, ok bool, press func()) app.UI {
		return ui.When(label != "", func() app.UI {
			return ui.Usable(ui.Button(id, press), ok).DataSet("primary", ui.Flag(id == b.Primary)).Body(ui.Text(label))
		})
	}
	return app.Div().Class("review-buttons").Body(
		button("try", b.Try, b.CanTry, b.try),
		button("line", b.Win, true, b.toggleWin),
		ui.Button("done", b.close).DataSet("primary", ui.Flag(b.Primary == "done")).
			Aria("label", b.Done).Aria("description", b.Waiting).Body(ui.Text(b.Done)),
	)
}
