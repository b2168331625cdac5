package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// friendControls is the row under the board in a game with a friend. What comes and goes
// takes the place of a button that could not be used, so no tap changes its meaning.
type friendControls struct {
	app.Compo
	Words *words.Language

	CanUndo, CanGiveUp, CanHint bool
	CanReview                   bool
	Over, Reviewing             bool
	Asked                       bool // to allow a takeback
	Primary                     bool // "New round" is the obvious next step

	visit  *visit.Visit
	giveUp func()
}

func (p *page) friendControls(scene words.Scene, urgent bool) app.UI {
	v, over := &p.visit, scene.Match.Over()
	return &friendControls{
		Words: p.say(), CanUndo: v.CanUndoWithFriend(), CanGiveUp: v.FriendGame().CanGiveUp(), CanHint: scene.CanHint(),
		CanReview: over || v.FriendGame().BetweenRounds(),
		Over:      over, Reviewing: scene.View.Reviewing, Asked: !over && v.FriendGame().FriendAsks(), Primary: over && !urgent,
		visit: v, giveUp: func() { p.askToGiveUp(v.FriendGame().Current.Game) },
	}
}

func (c *friendControls) Render() app.UI {
	say, v := c.Words, c.visit
	row := []app.UI{
		ui.Tool("undo", say.Say("button.undo"), ui.UndoIcon, c.CanUndo, v.Undo),
		ui.Tool("give-up", say.Say("button.giveUp"), flagIcon, c.CanGiveUp, c.giveUp),
		ui.Tool("review", say.Say("button.review"), ui.ReviewIcon, c.CanReview, v.ToggleReview).Aria("expanded", c.Reviewing),
		ui.NewRoundButton(say.Say("button.newRound"), c.Over, c.Primary, v.Table.NewRound),
	}
	if c.Over {
		row[1] = ui.Tool("hint", say.Say("button.hint"), ui.HintIcon, c.CanHint, v.Table.Hint)
	}
	if c.Asked {
		row[2] = ui.Button("refuse", v.Refuse).Body(ui.Text(say.Say("button.refuse")))
		row[3] = ui.Button("allow", v.Allow).DataSet("primary", true).Body(ui.Icon(ui.UndoIcon), ui.Text(say.Say("button.allow")))
	}
	return app.Div().Class("ttt-controls", "with-friend").Body(row...)
}

// askingFirst returns choose, with a question first where it would cost a round.
func (p *page) askingFirst(choose func(rules.Game)) func(rules.Game) {
	return func(game rules.Game) {
		if p.visit.MustGiveUpFor(game) {
			p.askToGiveUp(game)
		} else {
			choose(game)
		}
	}
}

func (p *page) askToGiveUp(next rules.Game) {
	if asked := p.visit.Surrender(next); p.visit.Applies(asked) {
		p.visit.CloseReview() // which may be of an earlier round than the one at stake
		p.dialog, p.surrender = giveUpDialog, asked
	}
}

func (p *page) giveUpQuestion() []app.UI {
	say := p.say()
	text := say.Say("giveUp.text")
	if p.surrender.For != p.visit.FriendGame().Current.Game {
		text = say.Say("giveUp.textFor", "game", say.Game(p.surrender.For))
	}
	giveUp := p.closing(func() { p.visit.GiveUp(p.surrender) })
	return []app.UI{paragraph(text), answers(say.Say("giveUp.no"), p.closeDialog, "confirm", say.Say("button.giveUp"), giveUp)}
}

// followFriend runs after each render. It withdraws a question about a round that has
// ended, and puts back a choice of game that the player made but did not get.
func (p *page) followFriend() {
	if p.dialog == giveUpDialog && !p.visit.Applies(p.surrender) {
		p.dialogNode().Call("close")
	}
	if p.visit.PlaysFriend() {
		p.resetSelect("game", p.visit.Table.State().Match.Game.String())
	}
}
