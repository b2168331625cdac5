package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// Notices are the causes of what the page has to tell. To dismiss one, clear it.
type Notices struct {
	// The store says what there is to tell about storage. These say that the player has read it.
	NewerRead, NotSavedRead bool

	BadLink     error
	WrongClock  bool // today has no puzzles
	Added       bool // another device's progress, which may not be saved: see [Visit.AddedIsStored]
	OldLink     bool // the game has gone on since the link that was just opened
	OtherDevice bool // another device has acted in this one's seat
	TroubleRead bool // the player has dismissed the notice of the relay's trouble

	Invitation string // the id of a live game that was still waiting for its guest when the page opened

	Arrived   bool          // the friend has just taken up the invitation
	TakenBack friend.Moment // of the last takeback that was allowed
	Sent      bool          // the latest move has just left for the friend
	Copied    Purpose       // of the link that is on the clipboard
}

// moveOn drops what a change to the match outdates. A bad link's notice outlasts
// the changes that a timer makes, as the player may not have read it.
func (n *Notices) moveOn(from match.Match) {
	n.Copied, n.Sent, n.OldLink, n.Arrived = "", false, false, false
	if !from.ComputersTurn() && !from.Over() {
		n.BadLink, n.WrongClock, n.Added, n.Invitation = nil, false, false, ""
	}
}

// followFriend notes what there is to say of a change to a game with a friend.
func (n *Notices) followFriend(from, to friend.Game) {
	if to.Moment() != from.Moment() {
		n.moveOn(from.Match())
	}
	if from.Inviting() && !to.Inviting() {
		n.Copied, n.Sent, n.Arrived = "", false, true
	}
	if from.Asking() != rules.Nobody && to.Current.Takebacks > from.Current.Takebacks && to.Current.Played() < from.Current.Played() {
		n.TakenBack = to.Moment()
	}
}

// leaveMatch drops all that is about the open match.
func (n *Notices) leaveMatch() {
	*n = Notices{NewerRead: n.NewerRead, NotSavedRead: n.NotSavedRead}
}

// A Purpose is what a link asks of whoever gets it.
type Purpose string

// The purposes.
const (
	ShowGame     Purpose = "look"
	YourMove     Purpose = "move"
	Result       Purpose = "result"
	Join         Purpose = "join"
	Solve        Purpose = "solve"
	SolveDay     Purpose = "solveDay"
	Boast        Purpose = "boast" // of a date's result
	MoveProgress Purpose = "progress"
)
