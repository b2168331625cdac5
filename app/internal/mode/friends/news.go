package friends

import (
	"cmp"

	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// prompt returns the headline that tells the player what to do, or "" if that is only to move or to
// wait.
func (m *Mode) prompt() string {
	switch say := m.Tab.Words; {
	case m.mustMoveFirst(), m.justSent() && !m.game.WaitsForFriend() && m.game.Inviting():
		return ""
	case m.game.Inviting():
		return say.Say("friend.invite")
	case m.mustSend():
		return sendLabel(say, m.game)
	case m.game.FriendAsks():
		return say.Say("asks.prompt")
	default:
		return ""
	}
}

// mustMoveFirst reports whether an invitation that is sent now would leave the friend waiting for a
// move that no relay can bring.
func (m *Mode) mustMoveFirst() bool {
	return m.game.Inviting() && !m.game.WaitsForFriend() && (!m.usesRelay() || m.status().Troubled())
}

// sendLabel says what the link is. It is "Send your move" only if the news is certainly a move.
func sendLabel(say screen.Words, g remote.Game) string {
	r := g.Current
	aboutTakeback := r.Request != remote.NotAsked || r.Takebacks > 0 && !g.Unsent
	switch {
	case g.Inviting():
		return say.Say("step.invite")
	case r.Played() == 0 || r.GaveUp != rules.Nobody || r.Seen || aboutTakeback:
		return say.Say("step.sendLink")
	default:
		return say.Say("step.send")
	}
}

func (m *Mode) aboutTakeback(scene play.Scene) string {
	switch say, g := m.Tab.Words, m.game; {
	case g.Asking() != rules.Nobody && m.mustSend():
		return say.Both(say.About("asks", scene, g.Asking()), say.Say("friend.undelivered"))
	case g.Asking() != rules.Nobody:
		return say.About("asks", scene, g.Asking())
	case g.Current.Request == remote.Declined && scene.Match.TheirTurn():
		return say.Say("friend.refused")
	case m.takenBackAt == g.Moment() && !m.mustSend():
		return say.Say("friend.takenBack")
	default:
		return ""
	}
}

func (m *Mode) aboutLinks() string {
	switch say, g := m.Tab.Words, m.game; {
	case g.Inviting():
		return m.aboutInvitation()
	case m.together():
		return ""
	case m.justSent() && m.Tab.Copied.Carries == g.Match():
		return say.Say("share.copied")
	case m.justSent() && g.WaitsForFriend():
		return say.Say("friend.sent")
	case !m.mustSend() || g.BetweenRounds(): // How the last round ended matters more.
		return ""
	case g.Untouched():
		return say.Say("friend.startNote")
	case !g.Unsent:
		return say.Say("friend.undelivered")
	case g.Current.GaveUp != rules.Nobody:
		return say.Say("friend.tellNote")
	default:
		return say.Say("friend.sendNote")
	}
}

func (m *Mode) aboutInvitation() string {
	say, news := m.Tab.Words, m.Tab.CopiedNews()
	if m.mustMoveFirst() {
		return say.Say("friend.moveFirst")
	}
	if m.Tab.Loopback {
		return say.Both(news, say.Say("friend.loopback"))
	}
	return cmp.Or(news, say.Say("friend.inviteNote"))
}

func (m *Mode) aboutFriend(scene play.Scene) string {
	say, g := m.Tab.Words, m.game
	goal := say.Say("goal." + g.Current.Game.String())
	switch {
	case m.together() && (g.Untouched() || m.arrivedAt == g.Moment()):
		// The game's rule is added, because either friend may just have changed the game.
		return say.Both(say.Say("friend.here", "mark", words.Mark(g.Seat)), goal)
	case g.BetweenRounds() && g.Previous.Game != g.Current.Game:
		return say.Both(m.aboutLastRound(scene), goal)
	case g.BetweenRounds():
		return m.aboutLastRound(scene)
	case m.status().Friend == live.Away && g.Match().TheirTurn():
		return say.Say("friend.away")
	default:
		return ""
	}
}

func (m *Mode) aboutLastRound(scene play.Scene) string {
	switch say, last := m.Tab.Words, m.game.Previous; {
	case last.GaveUp != rules.Nobody:
		return say.About("gaveUpLast", scene, last.GaveUp)
	case last.Outcome() == rules.Tie:
		return say.Say("previous.tie")
	default:
		return say.About("previous", scene, last.Outcome().Winner())
	}
}

// meanwhile returns a notice of what the friend has done in the next round, while this player is
// still reviewing the last one.
func (m *Mode) meanwhile() screen.Notice {
	switch say, g := m.Tab.Words, m.game; {
	case !m.overtaken():
		return screen.Notice{}
	case g.Current.GaveUp == g.Seat.Other():
		return say.Notice("review.friendGaveUp")
	case g.FriendAsks():
		return say.Notice("review.friendAsks")
	default:
		return say.Notice("review.friendMoved").If(g.Current.Played() > 0 && !g.WaitsForFriend())
	}
}
