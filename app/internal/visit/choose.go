package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// ChooseGame changes the game. A game with a friend changes with it, and so does a
// seated link that has no move yet. Any other gives way to the own match.
func (v *Visit) ChooseGame(game rules.Game) {
	if v.PlaysFriend() {
		v.chooseWithFriend(game)
		return
	}
	m := v.match()
	if m.HasFriend() && m.Untouched() {
		v.Table.Change(func(m match.Match) match.Match {
			if m.Game != game {
				m = match.Match{Pairing: match.Pairing{Game: game}, Mode: m.Mode, Seat: m.Seat, Round: m.Round.Upto(0), LastSent: m.LastSent.Upto(0)}
			}
			return m
		})
		return
	}
	v.choose(match.Pairing{Game: game, Opponent: v.opponent()})
}

// ResumeGame is ChooseGame against whoever that game was last played against.
func (v *Visit) ResumeGame(game rules.Game) {
	v.readSave()
	m := v.match()
	if v.PlaysFriend() || m.HasFriend() && m.Untouched() {
		v.ChooseGame(game)
		return
	}
	v.choose(v.Saved().Resumed(game, v.opponent()))
}

// opponent returns whom the player has chosen to play. A puzzle's defender was not chosen.
func (v *Visit) opponent() match.Opponent {
	if v.match().IsPuzzle() {
		return v.Saved().Pairing.Opponent
	}
	return v.match().Opponent
}

// ChooseOpponent opens the own match of the game on the board against another opponent.
func (v *Visit) ChooseOpponent(opponent match.Opponent) {
	v.chooseAsLast(match.Pairing{Game: v.match().Game, Opponent: opponent})
}

// ChooseLevel is ChooseOpponent for a player who has asked to play. The level in play changes nothing.
func (v *Visit) ChooseLevel(level match.Opponent) {
	if level != v.match().Opponent {
		v.ChooseOpponent(level)
		v.startFresh()
	}
}

// chooseAsLast is choose for an opponent that the player has asked for by name.
func (v *Visit) chooseAsLast(pairing match.Pairing) {
	v.update(func(s save.State) save.State { return s.WithLast(pairing) })
	v.choose(pairing)
}

func (v *Visit) choose(pairing match.Pairing) {
	v.update(func(s save.State) save.State {
		s.Pairing = pairing
		return s
	})
	v.BackToOwn()
}

// ResetScores takes a pairing's match back to round 1, unless another tab or the
// Back button has changed the match since the player was asked.
func (v *Visit) ResetScores(asked match.Pairing) {
	if m := v.match(); m.CanReset() && m.Pairing == asked {
		v.Table.Change(match.Match.Reset)
	}
}
