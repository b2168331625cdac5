package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
)

// page is the root component of the site.
type page struct {
	app.Compo
	version string
	visit   *visit.Visit
	start   start

	ctx      app.Context // ctx is set once the page is mounted.
	document document
}

// do passes a player's action to the visit. It is called from an event handler, and go-app renders
// after every handler.
func (p *page) do(a play.Action) {
	p.takeTypedName()
	p.visit.Do(a)
	p.followDialog(a)
}

// later runs f from outside go-app's event handlers, such as from a timer, and then has go-app
// render. It returns before f runs.
func (p *page) later(f func()) {
	// The visit starts before the page is mounted, and go-app has no queue to offer until then.
	if p.ctx.Context == nil {
		p.start.waiting = append(p.start.waiting, f)
		return
	}
	p.ctx.Dispatch(func(app.Context) {
		f()
		p.followDialog(nil)
	})
}

func (p *page) doLater(a play.Action)    { p.later(func() { p.visit.Do(a) }) }
func (p *page) hearLater(e mode.Event)   { p.later(func() { p.visit.Hear(e) }) }
func (p *page) applyLater(change func()) { p.later(func() { p.visit.Apply(change) }) }

func (p *page) Render() app.UI {
	p.mountNextPhase()
	s := p.visit.Screen()
	if p.ctx.Context != nil && !p.start.outOfSight {
		// Go-app has no hook that runs after a render, but it does run a function that the render
		// defers.
		p.ctx.Defer(func(app.Context) { p.updateDocument(s) })
		ui.KeepFocus(p.ctx)
	}

	d := drawer{s.Words.Language, p.do}
	table := ui.Table(app.Div(), s.Scene.State).DataSet("finale", ui.Flag(s.Finale))
	return app.Div().Class("page").DataSet("board-only", ui.Flag(s.BoardOnly)).Body(
		p.from(withHeader, func() app.UI { return d.view(header{s.WayOut, s.Title, s.Corner}) }),
		app.Elem("main").Body(table.Body(
			p.from(withScores, func() app.UI { return d.aboveStatus(s) }),
			p.from(withStatus, func() app.UI { return ui.StatusLine(s.Status) }),
			p.from(withBoard, func() app.UI { return ui.Stage(d.board(s.Scene), ui.When(!app.IsClient, d.loading)) }),
			p.from(withButtons, func() app.UI { return d.view(s.Controls) }),
			p.from(withButtons, func() app.UI { return d.view(notices{s.Alerts, s.News}) }),
			p.from(withFoot, func() app.UI { return d.view(s.Foot) }),
		)),
		app.Span().Hidden(true).DataSet("version", true).Text(p.version),
		ui.When(s.Sheet != screen.NoSheet, func() app.UI { return d.dialog(s) }),
	)
}

// Each of these groups some fields of a screen, so that they are drawn as one part.
type (
	header  struct{ wayOut, title, corner screen.Part }
	notices struct{ alerts, news []screen.Notice }

	// renamers is the buttons that cover the score cards, and let the player rename a side. Only their
	// pencils show.
	renamers struct{ labelX, labelO, unscored string }
)

func (header) IsPart()   {}
func (notices) IsPart()  {}
func (renamers) IsPart() {}

// header draws the top of the page. Every screen has its last two buttons, "How to play" and
// "Menu".
func (d drawer) header(h header) app.UI {
	return app.Elem("header").Body(
		app.Elem("h1").Class("ttt-spoken").Body(ui.Text(d.say.Say("site.title"))),
		d.view(h.wayOut),
		d.view(h.title),
		d.view(h.corner),
		d.iconButton(screen.Help, "help.title", screen.HelpIcon),
		d.iconButton(screen.Menu, "button.menu", screen.MenuIcon),
	)
}

// aboveStatus draws the score, or the puzzle strip or review chart that takes the score's place.
func (d drawer) aboveStatus(s screen.Screen) app.UI {
	if s.Strip != nil {
		return d.view(s.Strip)
	}
	return app.Div().Class("above").Body(
		app.Div().Class("scores").DataSet("unscored", ui.Flag(s.Scores.Unscored != "")).Attr("hidden", ui.Flag(s.Chart != nil)).Body(
			d.scoreBoard(s.Scene),
			d.view(renamers{s.Scores.RenameX, s.Scores.RenameO, s.Scores.Unscored}),
			d.view(s.Scores.Over),
		),
		d.view(s.Chart),
	)
}

func (d drawer) renamers(r renamers) app.UI {
	over := func(sheet screen.Sheet, label string) app.UI {
		return ui.When(label != "", func() app.UI {
			return d.do.Button(screen.Button{Action: sheet, Label: label, Icon: screen.PencilIcon, Look: screen.IconOnly})
		})
	}
	return app.Div().Class("over-scores").
		Body(over(screen.RenameX, r.labelX), paragraph(r.unscored).Class("note"), over(screen.RenameO, r.labelO))
}

func (d drawer) notices(n notices) app.UI {
	list := func(role string, all []screen.Notice) (drawn []app.UI) {
		for _, notice := range all {
			drawn = append(drawn, ui.When(notice.Text != "", func() app.UI {
				body := []app.UI{paragraph(notice.Text)}
				for _, button := range notice.Buttons {
					body = append(body, d.do.Button(button))
				}
				return app.Div().Class("notice").Role(role).Body(body...)
			}))
		}
		return drawn
	}
	news := app.Div().Class("news").Aria("live", "polite").Body(list("", n.news)...)
	return app.Div().ID("notices").Body(append(list("alert", n.alerts), news)...)
}

// loading draws the progress bar. Only the pre-rendered page has it, and loader.js fills it in.
func (d drawer) loading() app.UI {
	return app.P().ID("loading").Body(
		app.Span().Text(d.say.Say("site.loading", "percent", "0%")),
		app.Elem("progress").Attr("max", 1).Aria("hidden", true),
	)
}
