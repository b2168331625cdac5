package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules"
)

// friendControls is the row under the board in a game with a friend. Its last place has the next step.
func (p *page) friendControls(scene words.Scene) app.UI {
	say, v := p.say(), &p.visit
	g, over := v.FriendGame(), scene.Match.Over()
	canUndo := v.CanUndoWithFriend() || !v.PlaysFriend() && scene.CanUndo()
	row := []app.UI{
		ui.Tool("undo", say.Say("button.undo"), ui.UndoIcon, canUndo, v.Undo),
		ui.Tool("give-up", say.Say("button.giveUp"), flagIcon, g.CanGiveUp(), func() { p.askToGiveUp(v.FriendGame().Current.Game) }),
		ui.Tool("review", say.Say("button.review"), ui.ReviewIcon, (over || g.BetweenRounds()) && !v.BoardOnly(), v.ToggleReview),
	}
	if scene.CanReveal() {
		row[1] = ui.Button("reveal", v.Table.ToggleReveal).Body(ui.Text(say.Reveal(scene.View)))
	}
	switch sending := v.Sending(); {
	case !over && g.FriendAsks():
		row[2] = ui.Button("refuse", v.Refuse).Body(ui.Text(say.Say("button.refuse")))
		row = append(row, primary("allow", say.Say("button.allow"), ui.UndoIcon, v.Allow))
	case over && sending != visit.Send:
		row = append(row, ui.NewRoundButton(say.Say("button.newRound"), true, v.Table.NewRound))
	case sending != "":
		send := ui.Button(string(sending), func() { p.share(v.Turn) }).DataSet("primary", ui.Flag(sending == visit.Send))
		row = append(row, send.Body(ui.Icon(sendIcon), ui.Text(site.Sending(say, v))))
	}
	return app.Div().Class("ttt-controls", "four").Body(row...)
}

// withFriend is the invitation until the friend has joined, and then the reactions. The name
// keeps its place among them, because the friend may join while it is being typed.
func (p *page) withFriend() app.UI {
	say, v := p.say(), &p.visit
	inviting := v.Inviting()
	reacts := v.IsLive() && !v.NeedsLinks() && v.FriendGame().Friend().Joined && !v.BoardOnly()
	address := func() string { return browser.LinkTo(v.Invitation().Fragment) }
	return app.Div().Class("with-friend").DataSet("inviting", ui.Flag(inviting)).Body(
		// "Share" has the same code, larger.
		ui.When(inviting && p.dialog != shareDialog, func() app.UI { return &qrCode{Label: say.Say("friend.qr"), Link: address()} }),
		ui.When(inviting, func() app.UI {
			return primary("invite", site.Sending(say, v), sendIcon, func() { p.share(v.Invitation) })
		}),
		ui.When(reacts, func() app.UI { return reactionButtons(say, v.FriendGame().CanReact(), v.React) }),
		ui.When(v.AsksName() && !v.BoardOnly(), p.nameQuestion),
		ui.When(inviting, func() app.UI { return linkText(address()).DataSet("invite", true) }),
	)
}

// chooseGame asks first if the change would cost a round.
func (p *page) chooseGame(game rules.Game) {
	if p.visit.MustGiveUpFor(game) {
		p.askToGiveUp(game)
	} else {
		p.visit.ChooseGame(game)
	}
}

func (p *page) askToGiveUp(next rules.Game) {
	if asked := p.visit.Surrender(next); p.visit.Applies(asked) {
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
