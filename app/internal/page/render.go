package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

func (p *page) Render() app.UI {
	p.beforeRender()
	scene := p.scene()
	parts := components.Parts{Table: &p.visit.Table, Scene: scene, Words: p.say(), Review: !p.visit.BoardOnly()}
	_, allSolved := p.visit.DayResult()
	table := parts.Frame(app.Div()).DataSet("computer", string(scene.ComputersMood())).DataSet("finale", ui.Flag(allSolved || scene.Finale))
	return app.Div().Class("page").DataSet("board-only", ui.Flag(p.visit.BoardOnly())).Body(
		p.from(withHeader, func() app.UI { return p.header(scene) }),
		app.Elem("main").Body(table.Body(
			p.from(withScores, func() app.UI { return p.aboveStatus(parts) }),
			p.from(withStatus, parts.Status),
			p.from(withBoard, func() app.UI { return parts.Stage(ui.When(!app.IsClient, p.loading)) }),
			p.from(withButtons, func() app.UI { return p.underBoard(parts) }),
			p.from(withButtons, p.notices),
			p.from(withOpponents, func() app.UI { return p.foot(scene) }),
		)),
		app.Span().Hidden(true).DataSet("version", true).Text(p.version),
		ui.When(p.dialog != noDialog, p.modal),
	)
}

// beforeRender does for the hooks that go-app lacks, before a render and after it.
func (p *page) beforeRender() {
	switch {
	case p.ctx.Context == nil: // it is not mounted
	case p.outOfSight:
		p.advance()
	default:
		p.ctx.Defer(func(app.Context) { p.updateDocument() })
		ui.KeepFocus(p.ctx)
	}
}

// aboveStatus is the score, unless a puzzle or a review has a better use for its place.
func (p *page) aboveStatus(parts components.Parts) app.UI {
	scene := parts.Scene
	if scene.Match.IsPuzzle() {
		return p.puzzleStrip(scene.Match)
	}
	return app.Div().Class("above").Body(
		app.Div().Class("scores").DataSet("unscored", ui.Flag(!scene.Match.Traits().Scores)).Attr("hidden", ui.Flag(scene.Judged())).Body(
			parts.ScoreBoard(),
			p.scoreButtons(scene),
			ui.When(p.visit.IsLive(), func() app.UI { return p.bubbles(scene) }),
		),
		ui.When(scene.Judged(), func() app.UI { return p.chart(scene) }),
	)
}

// underBoard is what the player can do in this round.
func (p *page) underBoard(parts components.Parts) app.UI {
	switch scene := parts.Scene; {
	case scene.Match.IsPuzzle():
		return p.puzzleControls(scene)
	case scene.View.Reviewing && !p.visit.BoardOnly():
		return p.review(scene)
	case p.visit.Inviting():
		return app.Text("") // no control is of use without the friend
	case scene.Match.HasFriend() && !scene.View.Reviewing:
		return p.friendControls(scene)
	default:
		return parts.Controls()
	}
}

// foot is the end of the page: the friend, or the choice of what else to play.
func (p *page) foot(scene words.Scene) app.UI {
	switch {
	case scene.Match.IsPuzzle(), scene.View.Reviewing:
		return app.Text("")
	case scene.Match.HasFriend():
		return p.withFriend()
	case p.visit.InTryOut():
		// A try-out has no opponents, because they would appear under the finger that opened it.
		return ui.Button("review-again", p.visit.BackToReview).Body(ui.Text(p.say().Say("step.review-again")))
	case p.visit.BoardOnly():
		return app.Text("")
	default:
		return app.Div().Class("choices").Body(p.opponents(scene), p.from(withCards, func() app.UI { return p.cards(scene) }))
	}
}

// loading is on the pre-rendered page alone, where the loader fills it in.
func (p *page) loading() app.UI {
	return app.P().ID("loading").Body(
		app.Span().Text(p.say().Say("site.loading", "percent", "0%")),
		app.Elem("progress").Attr("max", 1).Aria("hidden", true),
	)
}
