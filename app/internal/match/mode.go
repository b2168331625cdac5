package match

// A Mode is a kind of match. Other code asks about its [Traits], and does not name it.
type Mode uint8

// The modes.
const (
	Own    Mode = iota // the player's own match, against the computer or someone beside them
	Shared             // a link that seats no friend
	Friend             // a game with a friend, live or by link: see package friend
	TryOut             // what might have happened in a finished round
	Puzzle             // a position to win in so many moves
)

var modes = [...]Traits{
	Own: {
		Scores: true, Stars: true, AutoNext: true, Coach: true, Swap: true,
		Undo: Freely, NewRound: ClearOrNext, Saved: ByPairing, Travels: Nowhere,
	},
	Shared: {
		Coach: true, Swap: true, Guests: true,
		Undo: Freely, NewRound: Rematch, Saved: NotSaved, Travels: ForShow,
	},
	Friend: {
		Scores: true,
		Undo:   ByConsent, NewRound: NextOnly, Saved: ByID, Travels: Whole,
	},
	TryOut: {
		Coach: true, Guests: true,
		Undo: Freely, NewRound: Rematch, Saved: NotSaved, Travels: ForShow,
	},
	Puzzle: {
		Puzzle: true, Guests: true,
		Undo: WhenWrong, NewRound: Never, Saved: NotSaved, Travels: ForShow,
	},
}

// Traits are what a mode is like.
type Traits struct {
	Scores   bool // finished rounds are counted
	Stars    bool // beating the computer earns one
	AutoNext bool // the next round may start by itself
	Coach    bool // hints, outcomes and the review are allowed while a round runs
	Swap     bool // the start can be handed to the other side
	Guests   bool // the players may be anyone, so this device's names are not used
	Puzzle   bool // the match has a Task

	Undo     UndoRule
	NewRound NewRoundRule
	Saved    Saving
	Travels  Travel
}

// An UndoRule says which of this device's moves can be taken back or replaced.
type UndoRule uint8

// The rules for Undo.
const (
	Freely    UndoRule = iota
	ByConsent          // not by the match: package friend does it
	WhenWrong          // only a wrong one, by TryAgain
)

// A NewRoundRule says what "New round" does.
type NewRoundRule uint8

// The rules for "New round".
const (
	ClearOrNext NewRoundRule = iota // clears an unfinished round, and follows a finished one with the next
	NextOnly                        // waits for the round to finish
	Rematch                         // starts again at any time, with the other starter
	Never
)

// A Saving is where in the save a match is kept.
type Saving uint8

// The places in the save.
const (
	NotSaved Saving = iota
	ByPairing
	ByID
)

// A Travel is how moves get to another device.
type Travel uint8

// The ways to travel.
const (
	Nowhere Travel = iota
	ForShow        // as a link that nobody waits for
	Whole          // with names and score, in a link or through a relay
)

// Traits returns what the mode is like.
func (m Mode) Traits() Traits { return modes[m] }
