package visit

import (
	"time"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// PlayLive invites a friend to a live game of the game on the board.
func (v *Visit) PlayLive() { v.invite(true) }

// PlayByLink starts a game with a friend that never uses a relay.
func (v *Visit) PlayByLink() { v.invite(false) }

func (v *Visit) invite(live bool) {
	g := friend.New(v.device.RandomHex(friend.IDLength), v.match().Game, live)
	v.makeEntry()
	v.openFriend(g.Sit(rules.X, v.newTag()))
}

// Resume opens a saved game with a friend.
func (v *Visit) Resume(id string) {
	v.readSave()
	if saved, found := v.Saved().Friend(id); found {
		v.makeEntry()
		v.openFriend(saved.Game)
	}
}

// invitationLife is how long a friend may be taken to be waiting at an invitation.
const invitationLife = 12 * time.Hour

// recallInvitation offers the latest live game that nobody had joined when its page was closed.
// Only the relay knows whether the friend has come since. It is not asked until the player resumes.
func (v *Visit) recallInvitation() {
	since := v.device.Clock.Now().Add(-invitationLife).Unix()
	for _, f := range v.Saved().Friends {
		if f.Inviting() && f.PlayedAt > since && v.device.Relay != nil && !v.match().InAddress() {
			v.Notices.Invitation = f.ID
			return
		}
	}
}

// OffersInvitation reports whether [Notices.Invitation] is still open.
func (v *Visit) OffersInvitation() bool {
	saved, _ := v.Saved().Friend(v.Notices.Invitation)
	return saved.Inviting()
}

// Forget drops a saved game with a friend, and leaves it if it is open. It frees the seat
// too, for a player who came in by the wrong link.
func (v *Visit) Forget(id string) {
	if v.friend != nil && v.friend.game.ID == id {
		v.BackToOwn()
	}
	v.update(func(s save.State) save.State { return s.WithoutFriend(id) })
	_ = v.device.Storage.Remove(v.lineKey(id)) // which a crashed tab leaves behind
}

func (v *Visit) openFriendsAddress(linked friend.Game, note string) {
	_, isSaved := v.Saved().Friend(linked.ID)
	v.openFriend(v.seated(linked, note))
	// An address with a note was written here. The save is later, and may have taken a move back.
	if note == "" || !isSaved {
		v.takeLink(linked)
	}
	// Storage refused the game, and so nothing says whether its last move was sent.
	if note != "" && !isSaved && !linked.Blank() {
		v.changeFriend(friend.Game.MaybeUndelivered)
	}
}

func (v *Visit) openPastedFriend(linked friend.Game) {
	v.makeEntry()
	v.openFriend(v.seated(linked, ""))
	v.takeLink(linked)
}

// seated returns this device's own copy of a link's game, which is blank if it has none.
// Only a device that knows of no seat in it takes the one that the link gives.
func (v *Visit) seated(linked friend.Game, note string) friend.Game {
	if saved, found := v.Saved().Friend(linked.ID); found {
		return saved.Game
	}
	seat, found := v.Saved().Seat(linked.ID)
	if !found {
		seat, found = save.ParseSeat(note)
	}
	if !found || seat.ID != linked.ID {
		seat = save.Seat{Mark: linked.Seat}
	}
	// A device that comes back has lost what it knew, so it counts as a further one.
	blank := friend.Game{ID: linked.ID, Live: linked.Live}
	return blank.Sit(seat.Mark, seat.Devices.With(v.newTag()))
}

func (v *Visit) newTag() friend.Devices { return friend.Devices(v.device.RandomHex(friend.TagLength)) }

// openFriend stays in the room if the game, or a detour from it, is already open.
func (v *Visit) openFriend(g friend.Game) {
	switch {
	case v.friend == nil || v.friend.game.ID != g.ID:
		if g.Me().Devices == "" { // version 2 of the save knew no devices
			g = g.Sit(g.Seat, v.newTag())
		}
		k := &friendKeeper{Visit: v, game: g}
		v.open(g.Match(), k)
		v.friend = k
		k.write(g)
	case v.origin != nil:
		v.origin = nil
		v.show(v.friend.latest().Match(), v.friend)
	}
	v.friend.tell()
	v.friend.writeAddress()
}

// takeLink merges a link into the open game. The player chose to open it, and it may
// come after moves that they made on another device, so it needs no check.
func (v *Visit) takeLink(linked friend.Game) {
	mine, session := v.friend.game, v.friend.line.session
	if session != nil && linked.Player(mine.Seat.Other()).Joined && linked.HasNews(mine) {
		session.HeardByLink()
	}
	g := v.friend.latest().Merge(linked.WithCleanNames(v.CleanName))
	if g.Live && g.Blank() && !v.IsLive() {
		g.Unsent = true // with no relay, only a link can tell the host that their invitation was taken
	}
	v.friend.receive(g)
	v.friend.tell()
	v.friend.refresh()
	v.Notices.OldLink = !linked.Blank() && v.FriendGame().Ahead(linked)
}

// fromPosition returns the game of a link with a seat and no id.
func (v *Visit) fromPosition(m match.Match) friend.Game {
	for _, saved := range v.Saved().Friends {
		if saved.CameFrom(m) {
			return saved.Game
		}
	}
	return friend.FromPosition(m, v.device.RandomHex(friend.IDLength))
}
