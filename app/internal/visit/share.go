package visit

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A Message is a link to pass on, and what it is for.
type Message struct {
	Fragment string
	Purpose  Purpose
	Game     rules.Game
	Result   DayResult   // to boast of
	Since    puzzle.Date // the first date of progress that did not all fit

	of match.Match // the round that it carries to a friend, if any
}

// Share returns the message for the position on the board. Where a friend needs a link,
// it is that link.
func (v *Visit) Share() Message {
	s := v.Table.State()
	m := s.Match
	byLink := v.NeedsLinks()
	switch daily, isDaily := v.CurrentDaily(); {
	case m.Stage() == match.Open && daily.Number > 0: // which the date's link would not open
		return Message{Fragment: link.ToPuzzle(m.AsSet()), Purpose: Solve}
	case isDaily:
		return Message{Fragment: link.ToDate(daily.Date), Purpose: SolveDay}
	case m.IsPuzzle():
		return Message{Fragment: v.entry.fragment, Purpose: Solve}
	case v.Inviting():
		return v.Invitation()
	case byLink && s.View.Back == 0:
		return v.Turn()
	}
	m.Round = s.OnBoard()
	if m.Opponent == match.Human {
		m.Seat = rules.Nobody
	}
	return Message{Fragment: link.Format(m), Purpose: ShowGame, Game: m.Game}
}

// ShareResult is Share with the [Visit.DayResult], if there is one.
func (v *Visit) ShareResult() Message {
	message := v.Share()
	if result, complete := v.DayResult(); complete {
		message.Purpose, message.Result = Boast, result
	}
	return message
}

// Turn returns the message that hands the game to the friend.
func (v *Visit) Turn() Message {
	m := v.match()
	theirs := m
	theirs.Seat = m.Seat.Other()
	fragment := link.Format(theirs)
	if v.PlaysFriend() {
		m, fragment = v.FriendGame().Match(), link.Whole(v.FriendGame(), theirs.Seat)
	}
	purpose := ShowGame
	switch {
	case m.Over():
		purpose = Result
	case m.TheirTurn():
		purpose = YourMove
	}
	return Message{Fragment: fragment, Purpose: purpose, Game: m.Game, of: m}
}

// Invitation returns the message that gives a friend the other seat of a live game. It
// carries the game itself only if the relay cannot.
func (v *Visit) Invitation() Message {
	message := Message{Fragment: link.Invitation(v.FriendGame(), v.FriendGame().Seat.Other()), Game: v.FriendGame().Current.Game}
	if v.Status().Troubled() {
		message = v.Turn()
	}
	message.Purpose = Join
	return message
}

// Passed notes that a message may have left: by the share sheet, or by being copied or
// shown. Its move can then no longer be taken back, but it can always be sent again.
func (v *Visit) Passed(message Message, copied bool) {
	switch {
	case v.PlaysFriend() && message.of == v.FriendGame().Match():
		v.changeFriend(friend.Game.Sent)
		v.Notices.Sent = true
	}
	v.Notices.Copied = ""
	if copied {
		v.Notices.Copied = message.Purpose
	}
}

// ShowedCode notes that a message is on the screen as a QR code. The friend may scan it, so its
// move can no longer be taken back. They may not, so the move still shows as unsent.
func (v *Visit) ShowedCode(message Message) {
	unsent := v.MustSend()
	v.Passed(message, false)
	if unsent && v.PlaysFriend() {
		v.changeFriend(friend.Game.MaybeUndelivered)
	}
}

// Inviting reports whether the friend has yet to take up an invitation to a live game.
func (v *Visit) Inviting() bool { return v.IsLive() && v.FriendGame().Inviting() }

// OnLoopback reports whether the site's links open on this device only.
func (v *Visit) OnLoopback() bool { return v.device.Loopback }

// NeedsLinks reports whether a game with a friend can reach them only in a link just now.
func (v *Visit) NeedsLinks() bool {
	status := v.Status()
	absent := slices.Contains([]live.Presence{live.Away, live.ByLink, live.Newer}, status.Friend) && v.FriendGame().Friend().Joined
	return v.PlaysFriend() && (!v.IsLive() || status.Troubled() || absent)
}

// MustSend reports whether the game may stand still until the player sends a link.
func (v *Visit) MustSend() bool {
	return v.FriendGame().MustSend() && v.Status().Friend != live.Here
}
