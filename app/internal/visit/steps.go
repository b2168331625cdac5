package visit

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// A Step is something that the row under the board offers.
type Step string

// The steps.
const (
	PlayComputer Step = "computer"
	PlayFriend   Step = "friend"
	SwapStarter  Step = "swap"
	TryLevel     Step = "level"
	TryGame      Step = "other-game"
	Reveal       Step = "reveal"
	Pause        Step = "hold"
	Send         Step = "send"
	SendAgain    Step = "resend"
	Invite       Step = "invite"
	GoOnByLink   Step = "by-link"
	Back         Step = "back"
)

// Steps is what makes sense at this moment of a round. First may be none.
type Steps struct {
	First, Second Step
	Try           match.Pairing // what TryLevel or TryGame would open
	FriendWaits   bool          // for this device, in a saved game that PlayFriend lists
}

// Has reports whether a step can be taken. Two always can, as the page has them
// further down when the row does not.
func (s Steps) Has(step Step) bool {
	return step == s.First || step == s.Second || step == PlayFriend || step == SwapStarter
}

// Urgent reports whether a friend is waiting for the first step to be taken.
func (s Steps) Urgent() bool { return s.First == Send || s.First == Invite || s.First == GoOnByLink }

// Steps returns the two steps to offer now.
func (v *Visit) Steps() Steps {
	s := v.Table.State()
	m, steps := s.Match, Steps{Second: PlayFriend}
	if m.Kind != match.Own {
		steps.Second = Back
	} else {
		steps.FriendWaits = slices.ContainsFunc(v.Saved().Friends, waitsForMe)
	}
	switch {
	case s.View.Countdown > 0:
		steps.First = Pause
		if s.CanReveal() {
			steps.Second = Reveal
		}
	case v.Live().Troubled():
		steps.First = GoOnByLink
	case v.Live().Inviting():
		steps.First = Invite
	case m.Unsent():
		steps.First = Send
	case s.CanReveal():
		steps.First = Reveal
	case m.Kind == match.Shared && m.HasFriend() && m.Round.Mover(m.Round.Played()) == m.Friend():
		steps.First = SendAgain
	case m.Kind == match.Own && m.Over():
		steps.First, steps.Try = suggestion(m)
	case m.Kind == match.Own && m.Opponent == match.Human:
		steps.First = PlayComputer
	case m.SwapStarter() != m:
		steps.First = SwapStarter
	}
	return steps
}

// waitsForMe runs at each render, so it replays a game only if nothing else tells.
func waitsForMe(f match.Remote) bool {
	underWay := f.Kind == match.Shared || f.Joined && f.Round.Played() > 0
	return f.Unsent() || underWay && f.Round.Mover(f.Round.Played()) == f.Seat && !f.Over()
}

// suggestion is the one thing most worth trying after a round.
func suggestion(m match.Match) (Step, match.Pairing) {
	score, outcome := m.Score(), m.Position().Outcome()
	switch {
	case outcome == rules.Tie && score.Ties >= 2, m.Beaten() && m.Opponent == match.Expert:
		return TryGame, match.Pairing{Game: games.Of(m.Game).Livelier, Opponent: m.Opponent}
	case m.Opponent == match.Human:
		return PlayComputer, match.Pairing{}
	case outcome == rules.XWon:
		return TryLevel, match.Pairing{Game: m.Game, Opponent: m.Opponent + 1}
	case outcome == rules.OWon && score.O > score.X && m.Opponent > match.Easy:
		return TryLevel, match.Pairing{Game: m.Game, Opponent: m.Opponent - 1}
	default:
		return "", match.Pairing{}
	}
}

// Take takes one of the [Visit.Steps], other than those that open a sheet or share a link.
func (v *Visit) Take(step Step) {
	switch step {
	case PlayComputer:
		v.ChooseOpponent(match.DefaultLevel)
		v.startFresh()
	case TryLevel, TryGame:
		v.choose(v.Steps().Try)
		v.startFresh()
	case SwapStarter:
		v.Table.Change(match.Match.SwapStarter)
	case Reveal:
		v.Table.ToggleReveal()
	case Pause:
		v.Table.Pause()
	case GoOnByLink:
		v.goOnByLink()
	case Back:
		v.BackToOwn()
	}
}

// startFresh is for a player who asked to play, and not to see how an old round ended.
func (v *Visit) startFresh() {
	if v.match().Over() {
		v.Table.NewRound()
	}
}

// A Star is how the round on the table stands with its level's star.
type Star string

// The standings. Only the own match against the computer has one.
const (
	StarOpen   Star = "open"
	StarHelped Star = "helped" // this round cannot earn it
	StarEarned Star = "earned" // by this round
	StarOwned  Star = "held"
)

// Star returns the round's standing.
func (v *Visit) Star() Star {
	switch m := v.match(); {
	case m.Kind != match.Own || m.Opponent == match.Human:
		return ""
	case m == v.starred:
		return StarEarned
	case v.Saved().Stars(m.Game).Has(m.Opponent):
		return StarOwned
	case m.Round.Helped:
		return StarHelped
	default:
		return StarOpen
	}
}
