package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// A friendKeeper keeps a game with a friend in the save, which all tabs share. Every
// change goes through its store, whether from a tap, a link or the relay.
type friendKeeper struct {
	play.SoleLeader
	*Visit
	game friend.Game
	line line // to the relay
}

// latest takes in what other tabs have saved.
func (k *friendKeeper) latest() friend.Game {
	k.readSave()
	saved, found := k.Saved().Friend(k.game.ID)
	if !found || saved.Game == k.game {
		return k.game
	}
	if k.game.Unsent {
		k.game = saved.Game // as another tab may have taken that move back
	} else {
		k.game = saved.Merge(k.game) // as another tab may have saved over this one's change
	}
	return k.game
}

// forgotten reports whether another tab has forgotten the game. A game that only had to
// make room for others leaves its seat behind.
func (k *friendKeeper) forgotten() bool {
	_, hasGame := k.Saved().Friend(k.game.ID)
	_, hasSeat := k.Saved().Seat(k.game.ID)
	return !hasGame && !hasSeat
}

// store saves a change, unless that would bring a forgotten game back.
func (k *friendKeeper) store(g friend.Game) {
	if !k.forgotten() {
		k.write(g)
	}
}

func (k *friendKeeper) write(g friend.Game) {
	g = k.introduce(g)
	saved, found := k.Saved().Friend(g.ID)
	k.Notices.followFriend(k.game, g)
	if !found || g.Moment() != saved.Moment() {
		saved.PlayedAt = k.device.Clock.Now().Unix()
	}
	k.game = g
	if g != saved.Game {
		saved.Game = g
		k.update(func(s save.State) save.State { return s.WithFriend(saved) })
	}
}

// receive is store for a game that has come from another device.
func (k *friendKeeper) receive(g friend.Game) {
	k.Notices.OtherDevice = k.Notices.OtherDevice || k.game.ActedElsewhere(g)
	k.store(g)
}

// change makes a change of the player's, and passes it on.
func (k *friendKeeper) change(change func(friend.Game) friend.Game) {
	k.store(change(k.latest()))
	k.tell()
	k.writeAddress()
}

// Keep has two changes to expect: a table can only move, or start the next round.
func (k *friendKeeper) Keep(now, next match.Match) match.Match {
	k.change(func(g friend.Game) friend.Game {
		switch moves := next.Round.Moves(); {
		case g.Match() != now:
			return g
		case len(moves) > now.Round.Played():
			return g.Play(moves[len(moves)-1])
		default:
			return g.NewRound()
		}
	})
	return k.game.Match()
}

func (k *friendKeeper) refresh() {
	k.latest()
	if k.forgotten() {
		k.BackToOwn()
		return
	}
	k.followLine()
	if k.line.session != nil {
		k.line.session.Changed()
	}
	if k.PlaysFriend() {
		k.writeAddress()
		k.Table.Receive(k.game.Match())
	}
}

// writeAddress puts there what the friend needs while the game waits for them to get a
// link, as people copy the address bar. Otherwise it has this device's own seat, as they also
// open it in another browser. Its note keeps that seat where nothing can be saved.
func (k *friendKeeper) writeAddress() {
	g := k.game
	var fragment string
	switch {
	case k.Inviting():
		fragment = k.Invitation().Fragment
	case k.IsLive():
		fragment = link.Invitation(g, g.Seat)
	case g.WaitsForFriend() || !g.Friend().Joined:
		fragment = link.Whole(g, g.Seat.Other())
	default:
		fragment = link.Whole(g, g.Seat)
	}
	k.setAddress(fragment, save.SeatIn(g).String())
}
