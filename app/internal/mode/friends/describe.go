package friends

import (
	"cmp"

	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/screen"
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
	// A Foot is the bottom of the screen. It has the reactions while the friends are together, and
	// otherwise the ways to send a link.
	Foot struct {
		Invitation          string // Invitation is the invitation's URL, until the friend joins.
		Code                bool   // Code is true if the invitation's QR code is shown here.
		Reacts, CanReact    bool
		Send, Undo, AskName screen.Part
		Relay               screen.Part // Relay says which relay is used, or what is wrong with it.
	}
	// A Bubble is a reaction between the score cards. Its Reaction may be empty.
	Bubble struct {
		Reaction remote.Reaction
		At       remote.Moment
		Seat     rules.Mark
		Speaker  string
		Mine     bool
	}
)

func (Connection) IsPart() {}
func (Foot) IsPart()       {}
func (Bubble) IsPart()     {}

func (m *Mode) Describe(s *screen.Screen) {
	say, g := s.Words, m.game
	scene := play.Scene{State: m.State(), NameX: g.X.Name, NameO: g.O.Name, Prompt: m.prompt()}
	if m.overtaken() {
		scene.ReviewNews = say.Say("review.overtaken")
	} else {
		scene.News = cmp.Or(m.aboutTakeback(scene), m.aboutLinks(), m.aboutFriend(scene))
	}
	m.DescribeScene(s, scene)
	s.Corner, s.Foot = m.connection(), m.foot(s)
	if !scene.View.Reviewing {
		// An invitation needs the room of these buttons.
		s.Controls = screen.If(!g.Inviting(), m.controls(s))
	}
	if m.usesRelay() && g.Friend().Joined && !g.Current.Over() && !g.WaitsForFriend() {
		s.PageTitle = say.Say("site.yourTurn")
	}
	m.describeScores(s)
	s.Alerts = append(s.Alerts, say.Notice(m.alertKey, say.Dismiss(dismissAlert)).If(m.alertKey != "" && m.alertAt == g.Moment()))
	s.News = append(s.News, m.meanwhile())
	m.describeSheet(s)
}

// DescribeBeneath says that the friend has gone on. The mode on top decides whether its status line
// has room for the scene's news.
func (m *Mode) DescribeBeneath(s *screen.Screen) {
	say := s.Words
	if back, shown := s.WayOut.(screen.Button); shown && back.Action == screen.Back && (m.overtaken() || friendWaits(m.game)) {
		back.Waits, back.Description = true, say.Say("friend.games")
		s.WayOut = back
	}
	if m.overtaken() {
		s.Scene.News = say.Say("review.overtaken")
	}
	s.News = append(s.News, m.meanwhile())
}

// controls returns the row of buttons under the board.
func (m *Mode) controls(s *screen.Screen) screen.Row {
	say, g, over := s.Words, m.game, m.game.Current.Over()
	undo := say.Tool(play.Undo, "button.undo", screen.UndoIcon, m.canUndo())
	second := say.Tool(giveUp, "button.giveUp", screen.FlagIcon, g.CanGiveUp())
	third := say.Tool(play.OpenReview, "button.review", screen.ReviewIcon, (over || g.BetweenRounds()) && !s.BoardOnly)
	if s.Scene.CanReveal() {
		second = screen.RevealButton(say, s.Scene.State, !m.mustSend() && s.Scene.SecretIsNext())
	}
	var next screen.Button
	switch {
	case g.FriendAsks():
		third = say.Button(decline, "button.refuse")
		next = say.IconButton(allow, "button.allow", screen.UndoIcon, screen.Filled)
	case s.BoardOnly && !m.together() && (!over || m.mustSend()):
		next = m.sendButton() // "Board only" has no room for this button in its foot.
	case over:
		next = screen.NewRoundButton(say, !m.mustSend() && !s.Scene.SecretIsNext())
	}
	return screen.Row{undo, second, third, next}
}

// sendButton is filled if sending is the next thing to do, and bare while the player has a move
// to make.
func (m *Mode) sendButton() screen.Button {
	say, g := m.Tab.Words, m.game
	button := screen.Button{Action: send, Label: sendLabel(say, g), Icon: screen.SendIcon}
	switch {
	case g.Inviting():
		button.Look = screen.FilledIf(!m.justSent() && !m.mustMoveFirst())
	case m.justSent():
		button.Label = say.Say("step.resend")
	case m.mustSend():
		button.Look = screen.Filled
	case !g.WaitsForFriend():
		button.Look = screen.Tool
	}
	return button
}

func (m *Mode) foot(s *screen.Screen) screen.Part {
	say, g := s.Words, m.game
	foot := Foot{Reacts: m.together() && !s.BoardOnly, CanReact: g.CanReact()}
	if !m.together() && (!s.BoardOnly || g.Inviting()) {
		foot.Send = m.sendButton()
	}
	if g.Inviting() {
		// The small QR code is hidden while "Share" is open, because that sheet shows the same code
		// larger.
		foot.Invitation, foot.Code = m.Tab.LinkTo(m.message().Fragment), s.Sheet != screen.Link
		foot.Undo = screen.If(m.canUndo(), say.Tool(play.Undo, "button.undo", screen.UndoIcon, true))
	}
	if !m.Tab.Saved().Settings.NameAsked && !s.BoardOnly {
		foot.AskName = screen.NameForm{Label: say.Say("friend.askName"), Placeholder: say.Say("settings.yourName")}
	}
	switch status := m.status(); {
	case status.Troubled():
		foot.Relay = screen.Fault(say.Say("relay."+string(status.Connection), "host", say.Isolate(m.Tab.RelayHost)))
	case m.usesRelay():
		foot.Relay = screen.Note(relayNote(m.Tab))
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
	// There is room for one reaction, and the friend's comes first.
	seat := g.Seat.Other()
	if g.Reaction(seat) == "" {
		seat = g.Seat
	}
	s.Scores.Over = Bubble{
		Reaction: g.Reaction(seat), At: g.Player(seat).ReactedAt,
		Seat: seat, Speaker: say.Name(s.Scene, seat), Mine: seat == g.Seat,
	}
}

func (m *Mode) connection() Connection {
	status, joined := m.status(), m.game.Friend().Joined
	if !m.usesRelay() {
		return Connection{Text: m.Tab.Words.Say("level.link")}
	}
	c := Connection{Live: "offline"}
	switch {
	case m.session == nil || status.Troubled():
	case !joined:
		c.Live = "waiting"
	case status.Connection == live.Online:
		c.Live = "connected"
	}
	state := c.Live
	switch {
	case !joined:
	case m.together():
		c.Friend, state = "here", "connected"
	case status.Looking():
		c.Friend, state = "away", "connecting"
	case status.Friend == live.Away:
		c.Friend, state = "away", "away"
	default:
		c.Friend = "away"
	}
	c.Text = m.Tab.Words.Say("live." + state)
	return c
}

func (m *Mode) describeSheet(s *screen.Screen) {
	say := s.Words
	switch {
	case s.Sheet == screen.RenameX, s.Sheet == screen.RenameO:
		form := screen.NameForm{
			Label: say.Say("settings.yourName"), Placeholder: say.Say("name.you"),
			Name: m.game.Me().Name, InSheet: true,
		}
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
