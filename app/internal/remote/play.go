package remote

import "github.com/tictactoe/tictactoe/rules"

// Play makes this seat's move.
func (g Game) Play(c rules.Cell) Game {
	m := g.Match()
	moved := m.Play(m.Round.Played(), c)
	if moved != m {
		g.Current, g.Unsent = g.Current.after(moved.Round), true
	}
	return g.see()
}

// CanGiveUp reports whether this player may give up the round. The round must be under way. The
// friend must also have seen how the previous round ended, because a game holds only two rounds.
func (g Game) CanGiveUp() bool {
	return g.Current.Played() > 0 && !g.Current.Over() && g.agreedRounds() == g.Number()-1
}

func (g Game) GiveUp() Game {
	if g.CanGiveUp() {
		g.Current, g.Unsent = g.Current.after(g.Current.Round), true
		g.Current.GaveUp = g.Seat
	}
	return g
}

func (g Game) NewRound() Game {
	if g.Current.Over() {
		next := g.emptyRound(g.Number()+1, g.Current.Game)
		g.Earlier, g.Previous, g.Current = g.Earlier.Plus(g.Current.Outcome()), g.Current, next
		g.Unsent = true
	}
	return g
}

// Choose switches both players to another kind of game. If the round is finished, the next round
// starts with it. If the round is under way, Choose does nothing, unless its only move cannot have
// reached the friend.
func (g Game) Choose(game rules.Game) Game {
	next := g.NewRound()
	switch {
	case next.Current.Played() != 1:
	case next.Inviting():
		next.Current = next.Current.takeBack()
	case next.Unsent:
		next = next.Undo()
	}
	if game == g.Current.Game || next.Current.Played() > 0 {
		return g
	}
	next.Current.Game = game
	next.Current.Choices = min(next.Current.Choices+1, maxCount)
	next.Unsent = true
	return next
}

// Undo takes back this player's move if it has not been sent. Otherwise it asks the friend for
// permission.
func (g Game) Undo() Game {
	r := g.Current
	if r.Played() == 0 || r.lastBy() != g.Seat || r.GaveUp != rules.Nobody {
		return g
	}
	switch {
	case g.Unsent:
		g.Current, g.Unsent = r.after(r.Upto(r.Played()-1)), false
		return g.see()
	case !r.Over() && r.Request == NotAsked:
		g.Current.Request = Asked
	}
	return g
}

// Asking returns who is waiting to hear whether they may take their move back, if anyone.
func (g Game) Asking() rules.Mark {
	if g.Current.Request != Asked {
		return rules.Nobody
	}
	return g.Current.lastBy()
}

// FriendAsks reports whether the friend is waiting for this player to allow or decline a takeback.
func (g Game) FriendAsks() bool { return g.Asking() != rules.Nobody && g.Asking() != g.Seat }

// Allow takes back the friend's move, as they have asked.
func (g Game) Allow() Game {
	if g.FriendAsks() {
		g.Current = g.Current.takeBack()
	}
	return g
}

// Decline declines the friend's request for a takeback, so the move stays.
func (g Game) Decline() Game {
	if g.FriendAsks() {
		g.Current.Request = Declined
	}
	return g
}

// Sent records that the game has left this device, whether or not it arrives.
func (g Game) Sent() Game {
	g.Unsent = false
	return g
}
