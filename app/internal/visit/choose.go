package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// ChooseGame changes the game. A game with a friend changes with it. Any other gives way to the own match.
func (v *Visit) ChooseGame(game rules.Game) {
	if v.PlaysFriend() {
		v.chooseWithFriend(game)
		return
	}
	m := v.match()
	v.choose(match.Pairing{Game: game, Opponent: m.Opponent})
}

// ChooseOpponent opens the own match of the game on the board against an opponent.
func (v *Visit) ChooseOpponent(opponent match.Opponent) {
	v.choose(match.Pairing{Game: v.match().Game, Opponent: opponent})
}

func (v *Visit) choose(pairing match.Pairing) {
	v.update(func(s save.State) save.State {
		s.Pairing = pairing
		return s
	})
	v.BackToOwn()
}

// LeftUnfinished reports whether choosing an opponent would return to a round that is under way.
func (v *Visit) LeftUnfinished(opponent match.Opponent) bool {
	m := v.Saved().MatchOf(match.Pairing{Game: v.match().Game, Opponent: opponent})
	return m != v.match() && m.Begun() && !m.Over()
}

// ResetScores takes a pairing's match back to round 1, unless another tab or the
// Back button has changed the match since the player was asked.
func (v *Visit) ResetScores(asked match.Pairing) {
	if m := v.match(); m.CanReset() && m.Pairing == asked {
		v.Table.Change(match.Match.Reset)
	}
}
