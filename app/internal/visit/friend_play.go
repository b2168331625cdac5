package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// FriendGame returns the open game with a friend. Without one, it has no ID.
func (v *Visit) FriendGame() friend.Game {
	if !v.PlaysFriend() {
		return friend.Game{}
	}
	return v.friend.game
}

// PlaysFriend reports whether a game with a friend is open.
func (v *Visit) PlaysFriend() bool { return v.friend != nil && v.origin == nil }

// changeFriend does nothing if the game was left before a press arrived.
func (v *Visit) changeFriend(change func(friend.Game) friend.Game) {
	if v.PlaysFriend() {
		v.friend.change(change)
		v.Table.Receive(v.FriendGame().Match())
	}
}

// Undo takes a move back, or asks the friend to allow that.
func (v *Visit) Undo() {
	switch {
	case !v.PlaysFriend(), v.Table.State().Judged():
		v.Table.Undo()
	case v.CanUndoWithFriend():
		v.changeFriend(friend.Game.Undo)
	}
}

// CanUndoWithFriend reports whether Undo would do anything to the round on the board.
func (v *Visit) CanUndoWithFriend() bool {
	g := v.FriendGame()
	return g.Undo() != g && (g.Unsent || v.IsLive()) && !v.Table.State().View.Reviewing
}

// ToggleReview also opens the last round's, as a friend may go on before its end was seen.
func (v *Visit) ToggleReview() {
	if g := v.FriendGame(); g.BetweenRounds() && !v.Table.State().View.Reviewing {
		v.Table.ReviewLast(g.LastMatch())
	} else {
		v.Table.ToggleReview()
	}
}

// Allow lets the friend take their move back.
func (v *Visit) Allow() { v.changeFriend(friend.Game.Allow) }

// Refuse lets the friend's move stand.
func (v *Visit) Refuse() { v.changeFriend(friend.Game.Refuse) }

// React sends a reaction.
func (v *Visit) React(r friend.Reaction) {
	v.changeFriend(func(g friend.Game) friend.Game { return g.React(r) })
}

// A Surrender is what the player is asked before they give up a round.
type Surrender struct {
	ID    string
	Round int
	For   rules.Game // to go on with, if it is not the game in play
}

// Surrender returns the question for giving up the round, in order to play a game.
func (v *Visit) Surrender(game rules.Game) Surrender {
	return Surrender{v.FriendGame().ID, v.FriendGame().Number(), game}
}

// Applies reports whether the round that was asked about can still be given up.
func (v *Visit) Applies(s Surrender) bool {
	return s == v.Surrender(s.For) && v.FriendGame().CanGiveUp()
}

// GiveUp gives the round that was asked about to the friend, and no later one.
func (v *Visit) GiveUp(s Surrender) {
	v.CloseReview()
	v.changeFriend(func(g friend.Game) friend.Game {
		if !v.Applies(s) {
			return g
		}
		return g.GiveUp().Choose(s.For)
	})
}

// MustGiveUpFor reports whether choosing a game would cost the round.
func (v *Visit) MustGiveUpFor(game rules.Game) bool {
	g := v.FriendGame()
	return game != g.Current.Game && g.Choose(game) == g && g.CanGiveUp()
}

// chooseWithFriend changes the game for both.
func (v *Visit) chooseWithFriend(game rules.Game) {
	if game == v.FriendGame().Current.Game {
		return
	}
	v.CloseReview()
	v.changeFriend(func(g friend.Game) friend.Game { return g.Choose(game) })
	if g := v.FriendGame(); g.Current.Game != game && !g.CanGiveUp() {
		v.Table.Nudge(play.Unseen)
	}
}

// CloseReview returns to the round in play.
func (v *Visit) CloseReview() {
	if v.Table.State().View.Reviewing {
		v.Table.ToggleReview()
	}
}
