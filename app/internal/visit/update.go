package visit

import "github.com/tictactoe/tictactoe/app/internal/save"

// reload reads what other tabs have saved.
func (v *Visit) reload() { v.Notices.storageFault(v.store.Refresh()) }

// update changes the latest save, so that no other tab's change is lost.
func (v *Visit) update(change func(save.State) save.State) {
	v.reload()
	v.takeEarly("")
	v.Notices.storageFault(v.store.Save(change(v.Saved())))
}
