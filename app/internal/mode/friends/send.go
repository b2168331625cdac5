package friends

import (
	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// The presses that pass a link to the friend. Each name ends the key of its label.
// The game cannot go on without the first two.
const (
	invite    play.Press = "invite"
	send      play.Press = "send"
	sendLink  play.Press = "sendLink" // to a friend who has left a live game
	sendAgain play.Press = "resend"
)

// inviting reports whether the friend has yet to take up an invitation to a live game.
func (m *Mode) inviting() bool { return m.isLive() && m.game.Inviting() }

// needsLinks reports whether the game can reach the friend only in a link just now.
func (m *Mode) needsLinks() bool {
	status := m.status()
	absent := status.Friend == live.Away || status.Friend == live.ByLink || status.Friend == live.Newer
	return !m.isLive() || status.Troubled() || absent && m.game.Friend().Joined
}

// mustSend reports whether the game may stand still until the player sends a link.
func (m *Mode) mustSend() bool { return m.game.MustSend() && m.status().Friend != live.Here }

// justSent reports whether the player has passed on the latest step in a link.
func (m *Mode) justSent() bool { return m.sentAt == m.game.Moment() }

// sending returns the most pressing reason to send a link, if there is one.
func (m *Mode) sending() play.Press {
	switch g := m.game; {
	case m.inviting():
		return invite
	case m.mustSend():
		return send
	case !m.needsLinks():
		return ""
	case m.isLive() && !m.justSent() && !g.Blank():
		return sendLink
	case m.justSent() || g.WaitsForFriend() && !g.Blank():
		return sendAgain
	default:
		return ""
	}
}

// message returns the link that the friend needs. An invitation carries the game itself only if the relay cannot.
func (m *Mode) message() mode.Message {
	g, say := m.game, m.Tab.Words
	message := mode.Message{Fragment: link.Whole(g, g.Seat.Other()), Carries: g.Match()}
	if m.inviting() && !m.status().Troubled() {
		message = mode.Message{Fragment: link.Invitation(g, g.Seat.Other())}
	}
	title := "share.look"
	switch {
	case m.inviting():
		title = "share.join"
	case g.Current.Over():
		title = "share.result"
	case g.Match().TheirTurn():
		title = "share.move"
	}
	message.Title = say.Say(title, "game", say.Game(g.Current.Game))
	return message
}

// passed notes that a message may have left. Its move can then no longer be taken back, but it can always be sent again.
func (m *Mode) passed(message mode.Message) {
	if message.Carries == m.latest().Match() {
		m.change(friend.Game.Sent)
		m.sentAt = m.game.Moment()
	}
}

// showLink is "Share". The friend may scan the link's code, so its move can no longer be taken
// back. They may also not scan it, so the move still shows as unsent.
func (m *Mode) showLink() play.Action {
	if !m.inviting() && (!m.needsLinks() || m.State().View.Back > 0) {
		return mode.ShowLink{Message: m.ShareMessage()}
	}
	message, unsent := m.message(), m.mustSend()
	m.passed(message)
	if unsent {
		m.change(friend.Game.MaybeUndelivered)
	}
	return mode.ShowLink{Message: message}
}

// Address has the friend's seat while the game waits for them to get a link, because people copy
// the address bar. Otherwise it has this device's seat, because they also open it in another
// browser. The note keeps that seat where nothing can be saved.
func (m *Mode) Address() mode.Address {
	g := m.game
	address := mode.Address{Note: save.SeatIn(g).String()}
	switch {
	case m.inviting():
		address.Fragment = m.message().Fragment
	case m.isLive():
		address.Fragment = link.Invitation(g, g.Seat)
	case g.WaitsForFriend() || !g.Friend().Joined:
		address.Fragment = link.Whole(g, g.Seat.Other())
	default:
		address.Fragment = link.Whole(g, g.Seat)
	}
	return address
}
