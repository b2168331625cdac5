package friends

import (
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// together reports whether the friend is here now, and the relay is taking this tab's messages. A
// message has 8 s to come back, so that the screen does not flicker at each move. At any other time
// the page offers to send the link. Nothing about delivery is stored, so nothing can go stale and
// leave both players waiting.
func (m *Mode) together() bool { return m.status().Friend == live.Here }

// mustSend reports whether the page also tells the player to send the link. It does not while the
// friend may still answer through the relay, or if the player has just sent the link.
func (m *Mode) mustSend() bool {
	return !m.together() && m.game.FriendMayLack() && !m.status().Looking() && !m.justSent()
}

// justSent reports whether the player has passed on the latest step in a link, on this visit.
func (m *Mode) justSent() bool { return m.sent.ID != "" && !m.game.HasPlayFor(m.sent) }

// message returns the link to send to the friend.
func (m *Mode) message() mode.Message {
	g, say := m.game, m.Tab.Words
	title := "share.look"
	switch {
	case g.Inviting():
		title = "share.join"
	case g.Current.Over():
		title = "share.result"
	case g.Match().TheirTurn():
		title = "share.move"
	}
	return mode.Message{
		Fragment: link.ToFriend(g, g.Seat.Other()), Carries: g.Match(),
		Title: say.Say(title, "game", say.Game(g.Current.Game)),
	}
}

// passed records that the player has shared or copied a link. The move in it can then no longer be
// undone, but the link can be sent again.
func (m *Mode) passed(message mode.Message) {
	if message.Carries == m.game.Match() {
		m.change(remote.Game.Sent)
		m.sent = m.game
	}
}

// showLink handles "Share". While the friends are together, that shows only the position. Otherwise
// it shows the friend's link. The friend may scan its code, so the move can no longer be undone.
func (m *Mode) showLink() mode.ShowLink {
	if m.together() || m.State().View.Back > 0 {
		return mode.ShowLink{Message: m.ShareMessage()}
	}
	m.change(remote.Game.Sent)
	return mode.ShowLink{Message: m.message()}
}

// Address returns the friend's link while the friend has yet to join or may lack a step, because
// people send what is in the address bar. At other times the link is for this device's seat, because
// people also open it in another browser. The memo holds this device's seat, in case storage cannot.
func (m *Mode) Address() mode.Address {
	g := m.game
	address := mode.Address{Memo: save.SeatIn(g).String()}
	awaited := g.Inviting() || !g.Blank() && (!g.Friend().Joined || g.FriendMayLack())
	switch {
	case m.together():
		// This link stays the same from move to move, because changing the address slows each one.
		address.Fragment = link.Invitation(g, g.Seat)
	case awaited && !m.Tab.Framed: // Nobody can send a frame's address, and its way out must keep this seat.
		address.Fragment = link.ToFriend(g, g.Seat.Other())
	default:
		address.Fragment = link.ToFriend(g, g.Seat)
	}
	return address
}
