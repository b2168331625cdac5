package visit

import (
	"errors"

	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// ErrNoRelay is an invitation at a site that has live play turned off.
var ErrNoRelay = errors.New("this site has no relay")

// liveKeeper keeps a live game in the save, and tells the friend of each change.
type liveKeeper struct {
	play.SoleLeader
	*Visit
}

func (k liveKeeper) Keep(now, next match.Match) match.Match {
	k.readSave()
	k.Notices.moveOn(now)
	k.absorbSaved()
	if k.live.Game().Match == now {
		k.live.Play(next)
		k.saveLive()
	}
	return k.live.Game().Match
}

func (k liveKeeper) refresh() {
	k.absorbSaved()
	k.Table.Receive(k.live.Game().Match)
}

// wake reconnects, as a stream can die without a word.
func (k liveKeeper) wake() { k.live.Reconnect() }

func (v *Visit) playable(game match.Remote) error {
	if game.Traits().Travels == match.ByRelay && v.device.Relay == nil {
		return ErrNoRelay
	}
	return nil
}

func (v *Visit) openLive(game match.Remote) {
	if err := v.playable(game); err != nil {
		v.refuseLink(err)
		return
	}
	v.open(game.Match, liveKeeper{Visit: v})
	v.live = &live.Session{Relay: v.device.Relay, Clock: v.device.Clock, CleanName: v.CleanName, OnChange: func() {
		v.saveLive()
		v.Notices.Copied = ""
		v.Table.Announce(v.live.Game().Match)
	}}
	v.live.Start(game, v.Saved().Settings.NameX)
	v.saveLive()
	v.Table.Receive(v.live.Game().Match)
}

// Leave is for a page that is about to go.
func (v *Visit) Leave() {
	if v.live != nil {
		v.live.Leave()
	}
}

// absorbSaved takes in the moves of another tab in the same room.
func (v *Visit) absorbSaved() {
	for _, saved := range v.Saved().Friends {
		if saved.Room == v.live.Game().Room {
			v.live.Absorb(saved)
		}
	}
}

func (v *Visit) saveLive() {
	v.update(func(s save.State) save.State {
		v.absorbSaved()
		game := v.live.Game()
		return s.WithoutFriend(func(f match.Remote) bool { return f.Room == game.Room }).WithFriend(game)
	})
	v.device.History.Replace(addressOf(v.live.Game()))
}

// Live is how a live game stands. The zero value is no live game.
type Live struct {
	Connection live.Connection
	Joined     bool
	Host       bool
	Away       bool // the friend has said that they left
}

// Live returns how the open match stands, if it is live.
func (v *Visit) Live() Live {
	if v.live == nil {
		return Live{}
	}
	return Live{v.live.Connection(), v.live.Game().Joined, v.live.Game().Seat == rules.X, v.live.FriendAway()}
}

// Troubled reports whether moves cannot get through, and the player should be told.
func (l Live) Troubled() bool {
	return l.Connection != "" && l.Connection != live.Online && l.Connection != live.Connecting
}

// Inviting reports whether the friend has yet to take up this device's invitation.
func (l Live) Inviting() bool { return l.Host && !l.Joined }

// String returns "waiting", "connected" or "offline", or "" for no live game.
func (l Live) String() string {
	switch {
	case l.Connection == "":
		return ""
	case !l.Joined && !l.Troubled():
		return "waiting"
	case l.Connection == live.Online:
		return "connected"
	default:
		return "offline"
	}
}
