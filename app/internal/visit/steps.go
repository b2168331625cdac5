package visit

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/step"
)

// Steps is what makes sense at this moment of a round. Either step may be none.
type Steps struct {
	First, Second step.Step
	Try           match.Pairing // what TryLevel, TryGame or FinishRound would open
	Finale        bool          // the first step follows the last star
	FriendWaits   bool          // for this device, in a game that "Play a friend" or the way back leads to
}

// Has reports whether a step can be taken. Two always can, as the page has them
// further down when the row does not.
func (s Steps) Has(wanted step.Step) bool {
	return wanted == s.First || wanted == s.Second || wanted == step.PlayFriend || wanted == step.SwapStarter
}

// Urgent reports whether the first step comes before a new round.
func (s Steps) Urgent() bool {
	return s.First == step.Send || s.First == step.Invite || s.Finale
}

// Steps returns the two steps to offer now.
func (v *Visit) Steps() Steps {
	s := v.Table.State()
	m, traits := s.Match, s.Match.Traits()
	suggested, try := v.suggestion()
	_, isDaily := v.CurrentDaily()
	waits := v.friendWaitsAt(traits.SecondStep)
	helped := v.Star() == match.StarHelped && !m.Over() // which the caption must have room to say
	makesSense := map[step.Step]bool{
		step.OnToPuzzles:  v.Finale() || suggested == step.OnToPuzzles && s.View.Countdown == 0 && !s.CanReveal(),
		step.Stop:         s.View.Countdown > 0 || s.JustStarted, // so that a late press finds no other button
		step.Reveal:       s.CanReveal(),
		step.FinishRound:  suggested == step.FinishRound && !helped,
		step.TryGame:      suggested == step.TryGame,
		step.TryLevel:     suggested == step.TryLevel,
		step.PlayComputer: m.Opponent == match.Human,
		step.PlayFriend:   waits && !helped,
		step.SwapStarter:  m.SwapStarter() != m && !m.HasLevel(),
		step.Send:         m.Unsent() || v.MustSend(),
		step.SendLink:     v.IsLive() && v.NeedsLinks() && !v.Notices.Sent && !v.FriendGame().Blank(),
		step.SendAgain:    v.awaitsAnswer(),
		step.Invite:       v.Inviting(),
		step.BackToReview: true,
		step.Calendar:     isDaily,
		step.SendPuzzle:   true,
	}
	steps := Steps{Second: traits.SecondStep, Finale: v.Finale(), FriendWaits: waits}
	for _, first := range traits.FirstSteps {
		if makesSense[first] {
			steps.First = first
			break
		}
	}
	if traits.Offers(suggested) {
		steps.Try = try
	}
	if m.HasLevel() && steps.Second == step.PlayFriend {
		steps.Second = "" // the levels need the room
	}
	return steps
}

// friendWaitsAt reports whether a step leads to a game in which a friend waits for this device.
func (v *Visit) friendWaitsAt(second step.Step) bool {
	if second == step.PlayFriend {
		return slices.ContainsFunc(v.Saved().Friends, friendWaits) || slices.ContainsFunc(v.Saved().Links, linkWaits)
	}
	return v.FriendWentOn() || v.match().IsPuzzle() && v.friend != nil && friendWaits(save.Friend{Game: v.friend.game})
}

// awaitsAnswer reports whether the last link that went to the friend may have to go again.
func (v *Visit) awaitsAnswer() bool {
	if v.PlaysFriend() {
		return v.NeedsLinks() && (v.Notices.Sent || v.FriendGame().WaitsForFriend() && !v.FriendGame().Blank())
	}
	m := v.match()
	return m.Round.Mover(m.Round.Played()) == m.Friend()
}

// friendWaits and linkWaits run at each render, so they replay a game only if nothing else tells.
func friendWaits(f save.Friend) bool {
	return f.MustSend() || f.Friend().Joined && f.Current.Played() > 0 && hasTheMove(f.Match())
}

func linkWaits(m match.Match) bool { return m.Unsent() || hasTheMove(m) }

func hasTheMove(m match.Match) bool { return m.Round.Mover(m.Round.Played()) == m.Seat && !m.Over() }

// Take takes one of the [Visit.Steps], other than those that open a sheet or share a link.
func (v *Visit) Take(chosen step.Step) {
	switch chosen {
	case step.PlayComputer:
		v.ChooseLevel(v.Saved().LastLevel())
	case step.TryLevel, step.TryGame, step.FinishRound:
		v.chooseAsLast(v.Steps().Try)
		v.startFresh()
	case step.SwapStarter:
		v.Table.Change(match.Match.SwapStarter)
	case step.OnToPuzzles:
		v.OpenDate(link.Today)
	case step.Reveal:
		v.Table.ToggleReveal()
	case step.Stop:
		v.Table.Stop()
	case step.Back:
		v.back()
	case step.BackToReview:
		v.backToReview()
	}
}

// back leaves a shared game or a detour. A puzzle has no step of its own for its review.
func (v *Visit) back() {
	switch {
	case v.origin == nil:
		v.BackToOwn()
	case v.match().IsPuzzle() && v.origin.shown >= 0:
		v.backToReview()
	default:
		v.endDetour()
	}
}

// startFresh is for a player who asked to play, and not to see how an old round ended.
func (v *Visit) startFresh() {
	if v.match().Over() {
		v.Table.NewRound()
	}
}
