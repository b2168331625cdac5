package friends

import (
	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// These button presses send a link to the friend. Each value is also the end of its label's key.
// The game may be waiting for invite or send, while the other two are optional.
const (
	invite    play.Press = "invite"
	send      play.Press = "send"
	sendLink  play.Press = "sendLink" // sendLink is for a friend who has left a live game.
	sendAgain play.Press = "resend"
)

// inviting reports whether the friend has yet to take up an invitation to a live game.
func (m *Mode) inviting() bool { return m.usesRelay() && m.game.Inviting() }

// needsLinks reports whether a link is now the only way to reach the friend.
func (m *Mode) needsLinks() bool {
	status := m.status()
	absent := status.Friend == live.Away || status.Friend == live.ByLink
	return !m.usesRelay() || status.Troubled() || absent && m.game.Friend().Joined
}

// mustSend reports whether the game may be stuck until the player sends a link.
func (m *Mode) mustSend() bool { return m.game.MustSend() && m.status().Friend != live.Here }

// justSent reports whether the player has passed on the latest step in a link.
func (m *Mode) justSent() bool { return m.sentAt == m.game.Moment() }

// sending returns the press for the most urgent reason to send a link, or "" if there is none.
func (m *Mode) sending() play.Press {
	switch g := m.game; {
	case m.inviting():
		return invite
	case m.mustSend():
		return send
	case !m.needsLinks():
		return ""
	case m.usesRelay() && !m.justSent() && !g.Blank():
		return sendLink
	case m.justSent() || g.WaitsForFriend() && !g.Blank():
		return sendAgain
	default:
		return ""
	}
}

// message returns the link to send to the friend. An invitation is normally short, and includes the
// moves only if the relay is failing.
func (m *Mode) message() mode.Message {
	g, say := m.game, m.Tab.Words
	message := mode.Message{Fragment: link.ToFriend(g, g.Seat.Other()), Carries: g.Match()}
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

// passed records that the player has shared or copied a link. The move in it can then no longer be
// undone, but the link can be sent again.
func (m *Mode) passed(message mode.Message) {
	if message.Carries == m.latest().Match() {
		m.change(friend.Game.Sent)
		m.sentAt = m.game.Moment()
	}
}

// showLink handles "Share". Normally that shows only the position. If the friend needs a link, it
// shows that link's QR code. The friend may scan the code, so the move can no longer be undone. The
// friend may also not scan it, so the move is still shown as unsent.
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

// Address returns a link for the friend's seat while the friend is being invited, or is awaited in
// a game by link. That is because people send what is in the address bar. At other times the link
// is for this device's seat, because people also open it in another browser. The memo holds this
// device's seat, in case storage cannot.
func (m *Mode) Address() mode.Address {
	g := m.game
	address := mode.Address{Memo: save.SeatIn(g).String()}
	switch {
	case m.Tab.Framed: // Nobody can send a frame's address, and its way out must keep this seat.
		address.Fragment = link.ToFriend(g, g.Seat)
	case m.inviting():
		address.Fragment = m.message().Fragment
	case m.usesRelay():
		address.Fragment = link.Invitation(g, g.Seat)
	case g.WaitsForFriend() || !g.Friend().Joined:
		address.Fragment = link.ToFriend(g, g.Seat.Other())
	default:
		address.Fragment = link.ToFriend(g, g.Seat)
	}
	return address
}
