package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// CleanName tidies a name, and reports whether it is short enough.
func (v *Visit) CleanName(name string) (string, bool) {
	return save.CleanName(name, v.device.Characters)
}

// CanName reports whether a side's name is this device's to choose.
func (v *Visit) CanName(side rules.Mark) bool {
	m := v.match()
	return !m.Traits().Guests && side != m.Mine().Other()
}

// Names returns the names that X and O have chosen, if any. A game with a friend has
// its own. Elsewhere Player 1's is that of whoever has this device, on any seat, and a
// link that seats nobody has none.
func (v *Visit) Names() (x, o string) {
	if v.PlaysFriend() {
		return v.FriendGame().X.Name, v.FriendGame().O.Name
	}
	m, settings := v.match(), v.Saved().Settings
	mine, theirs := settings.NameX, ""
	switch {
	case m.Traits().Guests:
		mine = ""
	case m.Mine() == rules.Nobody:
		theirs = settings.NameO
	}
	if m.Mine() == rules.O {
		return theirs, mine
	}
	return mine, theirs
}

// introduce gives a nameless seat the name that this device goes by. It waits to hear of
// the game, so that a third person does not rename the seat's owner.
func (v *Visit) introduce(g friend.Game) friend.Game {
	settings := v.Saved().Settings
	name := settings.NameX
	if settings.NameAsked {
		name = settings.Name
	}
	heard := !g.Blank() || g.Friend().Joined
	if name == "" || g.Me().Namings > 0 || g.Me().Devices.Several() || !heard {
		return g
	}
	return g.Rename(name)
}

// AsksName reports whether the player has yet to give a friend a name, or to skip that.
func (v *Visit) AsksName() bool {
	settings := v.Saved().Settings
	return v.PlaysFriend() && !settings.NameAsked && settings.NameX == "" && v.FriendGame().Me().Name == ""
}

// Rename sets the name that friends see, in this game and in later ones. It may be none.
func (v *Visit) Rename(name string) {
	v.Configure(func(s *save.Settings) { s.Name, s.NameAsked = name, true })
	v.changeFriend(func(g friend.Game) friend.Game { return g.Rename(name) })
}
