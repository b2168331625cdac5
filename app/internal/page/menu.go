package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// menu has all that is not needed at every move.
func (p *page) menu() []app.UI {
	say, v, scene := p.say(), &p.visit, p.scene()
	m, settings := scene.Match, v.Saved().Settings
	item := func(offered bool, id, label, outline string, press func()) app.UI {
		return ui.When(offered, func() app.UI { return ui.Button(id, press).Class("item").Body(ui.Icon(outline), ui.Text(label)) })
	}
	change := func(how func(match.Match) match.Match) func() { return p.closing(func() { v.Table.Change(how) }) }
	hasOutcomes := computer.Solvable(m.Game) && scene.Coached()
	canReview := scene.CanReview() && !m.Over() && !scene.View.Reviewing && !v.BoardOnly()
	worksOffline := p.offline.First && slices.Contains(p.offline.Languages, say.Tag())
	return []app.UI{app.Div().Class("menu").Body(
		item(true, "share", say.Say("button.share"), linkIcon, p.openShare),
		item(!v.BoardOnly(), "board-only", say.Say("button.boardOnly"), enlargeIcon, p.closing(v.ShowBoardOnly)),
		item(m.SwapStarter() != m, "swap", say.LetStart(scene), swapIcon, change(match.Match.SwapStarter)),
		item(m.Restart() != m, "restart", say.Say("puzzle.restart"), ui.NewRoundIcon, change(match.Match.Restart)),
		item(canReview, "review-now", say.Say("button.review"), ui.ReviewIcon, p.closing(v.ToggleReview)),
		ui.When(hasOutcomes, func() app.UI {
			return p.toggle("outcomes", say.Say("button.outcomes"), settings.ShowOutcomes, func(s *save.Settings) *bool { return &s.ShowOutcomes })
		}),
		p.toggle("numbers", say.Say("button.numbers"), settings.ShowNumbers, func(s *save.Settings) *bool { return &s.ShowNumbers }),
		p.toggle("sound", say.Say("settings.sound"), settings.Sound, func(s *save.Settings) *bool { return &s.Sound }),
		item(!p.framed, "settings", say.Say("settings.title"), settingsIcon, p.opener(settingsDialog)),
		item(!p.framed && (browser.CanInstall() || browser.InstallsByHand()), "install", say.Say("install.button"), installIcon, p.install),
		ui.When(worksOffline, func() app.UI { return paragraph(say.Say("site.offline")).Class("note") }),
	)}
}

func (p *page) install() {
	if browser.CanInstall() {
		browser.Install()
	} else {
		p.dialog = installDialog
	}
}
