package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// page is the root of this project's site. It draws a visit, and passes it what
// the player does.
type page struct {
	app.Compo

	version  string
	visit    visit.Visit
	language *words.Language // nil until first used, for English
	request  languageRequest
	dialog   dialog
	toCopy   visit.Message // what the copy dialog shows
	offline  browser.Offline

	ctx      app.Context // set once it is mounted
	begin    func()      // before the first render
	mounted  func()
	document document
}

func (s *page) say() *words.Language {
	if s.language == nil {
		s.language = words.English(ui.Intl{})
	}
	return s.language
}

func (s *page) scene() words.Scene {
	v := &s.visit
	x, o := v.Names()
	copied := v.Notices.Copied != "" && v.Notices.Copied != visit.ShowGame
	return words.Scene{
		State: v.Table.State(), NameX: x, NameO: o, Star: v.Star(),
		Inviting: v.Live().Inviting(), Joined: v.Live().Joined, Away: v.Live().Away, Sent: v.Notices.Sent, Copied: copied,
	}
}

func (s *page) Render() app.UI {
	if s.ctx.Context != nil {
		s.ctx.Defer(func(app.Context) { s.updateDocument() })
		ui.KeepFocus(s.ctx)
	}
	scene, steps := s.scene(), s.visit.Steps()
	return app.Div().Class("page").DataSet("reviewing", ui.Flag(scene.View.Reviewing)).Body(
		s.header(scene.Match),
		app.Elem("main").Body(
			app.Div().Class("play").Body(s.table(scene, steps), s.steps(scene, steps)),
			app.Div().Class("side").Body(
				s.notices(),
				ui.When(scene.View.Reviewing, func() app.UI { return s.review(scene) }),
				ui.When(scene.Inviting, s.invitation),
				s.cards(scene.Match.Game),
				s.more(scene, steps),
			),
		),
		ui.When(s.dialog != noDialog, s.modal),
	)
}

// table is what a [Game] shows, and what the site lays over that.
func (s *page) table(scene words.Scene, steps visit.Steps) app.UI {
	say := s.say()
	parts := Table{Play: &s.visit.Table, Scene: scene, Words: say, Review: true, Urgent: steps.Urgent()}
	return parts.Frame(app.Div()).Body(
		app.Div().Class("scores").DataSet("shared", ui.Flag(!scene.Match.Traits().Scores)).Body(
			parts.ScoreBoard(),
			s.scoreButtons(scene),
		),
		app.Div().Class("telling").Body(
			parts.Status(),
			ui.IconButton("help", say.Say("help.title"), helpIcon, s.opener(helpDialog)),
		),
		parts.Stage(ui.When(!app.IsClient, s.progress)),
		parts.Controls(),
	)
}

// progress is on the pre-rendered page alone, where the loader fills it in.
func (s *page) progress() app.UI {
	return app.P().ID("loading").Body(
		app.Span().Text(s.say().Say("site.loading", "percent", "0%")),
		app.Elem("progress").Attr("max", 1).Aria("hidden", true),
	)
}
