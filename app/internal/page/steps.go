package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/step"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
)

// stepRow is the row under the board. Its two places keep their size, whatever they hold.
type stepRow struct {
	app.Compo
	First, Second           step.Step
	FirstLabel, SecondLabel string
	Primary                 bool   // the first is the obvious next step
	Caption                 string // in place of a first
	Star                    match.Star
	Reminder                string // that a friend is waiting

	Reactions, CanReact bool // in place of the caption
	Words               *words.Language

	take  func(step.Step)
	react func(friend.Reaction)
}

var stepIcons = map[step.Step]string{
	step.PlayComputer: computerIcon, step.PlayFriend: friendIcon, step.TryLevel: computerIcon,
	step.Send: sendIcon, step.Invite: sendIcon, step.SendLink: sendIcon, step.Pause: pauseIcon,
	step.Calendar: calendarIcon, step.SendPuzzle: sendIcon,
}

func (p *page) steps(scene words.Scene, steps visit.Steps) app.UI {
	say := p.say()
	caption := site.Caption(say, scene.Match, scene.Star)
	if p.visit.PlaysFriend() {
		caption = site.Carried(say, scene.Match.Game, p.visit.IsLive())
	}
	return &stepRow{
		First: steps.First, FirstLabel: site.Step(say, steps.First, steps.Try, scene.State),
		Second: steps.Second, SecondLabel: site.Step(say, steps.Second, steps.Try, scene.State),
		Primary: steps.Urgent() || steps.First == step.PlayComputer && scene.Match.Untouched(),
		Caption: caption, Star: scene.Star,
		Reminder:  ui.TextIf(steps.FriendWaits, say.Say("friend.games")),
		Reactions: steps.First == "" && p.visit.IsLive() && !p.visit.NeedsLinks() && p.visit.FriendGame().Friend().Joined,
		CanReact:  p.visit.FriendGame().CanReact(), Words: say,
		take: p.takeStep, react: p.visit.React,
	}
}

func (r *stepRow) Render() app.UI {
	return app.Div().Class("steps").Body(
		ui.When(r.First != "", func() app.UI { return stepButton(r.First, r.FirstLabel, r.take).DataSet("primary", ui.Flag(r.Primary)) }),
		ui.When(r.Reactions, func() app.UI { return reactionButtons(r.Words, r.CanReact, r.react) }),
		app.P().Class("caption").Attr("hidden", ui.Flag(r.First != "" || r.Reactions)).DataSet("star", ui.TextIf(r.Caption != "", string(r.Star))).Body(ui.Icon(starIcon), ui.Text(r.Caption)),
		stepButton(r.Second, r.SecondLabel, r.take).Aria("description", r.Reminder),
	)
}

func stepButton(offered step.Step, label string, take func(step.Step)) app.HTMLButton {
	outline, drawn := stepIcons[offered]
	return ui.Button(string(offered), func() { take(offered) }).Body(ui.When(drawn, func() app.UI { return ui.Icon(outline) }), ui.Text(label))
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
