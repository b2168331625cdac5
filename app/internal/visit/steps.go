package visit

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/step"
	"github.com/tictactoe/tictactoe/rules"
)

// Steps is what makes sense at this moment of a round. First may be none.
type Steps struct {
	First, Second step.Step
	Try           match.Pairing // what TryLevel or TryGame would open
	FriendWaits   bool          // for this device, in a saved game that PlayFriend lists
}

// Has reports whether a step can be taken. Two always can, as the page has them
// further down when the row does not.
func (s Steps) Has(wanted step.Step) bool {
	return wanted == s.First || wanted == s.Second || wanted == step.PlayFriend || wanted == step.SwapStarter
}

// Urgent reports whether a friend is waiting for the first step to be taken.
func (s Steps) Urgent() bool {
	return s.First == step.Send || s.First == step.Invite || s.First == step.GoOnByLink
}

// Steps returns the two steps to offer now.
func (v *Visit) Steps() Steps {
	s := v.Table.State()
	m, traits := s.Match, s.Match.Traits()
	suggested, try := suggestion(m)
	makesSense := map[step.Step]bool{
		step.Pause:        s.View.Countdown > 0,
		step.Reveal:       s.CanReveal(),
		step.TryGame:      suggested == step.TryGame,
		step.TryLevel:     suggested == step.TryLevel,
		step.PlayComputer: m.Opponent == match.Human,
		step.SwapStarter:  m.SwapStarter() != m,
		step.Send:         m.Unsent(),
		step.SendAgain:    m.Round.Mover(m.Round.Played()) == m.Friend(),
		step.Invite:       v.Live().Inviting(),
		step.GoOnByLink:   v.Live().Troubled(),
	}
	steps := Steps{Second: traits.SecondStep}
	for _, first := range traits.FirstSteps {
		if makesSense[first] {
			steps.First = first
			break
		}
	}
	if steps.First == suggested {
		steps.Try = try
	}
	if steps.First == step.Pause && makesSense[step.Reveal] {
		steps.Second = step.Reveal
	}
	steps.FriendWaits = steps.Second == step.PlayFriend && slices.ContainsFunc(v.Saved().Friends, waitsForMe)
	return steps
}

// waitsForMe runs at each render, so it replays a game only if nothing else tells.
func waitsForMe(f match.Remote) bool {
	underWay := f.Traits().Travels == match.InLinks || f.Joined && f.Round.Played() > 0
	return f.Unsent() || underWay && f.Round.Mover(f.Round.Played()) == f.Seat && !f.Over()
}

// suggestion is the game or level most worth trying after a round, if there is one.
func suggestion(m match.Match) (step.Step, match.Pairing) {
	outcome := m.Outcome()
	score := m.Earlier.Plus(outcome)
	switch {
	case outcome == rules.Undecided:
		return "", match.Pairing{}
	case outcome == rules.Tie && score.Ties >= 2, m.Beaten() && m.Opponent == match.Expert:
		return step.TryGame, match.Pairing{Game: games.Of(m.Game).Livelier, Opponent: m.Opponent}
	case m.Opponent == match.Human:
		return "", match.Pairing{}
	case outcome == rules.XWon:
		return step.TryLevel, match.Pairing{Game: m.Game, Opponent: m.Opponent + 1}
	case outcome == rules.OWon && score.O > score.X && m.Opponent > match.Easy:
		return step.TryLevel, match.Pairing{Game: m.Game, Opponent: m.Opponent - 1}
	default:
		return "", match.Pairing{}
	}
}

// Take takes one of the [Visit.Steps], other than those that open a sheet or share a link.
func (v *Visit) Take(chosen step.Step) {
	switch chosen {
	case step.PlayComputer:
		v.ChooseOpponent(match.DefaultLevel)
		v.startFresh()
	case step.TryLevel, step.TryGame:
		v.choose(v.Steps().Try)
		v.startFresh()
	case step.SwapStarter:
		v.Table.Change(match.Match.SwapStarter)
	case step.Reveal:
		v.Table.ToggleReveal()
	case step.Pause:
		v.Table.Pause()
	case step.GoOnByLink:
		v.goOnByLink()
	case step.Back:
		v.BackToOwn()
	}
}

// startFresh is for a player who asked to play, and not to see how an old round ended.
func (v *Visit) startFresh() {
	if v.match().Over() {
		v.Table.NewRound()
	}
}
