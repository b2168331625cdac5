package visit

import (
	"errors"
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// sharedKeeper keeps a shared game in the address. One with a friend is saved too,
// so that closing the tab loses no move.
type sharedKeeper struct {
	play.SoleLeader
	*Visit
}

func (k sharedKeeper) Keep(now, next match.Match) match.Match {
	k.Notices.moveOn(now)
	// Were the computer's turn in the address, a reload would only repeat it.
	if !next.ComputersTurn() {
		k.device.History.Replace(addressOf(match.Remote{Match: next}))
	}
	if next.Traits().Saved == match.NotSaved {
		return next
	}
	k.update(func(s save.State) save.State {
		// An unfinished round that a rematch leaves behind can still be resumed.
		sameRound := next.Round.First() == now.Round.First()
		s = s.WithoutFriend(func(f match.Remote) bool { return sameGame(f.Match, next) || sameRound && sameGame(f.Match, now) })
		return withResumable(s, next)
	})
	return next
}

// No other tab plays on this one's address, and nothing runs in the background.
func (sharedKeeper) refresh() {}
func (sharedKeeper) wake()    {}

// withResumable saves a game by link if there is anything to come back to.
func withResumable(s save.State, m match.Match) save.State {
	if m.Round.Played() == 0 || m.Over() && !m.Unsent() {
		return s
	}
	return s.WithFriend(match.Remote{Match: m})
}

// continues reports whether a game by link is an earlier one, with or without more moves.
func continues(m, earlier match.Match) bool {
	return m.Mode == earlier.Mode && m.Pairing == earlier.Pairing && m.Seat == earlier.Seat && m.Round.Continues(earlier.Round)
}

func sameGame(a, b match.Match) bool { return continues(a, b) && continues(b, a) }

// addressOf notes beside the link what the friend has seen, which no link can tell.
func addressOf(g match.Remote) (fragment, note string) {
	if g.Traits().Travels == match.ByRelay {
		return link.Invitation(g.Room, g.Seat, g.Game), ""
	}
	return link.Format(g.Match), g.LastSent.First().String() + ":" + rules.FormatMoves(g.LastSent.Moves())
}

// FollowAddress is for an address that the player or the browser has changed.
func (v *Visit) FollowAddress() {
	fragment, _ := v.device.History.Current()
	if _, err := link.Parse(fragment); !errors.Is(err, link.ErrNoLink) || v.match().Traits().Travels != match.Nowhere {
		v.reload()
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

// refuseLink opens the own match, and tells the player why.
func (v *Visit) refuseLink(why error) {
	v.BackToOwn()
	v.Notices.BadLink = why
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
		v.open(game.Match, sharedKeeper{Visit: v})
	}
}

// Resume opens a game from within the page. However many follow one another, one
// step back leaves them.
func (v *Visit) Resume(game match.Remote) {
	if v.match().Traits().Travels == match.Nowhere {
		v.device.History.Push(addressOf(game))
	} else {
		v.device.History.Replace(addressOf(game))
	}
	v.openRemote(game)
}

// Forget drops a saved game with a friend.
func (v *Visit) Forget(game match.Remote) {
	v.update(func(s save.State) save.State {
		return s.WithoutFriend(func(f match.Remote) bool { return f == game })
	})
}

// OpenPasted opens the link in some text, or says why not.
func (v *Visit) OpenPasted(text string) error {
	game, err := link.Find(text)
	if err == nil {
		err = v.playable(game)
	}
	if err == nil {
		v.reload()
		v.Resume(v.recall(game))
	}
	return err
}

// PlayByLink starts a game with a friend, in which this device has the first move.
func (v *Visit) PlayByLink() {
	v.Resume(match.Remote{Match: match.FromLink(match.Pairing{Game: v.match().Game}, rules.X)})
}

// A Message is a link to pass on, and what it is for.
type Message struct {
	Fragment string
	Purpose  Purpose
	Game     rules.Game

	of match.Match
}

// A Purpose is what a link asks of whoever gets it.
type Purpose string

// The purposes.
const (
	ShowGame Purpose = "look"
	YourMove Purpose = "move"
	Result   Purpose = "result"
	Join     Purpose = "join"
)

// Share returns the message for the position on the board.
func (v *Visit) Share() Message {
	s := v.Table.State()
	m := s.Match
	if m.Traits().Travels == match.InLinks && m.Opponent == match.Human && s.View.Back == 0 {
		return v.Turn()
	}
	m.Round = m.Round.Upto(s.Shown())
	if m.Opponent == match.Human {
		m.Seat = rules.Nobody
	}
	return Message{Fragment: link.Format(m), Purpose: ShowGame, Game: m.Game}
}

// Turn returns the message that hands a game by link to the friend.
func (v *Visit) Turn() Message {
	m, purpose := v.match(), ShowGame
	switch {
	case m.Over():
		purpose = Result
	case m.TheirTurn() || m.Unsent():
		purpose = YourMove
	}
	theirs := m
	theirs.Seat = m.Seat.Other()
	return Message{Fragment: link.Format(theirs), Purpose: purpose, Game: m.Game, of: m}
}

// Passed notes that a message has left by the share sheet, or has been copied.
func (v *Visit) Passed(message Message, copied bool) {
	if message.of.Unsent() && message.of == v.match() {
		v.Table.Change(match.Match.Sent)
		v.Notices.Sent = true
	}
	v.Notices.Copied = ""
	if copied {
		v.Notices.Copied = message.Purpose
	}
}
