package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/step"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
)

// steps is the row under the board. Its places keep their size, whatever they hold.
func (p *page) steps(scene words.Scene, steps visit.Steps) app.UI {
	v, m := &p.visit, scene.Match
	button := func(offered step.Step, primary bool) app.UI {
		return ui.When(offered != "", func() app.UI { return p.stepButton(offered, scene, steps, primary) })
	}
	reacts := steps.First == "" && v.IsLive() && !v.NeedsLinks() && v.FriendGame().Friend().Joined
	// Where two steps can come at once, the levels have a row of their own from the start.
	tall := m.HasLevel() && steps.Second != "" && (m.Traits().Offers(step.BackToReview) || m.Game.Gridless())
	return app.Div().Class("steps").DataSet("tall", ui.Flag(tall)).Body(
		p.levelButtons(m, steps.Try),
		button(steps.First, steps.Urgent() || steps.First == step.PlayComputer && m.Untouched()),
		ui.When(reacts, func() app.UI { return reactionButtons(p.say(), v.FriendGame().CanReact(), v.React) }),
		p.caption(scene, steps.First == "" && steps.Second == ""),
		button(steps.Second, false),
	)
}

// otherSteps is those that can be taken in this mode, but that the row under the board lacks.
func (p *page) otherSteps(scene words.Scene, steps visit.Steps) app.UI {
	traits := scene.Match.Traits()
	button := func(offered step.Step, shown bool) app.UI {
		return ui.When(shown, func() app.UI { return p.stepButton(offered, scene, steps, false) })
	}
	return app.Div().Class("buttons", "other-steps").Body(
		button(step.PlayFriend, steps.First != step.PlayFriend && steps.Second != step.PlayFriend),
		button(step.SwapStarter, traits.Swap && (!traits.Offers(step.SwapStarter) || scene.Match.HasLevel())),
	)
}

// caption is a live region, so it stays on the page, empty, while a step has its place.
func (p *page) caption(scene words.Scene, shown bool) app.UI {
	if !shown {
		scene.Star = ""
	}
	if scene.Star == match.StarHelped && scene.Match.Over() {
		scene.Star = match.StarOpen // in the next round
	}
	return app.P().Class("caption").Aria("live", "polite").DataSet("star", string(scene.Star)).DataSet("all", ui.Flag(scene.Stars == match.AllStars())).
		Body(ui.Icon(starIcon), ui.Text(site.Caption(p.say(), scene, p.visit.Saved().Progress())))
}

var stepIcons = map[step.Step]string{
	step.PlayComputer: computerIcon, step.PlayFriend: friendIcon, step.FinishRound: friendIcon,
	step.Send: sendIcon, step.Invite: sendIcon, step.SendLink: sendIcon, step.Stop: pauseIcon,
	step.Calendar: calendarIcon, step.SendPuzzle: sendIcon, step.OnToPuzzles: puzzleIcon,
}

// A stepButton takes one step.
type stepButton struct {
	app.Compo
	Step     step.Step
	Label    string
	Primary  bool
	Unusable bool
	Face     match.Opponent // in place of an icon
	Reminder string         // that a friend is waiting

	take func(step.Step)
}

func (p *page) stepButton(offered step.Step, scene words.Scene, steps visit.Steps, primary bool) app.UI {
	say, m := p.say(), scene.Match
	b := &stepButton{Step: offered, Label: site.Step(say, offered, steps.Try, scene), Primary: primary, take: p.takeStep}
	switch offered {
	case step.TryLevel, step.FinishRound:
		b.Face = steps.Try.Opponent
	case step.Stop:
		b.Unusable = scene.JustStarted
	case step.SwapStarter:
		b.Unusable = m.SwapStarter() == m
	case step.PlayFriend, step.Back:
		b.Reminder = ui.TextIf(steps.FriendWaits && offered == m.Traits().SecondStep, say.Say("friend.games"))
	}
	return b
}

func (b *stepButton) Render() app.UI {
	outline, drawn := stepIcons[b.Step]
	picture := ui.When(drawn, func() app.UI { return ui.Icon(outline) })
	if b.Face != match.Human {
		picture = faceOf(b.Face)
	}
	return ui.Usable(ui.Button(string(b.Step), func() { b.take(b.Step) }), !b.Unusable).
		DataSet("primary", ui.Flag(b.Primary)).Aria("description", b.Reminder).Body(picture, ui.Text(b.Label))
}

func (p *page) takeStep(chosen step.Step) {
	if !p.visit.Steps().Has(chosen) {
		return // the page was a frame behind
	}
	switch chosen {
	case step.PlayFriend:
		p.dialog = friendsDialog
	case step.Send, step.SendLink, step.SendAgain:
		p.share(p.visit.Turn)
	case step.Calendar:
		p.dialog = calendarDialog
	case step.SendPuzzle:
		p.share(p.visit.Share)
	case step.Invite:
		p.share(p.visit.Invitation)
	default:
		p.visit.Take(chosen)
	}
}
