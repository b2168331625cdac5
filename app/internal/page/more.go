package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// more is the quiet end of the page: the coach's switches, sharing and installing.
type more struct {
	app.Compo
	Words *words.Language

	CanShowOutcomes, Outcomes, Numbers bool
	NumbersX, NumbersO                 string // empty unless Numbers

	Copied               string
	Offline, Installable bool
	Version              string // empty while the settings show it

	configure                             func(func(*save.Settings))
	share, showQR, showBoardOnly, install func()
}

func (p *page) more(scene words.Scene) app.UI {
	say := p.say()
	part := &more{
		Words:           say,
		CanShowOutcomes: computer.Solvable(scene.Match.Game) && scene.Coached(),
		Outcomes:        scene.Options.ShowOutcomes, Numbers: scene.Options.ShowNumbers,
		Copied: site.Copied(say, p.visit.Notices.Copied), Offline: p.offline.First && slices.Contains(p.offline.Languages, say.Tag()),
		Installable: app.IsClient && (browser.CanInstall() || browser.InstallsByHand()),
		Version:     ui.TextIf(p.dialog != settingsDialog, p.version),
		configure:   p.visit.Configure, install: p.install, showQR: p.showQR, showBoardOnly: p.visit.ShowBoardOnly,
		share: func() { p.share(p.visit.Share) },
	}
	if part.Numbers {
		part.NumbersX, part.NumbersO = say.Numbers(scene.Position(), rules.X), say.Numbers(scene.Position(), rules.O)
	}
	return part
}

func (m *more) Render() app.UI {
	say := m.Words
	return app.Div().Class("more").Body(
		app.Div().Class("buttons").Body(
			ui.When(m.CanShowOutcomes, func() app.UI {
				return toggle("outcomes", say.Say("button.outcomes"), m.Outcomes, m.configure, func(s *save.Settings) *bool { return &s.ShowOutcomes })
			}),
			toggle("numbers", say.Say("button.numbers"), m.Numbers, m.configure, func(s *save.Settings) *bool { return &s.ShowNumbers }),
		),
		ui.When(m.Numbers, func() app.UI { return app.P().Class("numbers").Body(ui.NumberLines(m.NumbersX, m.NumbersO)) }),
		ui.When(m.CanShowOutcomes && m.Outcomes, func() app.UI { return app.P().Class("note").Body(ui.Text(say.Say("note.outcomes"))) }),
		app.Div().Class("buttons", "small").Body(
			ui.Button("share", m.share).Body(ui.Icon(linkIcon), ui.Text(say.Say("button.share"))),
			ui.Button("qr", m.showQR).Body(ui.Icon(qrIcon), ui.Text(say.Say("button.qr"))),
			ui.Button("board-only", m.showBoardOnly).Body(ui.Icon(enlargeIcon), ui.Text(say.Say("button.boardOnly"))),
			ui.When(m.Installable, func() app.UI { return ui.Button("install", m.install).Body(ui.Text(say.Say("install.button"))) }),
		),
		app.P().Class("note", "foot").Aria("live", "polite").Body(ui.Text(m.Copied)),
		app.P().Class("note", "foot").Body(ui.Text(ui.TextIf(m.Offline, say.Say("site.offline")))),
		ui.When(m.Version != "", func() app.UI { return app.Span().Hidden(true).DataSet("version", true).Text(m.Version) }),
	)
}

func (p *page) install() {
	if browser.CanInstall() {
		browser.Install()
	} else {
		p.dialog = installDialog
	}
}
