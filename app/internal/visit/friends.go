package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// Resume opens a game from within the page. However many follow one another, one
// step back leaves them.
func (v *Visit) Resume(game match.Remote) {
	if v.match().InAddress() {
		v.device.History.Replace(addressOf(game))
	} else {
		v.device.History.Push(addressOf(game))
	}
	v.openRemote(game)
}

// PlayByLink starts a game with a friend, in which this device has the first move.
func (v *Visit) PlayByLink() {
	v.Resume(match.Remote{Match: match.FromLink(match.Pairing{Game: v.match().Game}, rules.X)})
}

// PlayLive starts a live game of the game on the board.
func (v *Visit) PlayLive() { v.Resume(live.New(v.device.NewRoom(), v.match().Game)) }

// goOnByLink carries the live round on as a game by link. The live game stays saved.
func (v *Visit) goOnByLink() {
	now := v.match()
	m := match.FromLink(now.Pairing, now.Seat)
	m.Round = now.Round
	m.LastSent = now.Round.Upto(max(now.Round.Played()-1, 0)) // the last move may not have got through
	v.update(func(s save.State) save.State {
		return withResumable(s.WithoutFriend(func(f match.Remote) bool { return sameGame(f.Match, m) }), m)
	})
	v.Resume(match.Remote{Match: m})
}

// OpenPasted opens the link in some text, or says why not.
func (v *Visit) OpenPasted(text string) error {
	game, err := link.Find(text)
	if err == nil {
		err = v.playable(game)
	}
	if err == nil {
		v.readSave()
		v.Resume(v.recall(game))
	}
	return err
}

// Forget drops a saved game with a friend.
func (v *Visit) Forget(game match.Remote) {
	v.update(func(s save.State) save.State {
		return s.WithoutFriend(func(f match.Remote) bool { return f == game })
	})
}
