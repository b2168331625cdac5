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

// WholePage returns the fragment that opens what is on the board in the whole page.
func (v *Visit) WholePage() string { return cmp.Or(v.entry.fragment, link.WayIn(v.Saved().Pairing)) }
