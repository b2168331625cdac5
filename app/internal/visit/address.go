package visit

import (
	"errors"
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// FollowAddress is for an address that the player or the browser has changed.
func (v *Visit) FollowAddress() {
	fragment, _ := v.device.History.Current()
	_, err := link.Parse(fragment)
	if hasLink := !errors.Is(err, link.ErrNoLink); hasLink || v.match().InAddress() {
		v.readSave()
		v.openAddress()
	}
}

// openAddress opens the game in the address, or else the own match.
func (v *Visit) openAddress() {
	fragment, note := v.device.History.Current()
	game, err := link.Parse(fragment)
	if errors.Is(err, link.ErrNoLink) {
		v.openOwn()
		return
	}
	if err != nil {
		v.refuseLink(err)
		return
	}
	first, moves, _ := strings.Cut(note, ":")
	if lastSent, err := match.ParseRound(game.Game, first, moves, ""); err == nil {
		game.LastSent = lastSent
	}
	game = v.recall(game)
	if game.HasFriend() {
		v.device.History.Replace(addressOf(game))
	}
	v.openRemote(game)
}

// recall returns what this device knows of a link's game beyond the link: its seat
// in a room, or a move that is not yet sent.
func (v *Visit) recall(game match.Remote) match.Remote {
	for _, saved := range v.Saved().Friends {
		oneUnsentAhead := saved.Unsent() && continues(saved.Match, game.Match) && saved.Round.Played() == game.Round.Played()+1
		if saved.Room == game.Room && (game.Room != "" || oneUnsentAhead || sameGame(saved.Match, game.Match)) {
			return saved
		}
	}
	// The friend's answer takes the place of the game that waited for it.
	answered := func(f match.Remote) bool { return game.Room == "" && continues(game.Match, f.Match) }
	if i := slices.IndexFunc(v.Saved().Friends, answered); i >= 0 {
		waited := v.Saved().Friends[i]
		v.update(func(s save.State) save.State {
			return withResumable(s.WithoutFriend(func(f match.Remote) bool { return f == waited }), game.Match)
		})
	}
	return game
}

func (v *Visit) openRemote(game match.Remote) {
	if game.Traits().Travels == match.ByRelay {
		v.openLive(game)
	} else {
		v.open(game.Match, addressKeeper{Visit: v})
	}
}
