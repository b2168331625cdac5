package visit

import (
	"errors"

	"github.com/tictactoe/tictactoe/app/internal/link"
)

// FollowAddress is for an address that the player or the browser has changed.
func (v *Visit) FollowAddress() {
	if v.stepWithinStack() {
		return
	}
	v.entry = v.readEntry()
	game, err := link.Parse(v.entry.fragment)
	v.takeView(game.BoardOnly)
	if hasLink := !errors.Is(err, link.ErrNoLink); hasLink || v.match().InAddress() {
		v.readSave()
		v.openAddress()
	}
}

// openAddress opens the game in the address, or else the own match.
func (v *Visit) openAddress() {
	fragment, note := v.entry.fragment, v.entry.note
	game, err := link.Parse(fragment)
	if errors.Is(err, link.ErrNoLink) {
		v.openOwn()
		return
	}
	if err != nil {
		v.refuseLink(err)
		return
	}
	switch own, from := splitNote(note); {
	case game.HasProgress:
		v.openOwn()
		v.offerProgress(game.Progress)
	case game.OwnMatch:
		v.choose(game.Pairing)
	case game.HasID():
		v.openFriendsAddress(game.FriendGame, note)
	case game.HasFriend():
		v.openFriend(v.fromPosition(game.Match))
	case game.Date != 0:
		v.resumeDetour(from)
		v.openDatesAddress(game.Date, own)
	case game.IsPuzzle():
		v.resumeDetour(from)
		v.showPuzzle(game.AsSet(), own)
	case from != nil:
		v.resumeDetour(from)
		v.show(game.TryOut(game.Round), v.tryOutKeeper())
	default:
		v.openShared(game.Match, note)
	}
}

// OpenPasted opens the link in some text, or says why not.
func (v *Visit) OpenPasted(text string) error {
	game, err := link.Find(text)
	if err != nil {
		return err
	}
	v.readSave()
	v.takeView(game.BoardOnly)
	switch {
	case game.HasProgress:
		v.offerProgress(game.Progress)
	case game.OwnMatch:
		v.choose(game.Pairing)
	case game.HasID():
		v.openPastedFriend(game.FriendGame)
	case game.HasFriend():
		v.makeEntry()
		v.openFriend(v.fromPosition(game.Match))
	case game.Date != 0:
		v.OpenDate(game.Date)
	case game.IsPuzzle():
		v.openPuzzle(game.AsSet())
	default:
		v.ResumeLink(game.Match)
	}
	return nil
}

// makeEntry is for a game that is opened from within the page, and will write its own
// address. However many follow one another, one step back leaves them.
func (v *Visit) makeEntry() {
	if v.origin != nil {
		v.setAddress(v.origin.fragment, v.origin.note)
	}
	if v.origin != nil || !v.match().InAddress() {
		v.pushEntry()
	}
}

func (v *Visit) pushEntry() {
	v.device.History.Push()
	v.entry.stack, v.entry.depth = "", 0
	v.tagEntry()
}
