package visit

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// A Sending is a reason to pass a link to the friend. It is also its button's id, and the end of its label's key.
type Sending string

// The reasons. The game cannot go on without the first two.
const (
	Invite    Sending = "invite"
	Send      Sending = "send"
	SendLink  Sending = "sendLink" // to a friend who has left a live game
	SendAgain Sending = "resend"
)

// Sending returns the most pressing reason to send a link, if there is one.
func (v *Visit) Sending() Sending {
	switch {
	case !v.match().HasFriend():
		return ""
	case v.Inviting():
		return Invite
	case v.MustSend():
		return Send
	case v.IsLive() && v.NeedsLinks() && !v.Notices.Sent && !v.FriendGame().Blank():
		return SendLink
	case v.awaitsAnswer():
		return SendAgain
	default:
		return ""
	}
}

// awaitsAnswer reports whether the last link that went to the friend may have to go again.
func (v *Visit) awaitsAnswer() bool {
	if v.PlaysFriend() {
		return v.NeedsLinks() && (v.Notices.Sent || v.FriendGame().WaitsForFriend() && !v.FriendGame().Blank())
	}
	m := v.match()
	return m.Round.Mover(m.Round.Played()) == m.Friend()
}

// AnyFriendWaits reports whether a friend waits for this device in any saved game.
func (v *Visit) AnyFriendWaits() bool {
	return slices.ContainsFunc(v.Saved().Friends, friendWaits)
}

// FriendWaitsBehind reports whether a friend waits in the game that [Visit.GoBack] returns to.
func (v *Visit) FriendWaitsBehind() bool {
	return v.FriendWentOn() || v.match().IsPuzzle() && v.friend != nil && friendWaits(save.Friend{Game: v.friend.game})
}

// friendWaits and linkWaits run at each render, so they replay a game only if nothing else tells.
func friendWaits(f save.Friend) bool {
	return f.MustSend() || f.Friend().Joined && f.Current.Played() > 0 && hasTheMove(f.Match())
}

func hasTheMove(m match.Match) bool { return m.Round.Mover(m.Round.Played()) == m.Seat && !m.Over() }
