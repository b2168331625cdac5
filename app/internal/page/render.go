package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

func (p *page) Render() app.UI {
	p.beforeRender()
	scene, steps := p.scene(), p.visit.Steps()
	return app.Div().Class("page").DataSet("reviewing", ui.Flag(scene.View.Reviewing)).DataSet("board-only", ui.Flag(p.visit.BoardOnly())).Body(
		p.from(withHeader, func() app.UI { return p.header(scene.Match) }),
		app.Elem("main").Body(
			app.Div().Class("play").DataSet("computer", string(scene.ComputersMood())).DataSet("last-star", ui.Flag(scene.Finale)).
				Body(
					p.from(withScores, func() app.UI { return p.playArea(scene, steps) }),
					p.from(withButtons, func() app.UI { return p.underBoard(scene, steps) }),
				),
			p.from(withCards, func() app.UI { return p.side(scene, steps) }),
		),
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

func (p *page) underBoard(scene words.Scene, steps visit.Steps) app.UI {
	row := p.steps
	if p.visit.BoardOnly() {
		row = p.boardOnlyRow
	}
	if p.visit.Inviting() {
		return p.invitation(row(scene, steps))
	}
	return row(scene, steps)
}

// side is beside the board on a wide screen, and below it on a phone.
func (p *page) side(scene words.Scene, steps visit.Steps) app.UI {
	side := app.Div().Class("side")
	if p.visit.BoardOnly() {
		return side.Body(p.notices())
	}
	offers := func() app.UI { return p.puzzleOffers(scene) }
	return side.Body(
		p.notices(),
		ui.When(scene.View.Reviewing, func() app.UI { return p.review(scene) }),
		ui.When(scene.Judged(), offers),
		ui.When(p.visit.AsksName() && !scene.View.Reviewing, p.nameQuestion),
		p.cards(scene),
		p.from(withAll, func() app.UI { return app.Div().Class("progress").Body(p.todaysPuzzles(), p.starCount(scene)) }),
		ui.When(scene.OffersPuzzle() && !scene.Judged(), offers),
		p.otherSteps(scene, steps),
		p.from(withAll, func() app.UI { return p.more(scene) }),
	)
}

// playArea is what a [components.Game] shows, and what the site lays over that.
func (p *page) playArea(scene words.Scene, steps visit.Steps) app.UI {
	say := p.say()
	parts := components.Parts{Table: &p.visit.Table, Scene: scene, Words: say, Review: true, Quiet: steps.Urgent() || scene.View.Reviewing}
	_, finale := p.visit.DayResult()
	scores := app.Div().Class("scores").
		DataSet("unscored", ui.Flag(!scene.Match.Traits().Scores)).
		DataSet("covered", ui.Flag(scene.Match.IsPuzzle())).
		DataSet("plays", ui.TextIf(scene.Match.HasLevel(), scene.Match.Computer().String()))
	return parts.Frame(app.Div()).DataSet("finale", ui.Flag(finale)).DataSet("solved", ui.Flag(scene.Match.Stage() == match.Solved)).Body(
		scores.Body(
			parts.ScoreBoard(),
			p.scoreButtons(scene),
			portrait(scene.Match),
			ui.When(p.visit.IsLive(), func() app.UI { return p.bubbles(scene) }),
			ui.When(scene.Match.IsPuzzle(), func() app.UI { return p.puzzleStrip(scene.Match) }),
		),
		app.Div().Class("telling").Body(
			p.from(withStatus, parts.Status),
			ui.IconButton("help", say.Say("help.title"), helpIcon, p.opener(helpDialog)),
		),
		p.from(withBoard, func() app.UI { return parts.Stage(award(scene), ui.When(!app.IsClient, p.loading)) }),
		p.from(withButtons, func() app.UI { return p.controls(parts) }),
	)
}

// controls gives way to an invitation, as none of them is of use without the friend.
func (p *page) controls(parts components.Parts) app.UI {
	switch {
	case p.visit.Inviting():
		return app.Text("")
	case p.visit.PlaysFriend():
		return p.friendControls(parts.Scene, parts.Quiet)
	case parts.Scene.Match.IsPuzzle():
		return p.puzzleControls(parts.Scene)
	default:
		return parts.Controls()
	}
}

// loading is on the pre-rendered page alone, where the loader fills it in.
func (p *page) loading() app.UI {
	return app.P().ID("loading").Body(
		app.Span().Text(p.say().Say("site.loading", "percent", "0%")),
		app.Elem("progress").Attr("max", 1).Aria("hidden", true),
	)
}
