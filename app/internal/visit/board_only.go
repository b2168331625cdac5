package visit

import (
	"cmp"

	"github.com/tictactoe/tictactoe/app/internal/link"
)

// A view is how much of the page is on show.
type view uint8

const (
	wholePage   view = iota
	boardByMenu      // the browser's Back leaves it
	boardByLink      // it stays in the address, and so outlasts a reload
)

// BoardOnly reports whether the page shows little but the board, as for a projector or a frame.
func (v *Visit) BoardOnly() bool { return v.view != wholePage }

// ShowBoardOnly leaves the position on the board as it is, in a review too.
func (v *Visit) ShowBoardOnly() { v.view = boardByMenu }

// ShowAll brings the rest of the page back.
func (v *Visit) ShowAll() {
	v.view = wholePage
	v.setAddress(v.entry.fragment, v.entry.note)
}

// takeView follows a link that has just been opened. A view that the player chose stays.
func (v *Visit) takeView(boardOnly bool) {
	if boardOnly {
		v.view = boardByLink
	} else if v.view == boardByLink {
		v.view = wholePage
	}
}

// FullSiteFragment returns the fragment with which the whole site goes on from what a frame shows.
// A frame has no save to hand over, so an own round that has begun goes as a shared game.
func (v *Visit) FullSiteFragment() string {
	if m := v.match(); !m.InAddress() && m.Begun() {
		return link.Format(m)
	}
	return v.fragmentOrPairing()
}

func (v *Visit) fragmentOrPairing() string {
	return cmp.Or(v.entry.fragment, link.ToPairing(v.Saved().Pairing))
}
