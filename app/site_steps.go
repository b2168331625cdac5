package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// stepRow is the row under the board. Its two places keep their size, whatever they hold.
type stepRow struct {
	app.Compo
	First, Second           visit.Step
	FirstLabel, SecondLabel string
	Primary                 bool   // the first is the obvious next step
	Caption                 string // in place of a first
	Star                    visit.Star
	Reminder                string // that a friend is waiting

	take func(visit.Step)
}

var stepIcons = map[visit.Step]string{
	visit.PlayComputer: computerIcon, visit.PlayFriend: friendIcon, visit.TryLevel: computerIcon,
	visit.Send: sendIcon, visit.Invite: sendIcon, visit.GoOnByLink: linkIcon, visit.Pause: pauseIcon,
}

func (s *site) steps(scene words.Scene, steps visit.Steps) app.UI {
	say := s.say()
	return &stepRow{
		First: steps.First, FirstLabel: say.Step(steps.First, steps.Try, scene.State),
		Second: steps.Second, SecondLabel: say.Step(steps.Second, steps.Try, scene.State),
		Primary: steps.Urgent() || steps.First == visit.PlayComputer && scene.Match.Untouched(),
		Caption: say.Caption(scene.Match, scene.Star), Star: scene.Star,
		Reminder: textIf(steps.FriendWaits && steps.Second == visit.PlayFriend, say.Say("friend.games")),
		take:     s.takeStep,
	}
}

func (r *stepRow) Render() app.UI {
	return app.Div().Class("steps").Body(
		when(r.First != "", func() app.UI { return stepButton(r.First, r.FirstLabel, r.take).DataSet("primary", flag(r.Primary)) }),
		app.P().Class("caption").Attr("hidden", flag(r.First != "")).DataSet("star", textIf(r.Caption != "", string(r.Star))).Body(icon(starIcon), text(r.Caption)),
		stepButton(r.Second, r.SecondLabel, r.take).Aria("description", r.Reminder),
	)
}

func stepButton(step visit.Step, label string, take func(visit.Step)) app.HTMLButton {
	outline, drawn := stepIcons[step]
	return button(string(step), func() { take(step) }).Body(when(drawn, func() app.UI { return icon(outline) }), text(label))
}

func (s *site) takeStep(step visit.Step) {
	if !s.visit.Steps().Has(step) {
		return // the page was a frame behind
	}
	switch step {
	case visit.PlayFriend:
		s.dialog = friendsDialog
	case visit.Send, visit.SendAgain:
		s.share(s.visit.Turn())
	case visit.Invite:
		s.share(s.visit.Invitation())
	default:
		s.visit.Take(step)
	}
}
