package friends

import (
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
)

type Mode struct {
	*mode.Base
	game remote.Game

	session *live.Session // session is nil unless this tab is connected to the relay.

	// wantsLine is true while this tab waits for another to give up its connection: see relay.go.
	wantsLine bool

	asked surrender // asked is what the sheet "Give up this round?" asks about.

	// Each of these records when something happened. The page mentions it until the game moves on
	// from that moment.
	arrivedAt, takenBackAt, alertAt remote.Moment

	sent remote.Game // sent is the game in the link that the player last passed on, on this visit.

	alertKey string // alertKey names the sentence of the alert from alertAt.
}

// A surrender is a round to give up, and the kind of game to play next.
type surrender struct {
	round int
	next  rules.Game
}

const (
	send         play.Press = "send"
	giveUp       play.Press = "give-up"
	confirm      play.Press = "confirm"
	allow        play.Press = "allow"
	decline      play.Press = "refuse"
	dismissAlert play.Press = "dismiss-alert"
)

// React sends the friend a reaction.
type React remote.Reaction

func (React) IsAction() {}

const giveUpSheet screen.Sheet = "give-up-sheet"

// unseen is the message shown if the player picks another kind of game before the friend has seen
// how the last round ended.
const unseen play.Nudge = "unseen"

func (m *Mode) Do(a play.Action) play.Action {
	m.latest()
	switch a := a.(type) {
	case play.Tap:
		return m.tap(a)
	case play.Press:
		return m.press(a)
	case screen.ChooseGame:
		return m.chooseGame(rules.Game(a))
	case React:
		m.change(func(g remote.Game) remote.Game { return g.React(remote.Reaction(a)) })
		return nil
	case screen.Rename:
		m.Tab.Configure(func(s *save.Settings) { s.Name, s.NameAsked = a.Name, true })
		m.change(m.sign)
		return nil
	case mode.Passed:
		m.passed(a.Message)
		return a
	default:
		return m.Base.Do(a)
	}
}

func (m *Mode) press(p play.Press) play.Action {
	switch p {
	case play.Undo:
		if !m.canUndo() {
			return m.Base.Do(p) // In a review, the table treats Undo as a step back.
		}
		m.change(remote.Game.Undo)
	case play.NewRound:
		if m.Match() == m.game.Match() {
			m.change(remote.Game.NewRound)
		}
		m.Base.Do(play.CloseReview)
	case play.OpenReview:
		// The friend may have started the next round before this player saw the last one end.
		if m.game.BetweenRounds() && !m.State().View.Reviewing {
			m.Open(m.game.LastMatch())
		}
		m.Base.Do(p)
	case giveUp:
		return m.askToGiveUp(m.game.Current.Game)
	case confirm:
		m.giveUp()
	case allow:
		m.change(remote.Game.Allow)
	case decline:
		m.change(remote.Game.Decline)
	case screen.Share:
		return m.showLink()
	case send:
		return mode.Send{Message: m.message()}
	case dismissAlert:
		m.alert("")
	default:
		return m.Base.Do(p)
	}
	return nil
}

// tap lets the table decide whether a tap is a legal move. If it is, the move goes into the game,
// unless another tab has changed the game first.
func (m *Mode) tap(tap play.Tap) play.Action {
	m.takeLine()
	before := m.Match()
	rest := m.Base.Do(tap)
	if m.Match() != before && m.game.Match() == before {
		m.change(func(g remote.Game) remote.Game { return m.sign(g).Play(rules.Cell(tap)) })
	}
	return rest
}

func (m *Mode) canUndo() bool {
	return m.game.Undo() != m.game && (m.game.Unsent || m.together()) && !m.State().View.Reviewing
}

// chooseGame switches both players to another kind of game. If that means giving up the round, it
// asks the player first.
func (m *Mode) chooseGame(game rules.Game) play.Action {
	switch g := m.game; {
	case game == g.Current.Game:
	case g.Choose(game) != g:
		m.Base.Do(play.CloseReview)
		m.change(func(g remote.Game) remote.Game { return g.Choose(game) })
	case g.CanGiveUp():
		return m.askToGiveUp(game)
	default:
		m.Nudge(unseen)
	}
	return nil
}

func (m *Mode) askToGiveUp(next rules.Game) play.Action {
	m.asked = surrender{m.game.Number(), next}
	return giveUpSheet
}

// mayGiveUp reports whether the round that the player was asked about is still under way.
func (m *Mode) mayGiveUp() bool { return m.game.CanGiveUp() && m.game.Number() == m.asked.round }

func (m *Mode) giveUp() {
	if m.mayGiveUp() {
		m.change(func(g remote.Game) remote.Game { return m.sign(g).GiveUp().Choose(m.asked.next) })
	}
}

// change saves a change that the player made. Sync then sends it through the relay, if there is one.
func (m *Mode) change(change func(remote.Game) remote.Game) {
	m.store(change(m.latest()))
	m.takeLine()
}

// latest updates m.game with what other tabs have saved, and returns it.
func (m *Mode) latest() remote.Game {
	saved, found := m.Tab.Saved().Friend(m.game.ID)
	switch {
	case !found || saved.Game == m.game:
	case m.game.Unsent:
		// The saved game wins, because another tab may have taken this tab's unsent move back.
		m.game = saved.Game
	default:
		// The two are merged, because another tab may have saved over this tab's change.
		m.game = saved.Merge(m.game)
	}
	return m.game
}

// store saves a changed game, unless the player has chosen to forget the game in some tab.
func (m *Mode) store(g remote.Game) {
	if m.forgotten() {
		return
	}
	before := m.game
	m.game = g
	saveGame(m.Tab, g)
	if before.Inviting() && !g.Inviting() {
		m.arrivedAt = g.Moment()
		if m.Tab.Sheet == screen.Link { // The invitation has done its job, and would hide the game.
			m.Tab.Sheet = screen.NoSheet
		}
	}
	if before.Asking() != rules.Nobody && g.Current.Takebacks > before.Current.Takebacks && g.Current.Played() < before.Current.Played() {
		m.takenBackAt = g.Moment()
	}
}

// saveGame saves a game with the time of its last step.
func saveGame(tab *mode.Tab, g remote.Game) {
	saved, found := tab.Saved().Friend(g.ID)
	if !found || g.Moment() != saved.Moment() {
		saved.PlayedAt = tab.Clock.Now().Unix()
	}
	if g != saved.Game {
		saved.Game = g
		tab.Store.Update(func(s save.Data) save.Data { return s.WithFriend(saved) })
	}
}

// sign gives this seat the name that the player typed for friends. Even an empty name counts,
// because the seat may have the name of another person who opened the same link.
func (m *Mode) sign(g remote.Game) remote.Game { return g.Rename(m.Tab.Saved().Settings.Name) }

// introduce signs a seat in which nobody has played yet.
func (m *Mode) introduce(g remote.Game) remote.Game {
	if g.HasMoved(g.Seat) {
		return g
	}
	return m.sign(g)
}

// alert shows a sentence until the game moves on. An empty key removes it.
func (m *Mode) alert(key string) { m.alertKey, m.alertAt = key, m.game.Moment() }

func (m *Mode) cleanName(name string) (string, bool) { return save.CleanName(name, m.Tab.Characters) }

// forgotten reports whether the player has chosen to forget this game, in any tab. A game that was
// dropped only to make room is not forgotten, because its seat is still saved.
func (m *Mode) forgotten() bool {
	_, hasGame := m.Tab.Saved().Friend(m.game.ID)
	_, hasSeat := m.Tab.Saved().Seat(m.game.ID)
	return !hasGame && !hasSeat
}

// overtaken reports whether the next round has started while this player is still reviewing the
// last one.
func (m *Mode) overtaken() bool {
	return m.State().View.Reviewing && m.game.Number() > m.Match().Number()
}

func (m *Mode) Sync() error {
	if m.forgotten() {
		return mode.ErrEnded
	}
	m.latest()
	m.followLine()
	if m.session != nil {
		m.session.Changed()
	}
	if !m.overtaken() {
		m.Receive(m.game.Match())
	}
	return m.Base.Sync()
}

// Close says goodbye to the friend.
func (m *Mode) Close() {
	m.leave()
	m.Base.Close()
}
