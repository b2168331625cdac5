package visit

import "github.com/tictactoe/tictactoe/app/internal/save"

// noteOutcomes is for a round that has come onto the board from elsewhere, with its outcomes.
func (v *Visit) noteOutcomes() {
	if v.Saved().Settings.ShowOutcomes && v.match().Round.Played() > 0 {
		v.Table.SawOutcomes()
	}
}

// Configure changes the settings.
func (v *Visit) Configure(change func(*save.Settings)) {
	before := v.Saved().Settings
	v.update(func(s save.State) save.State {
		change(&s.Settings)
		return s
	})
	v.Refresh()
	now := v.Saved().Settings
	if now.ShowOutcomes && !before.ShowOutcomes {
		v.Table.SawOutcomes()
	}
	if now.Sound && !before.Sound {
		v.chime(v.Table.State())
	}
}
