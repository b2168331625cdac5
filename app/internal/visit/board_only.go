package visit

// BoardOnly reports whether the page shows the board, the status and the score alone, as for a projector.
func (v *Visit) BoardOnly() bool { return v.boardOnly }

// ShowBoardOnly closes the review, which has no room there.
func (v *Visit) ShowBoardOnly() {
	v.CloseReview()
	v.boardOnly = true
}

// ShowAll brings the rest of the page back.
func (v *Visit) ShowAll() { v.boardOnly = false }
