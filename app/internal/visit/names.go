package visit

import (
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

// Names returns the names that X and O have chosen, if any. Player 1's is that of
// whoever has this device, on any seat. A link that seats nobody has none.
func (v *Visit) Names() (x, o string) {
	m, settings := v.match(), v.Saved().Settings
	mine, theirs := settings.NameX, ""
	switch {
	case m.Traits().Guests:
		mine = ""
	case v.live != nil:
		theirs = v.live.Game().FriendName
	case m.Mine() == rules.Nobody:
		theirs = settings.NameO
	}
	if m.Mine() == rules.O {
		return theirs, mine
	}
	return mine, theirs
}
