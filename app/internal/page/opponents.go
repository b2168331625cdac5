package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// opponents is the one row for choosing whom to play.
type opponents struct {
	app.Compo
	Words *words.Language

	Playing, Suggested match.Opponent // Suggested is Human when no level is suggested
	Stars              match.Stars    // of the game in play
	NewStar            bool
	Unfinished         [match.Expert + 1]bool
	FriendWaits        bool

	choose      func(match.Opponent)
	openFriends func()
}

func (p *page) opponents(scene words.Scene) app.UI {
	v, m := &p.visit, scene.Match
	row := &opponents{
		Words: p.say(), Playing: m.Opponent, Suggested: m.Suggested(), NewStar: scene.Star == match.StarEarned, FriendWaits: v.AnyFriendWaits(),
		choose: v.ChooseOpponent, openFriends: p.opener(friendsDialog),
	}
	if m.Traits().Stars {
		row.Stars = v.Saved().Stars(m.Game)
	}
	for _, o := range match.Opponents() {
		row.Unfinished[o] = v.LeftUnfinished(o)
	}
	return row
}

func (row *opponents) Render() app.UI {
	say := row.Words
	var buttons []app.UI
	for _, o := range match.Opponents() {
		description := say.Both(ui.TextIf(row.Unfinished[o], say.Say("step.finish")), ui.TextIf(row.Stars.Has(o), say.Say("star.held")))
		buttons = append(buttons, ui.Button(o.String(), func() { row.choose(o) }).Class("ttt-tool").
			DataSet("level", o.String()).Aria("pressed", o == row.Playing).Aria("description", description).
			DataSet("waits", ui.Flag(row.Unfinished[o])).
			DataSet("beaten", ui.Flag(row.Stars.Has(o))).
			DataSet("suggested", ui.Flag(o != match.Human && o == row.Suggested)).
			Body(faceOf(o), ui.Text(say.Level(o)), ui.Icon(starIcon)))
	}
	friend := ui.Button("friend", row.openFriends).Class("ttt-tool").Aria("label", say.Say("step.friend")).
		DataSet("waits", ui.Flag(row.FriendWaits)).Aria("description", ui.TextIf(row.FriendWaits, say.Say("friend.games"))).
		Body(portrait("", phone), ui.Text(say.Say("level.friend")))
	return app.Div().Class("opponents").Role("group").Aria("label", say.Say("button.opponent")).DataSet("new-star", ui.Flag(row.NewStar)).
		Body(append(buttons, friend)...)
}
