package live

import (
	"cmp"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// weigh is positive if their game should replace mine, and negative if mine should
// replace theirs. Every device weighs alike, so all end with one game.
func weigh(theirs, mine match.Remote) int {
	if further := cmp.Or(
		cmp.Compare(theirs.Number(), mine.Number()),
		cmp.Compare(theirs.Round.Played(), mine.Round.Played()),
		cmp.Compare(theirs.Choice, mine.Choice),
		// Any order will do for games that differ in these.
		cmp.Compare(theirs.Game, mine.Game),
		cmp.Compare(theirs.Earlier.X, mine.Earlier.X),
		cmp.Compare(theirs.Earlier.O, mine.Earlier.O),
		slices.Compare(theirs.Previous.Moves(), mine.Previous.Moves()),
	); further != 0 {
		return further
	}
	// Two devices on one seat made different moves: the one that the other side saw stands.
	a, b := theirs.Round.Moves(), mine.Round.Moves()
	for n := range a {
		mover := mine.Round.Mover(n)
		switch {
		case a[n] == b[n]:
		case theirs.Seat == mover && mine.Seat == mover:
			return 0
		case theirs.Seat == mover:
			return -1
		case mine.Seat == mover:
			return +1
		default:
			return cmp.Compare(a[n], b[n])
		}
	}
	return 0
}

// follows reports whether their game is mine played on, with no move that the
// sender made for me.
func follows(theirs, mine match.Remote) bool {
	adds := func(longer, round match.Round) bool {
		for n := round.Played(); n < longer.Played(); n++ {
			if longer.Mover(n) == mine.Seat && theirs.Seat != mine.Seat {
				return false
			}
		}
		return longer.Continues(round)
	}
	switch {
	case isBlank(mine):
		return true
	case theirs.Game != mine.Game && !mine.Untouched():
		return false
	case theirs.Number() == mine.Number():
		return theirs.Earlier == mine.Earlier && adds(theirs.Round, mine.Round)
	default:
		scored := mine.Earlier.Plus(theirs.Previous.Position(theirs.Game).Outcome())
		return theirs.Earlier == scored && adds(theirs.Previous, mine.Round) && adds(theirs.Round, theirs.Round.Upto(0))
	}
}

// isBlank reports whether all that a device knows of a game came from its link.
func isBlank(g match.Remote) bool { return g.Choice == 0 && g.Untouched() }

// adopt takes over their game, and keeps my seat and what I know of the friend.
func adopt(theirs, mine match.Remote) match.Remote {
	seat := mine.Seat
	mine.Match, mine.Choice = theirs.Match, theirs.Choice
	mine.Seat = seat
	return mine
}

// New returns a game to invite a friend to.
func New(room string, game rules.Game) match.Remote {
	g := match.InRoom(room, game, rules.X)
	g.Choice = 1
	return g
}
