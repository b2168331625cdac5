package friends

import (
	"cmp"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// Only this mode has these parts of a screen. The file page/friends.go draws them.
type (
	// A Connection is the short label in the header that says whether the game is connected,
	// offline or played by link.
	Connection struct {
		Text         string
		Live, Friend string // Live and Friend are the values of the attributes data-live and data-friend.
	}
	// A Foot is the bottom of the screen. It shows the invitation until the friend joins, and then
	// the reactions.
	Foot struct {
		Invitation       string // Invitation is the invitation's URL.
		Code             bool   // Code is true if the invitation's QR code is shown here.
		Send             screen.Button
		Reacts, CanReact bool
		AskName          screen.Part
	}
	// Bubbles holds the latest reaction of X and of O.
	Bubbles [2]Bubble
	// A Bubble is a reaction on a score card. The zero value is no reaction.
	Bubble struct {
		Reaction friend.Reaction
		At       friend.Moment
		Seat     rules.Mark
		Speaker  string
		Mine     bool
	}
)

// Describe implements [mode.Mode].
func (m *Mode) Describe(s *screen.Screen) {
	say, g := s.Words, m.game
	scene := words.Scene{State: m.State(), NameX: g.X.Name, NameO: g.O.Name, Prompt: m.prompt()}
	if m.overtaken() {
		scene.ReviewNews = say.Say("review.overtaken")
	} else {
		scene.News = cmp.Or(m.aboutTakeback(scene), m.aboutLinks(), m.aboutFriend(scene))
	}
	m.DescribeScene(s, scene)
	s.Corner, s.Foot = m.connection(), m.foot(s)
	if !scene.View.Reviewing {
		// The buttons are hidden until the friend joins, because none is of use before then.
		s.Controls = screen.If(!m.inviting(), m.controls(s))
	}
	if m.usesRelay() && g.Friend().Joined && !g.Current.Over() && !g.WaitsForFriend() {
		s.PageTitle = say.Say("site.yourTurn")
	}
	m.describeScores(s)
	m.describeNotices(s)
	m.describeSheet(s)
}

// describeBeneath adds this game's news to the screen of another mode that is open on top of it.
func (m *Mode) describeBeneath(s *screen.Screen) {
	say := s.Words
	if back, shown := s.WayOut.(screen.Button); shown && back.Action == screen.Back && (m.overtaken() || friendWaits(m.game)) {
		back.Waits, back.Description = true, say.Say("friend.games")
		s.WayOut = back
	}
	// A puzzle needs the status line for itself, so the news goes there only in a try-out.
	if m.overtaken() && !s.Scene.Match.Strict {
		s.Scene.News = say.Say("review.overtaken")
		s.Status = say.Status(s.Scene)
	}
	s.News = append(s.News, m.meanwhile())
}

// controls returns the row of buttons under the board. The last button is what the player should do
// next.
func (m *Mode) controls(s *screen.Screen) screen.Row {
	say, g, over := s.Words, m.game, m.game.Current.Over()
	undo := say.Tool(play.Undo, "button.undo", screen.UndoIcon, m.canUndo())
	second := say.Tool(giveUp, "button.giveUp", screen.FlagIcon, g.CanGiveUp())
	third := say.Tool(play.OpenReview, "button.review", screen.ReviewIcon, (over || g.BetweenRounds()) && !s.BoardOnly)
	if s.Scene.CanReveal() {
		second = screen.Button{Action: play.ToggleReveal, Label: say.Reveal(s.Scene.View)}
	}
	var next screen.Button
	switch sending := m.sending(); {
	case !over && g.FriendAsks():
		third = say.Button(decline, "button.refuse")
		next = say.IconButton(allow, "button.allow", screen.UndoIcon, screen.Filled)
	case over && sending != send:
		next = screen.NewRoundButton(say, true)
	case sending != "":
		next = m.sendButton()
	}
	return screen.Row{undo, second, third, next}
}

func (m *Mode) sendButton() screen.Button {
	say, sending := m.Tab.Words, m.sending()
	label := say.Say("step." + string(sending))
	if sending == send {
		label = sendLabel(say, m.game)
	}
	return screen.Button{Action: sending, Label: label, Icon: screen.SendIcon, Look: screen.FilledIf(sending == send || sending == invite)}
}

func (m *Mode) foot(s *screen.Screen) screen.Part {
	say, g, settings := s.Words, m.game, m.Tab.Saved().Settings
	foot := Foot{Reacts: !m.needsLinks() && g.Friend().Joined && !s.BoardOnly, CanReact: g.CanReact()}
	if m.inviting() {
		// The small QR code is hidden while "Share" is open, because that sheet shows the same code
		// larger.
		foot.Invitation, foot.Code, foot.Send = m.Tab.LinkTo(m.message().Fragment), s.Sheet != screen.Link, m.sendButton()
	}
	if !settings.NameAsked && g.Me().Name == "" && !s.BoardOnly {
		foot.AskName = screen.NameForm{Label: say.Say("friend.askName"), Placeholder: say.Say("settings.yourName")}
	}
	return foot
}

func (m *Mode) describeScores(s *screen.Screen) {
	say, g := s.Words, m.game
	rename := say.Say("score.rename", "name", say.Name(s.Scene, g.Seat))
	if g.Seat == rules.X {
		s.Scores.RenameX = rename
	} else {
		s.Scores.RenameO = rename
	}
	bubble := func(seat rules.Mark) Bubble {
		return Bubble{Reaction: g.Reaction(seat), At: g.Player(seat).ReactedAt, Seat: seat, Speaker: say.Name(s.Scene, seat), Mine: seat == g.Seat}
	}
	s.Scores.Over = screen.If(m.usesRelay(), Bubbles{bubble(rules.X), bubble(rules.O)})
}

func (m *Mode) connection() Connection {
	say, status, joined := m.Tab.Words, m.status(), m.game.Friend().Joined
	if !m.usesRelay() {
		return Connection{Text: say.Say("level.link")}
	}
	c := Connection{Live: "offline"}
	switch {
	case !joined && !status.Troubled():
		c.Live = "waiting"
	case status.Connection == live.Online:
		c.Live = "connected"
	}
	switch {
	case !joined:
	case status.Friend == live.Here:
		c.Friend = "here"
	default:
		c.Friend = "away"
	}
	switch {
	case status.Friend == live.ByLink:
		c.Text = say.Say("level.link")
	case c.Live == "waiting" || status.Troubled():
		c.Text = say.Say("live." + c.Live)
	case status.Connection == live.Connecting || status.Friend == live.Unknown:
		c.Text = say.Say("live.connecting")
	case c.Friend == "away":
		c.Text = say.Say("live.away")
	default:
		c.Text = say.Say("live.connected")
	}
	return c
}

func (m *Mode) describeNotices(s *screen.Screen) {
	say, status := s.Words, m.status()
	trouble := screen.Notify(say.Say("relay."+string(status.Connection), "host", say.Isolate(m.Tab.RelayHost)), say.Dismiss(dismissRelay))
	trouble.Class = "trouble"
	s.Alerts = append(s.Alerts,
		screen.If(status.Troubled() && !m.troubleRead, trouble),
		screen.If(m.alertKey != "" && m.alertAt == m.game.Moment(), say.Notice(m.alertKey, say.Dismiss(dismissAlert))),
	)
	s.News = append(s.News, m.meanwhile())
}

func (m *Mode) describeSheet(s *screen.Screen) {
	say := s.Words
	switch {
	case s.Sheet == screen.RenameX, s.Sheet == screen.RenameO:
		form := screen.NameForm{Label: say.Say("settings.yourName"), Placeholder: say.Say("name.you"), Name: m.game.Me().Name, InSheet: true}
		s.ShowSheet("settings.rename", form)
	case s.Sheet == giveUpSheet && m.mayGiveUp():
		text := say.Say("giveUp.text")
		if m.asked.next != m.game.Current.Game {
			text = say.Say("giveUp.textFor", "game", say.Game(m.asked.next))
		}
		s.ShowSheet("giveUp.title", screen.Text(text), screen.Answers(
			say.Button(screen.Cancel, "giveUp.no"),
			say.Button(screen.Closing{Then: confirm}, "button.giveUp"),
		))
	}
}
