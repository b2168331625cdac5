// Package friend is a game between two people, each on a device of their own.
//
// Every device holds the whole [Game], and passes it on whole, through a relay or in
// a link. However it arrives, [Game.Merge] takes it in. Nothing here knows the time.
package friend

import (
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// IDLength is the number of hexadecimal digits in a game's id: 128 bits.
const IDLength = 32

// ValidID reports whether text is a whole id.
func ValidID(text string) bool { return len(text) == IDLength && isHex(text) }

// LooksLikeID reports whether text is an id, or most of one.
func LooksLikeID(text string) bool { return len(text) >= IDLength/2 && isHex(text[:IDLength/2]) }

func isHex(text string) bool { return strings.Trim(text, "0123456789abcdef") == "" }

// A Game is a comparable value. Each change returns a new one, and a change that
// cannot be made returns an equal one.
type Game struct {
	ID   string // which is also its room at a relay
	Live bool   // it travels through a relay, as well as in links

	Earlier           match.Score // of the rounds before the current one
	Previous, Current Round
	X, O              Player

	// These are the device's own, and do not travel.
	Seat   rules.Mark
	Unsent bool // the latest move or round was made here, and has not left the device
	// Undelivered is true while a move, a request or an answer may not have reached the friend.
	// Undo must still ask first, because the friend may already have the move.
	Undelivered bool
	// Refusals is how many times in a row the relay has said that it gets too many requests.
	Refusals int
}

// MaxRefusals is the number of refusals after which the relay is left alone.
const MaxRefusals = 5

// Paused reports whether a live game goes on by link, until the player asks for live again.
func (g Game) Paused() bool { return g.Refusals >= MaxRefusals }

// WithRefusals sets the count of the relay's refusals.
func (g Game) WithRefusals(count int) Game {
	g.Refusals = count
	return g
}

// New returns a game to invite a friend to. Whoever invites is X, and starts round 1.
func New(id string, game rules.Game, live bool) Game {
	return Game{ID: id, Live: live, Seat: rules.X, Current: Round{Game: game, Choices: 1}}
}

// Match returns the game as a table plays it.
func (g Game) Match() match.Match {
	m := match.WithFriend(g.Current.Game, g.Seat)
	m.Earlier, m.Round = g.Earlier, g.Current.Round
	return m
}

// LastMatch returns the game as it stood when the previous round had ended.
func (g Game) LastMatch() match.Match {
	g.Earlier, g.Current = g.scoreBefore(g.Number()-1), g.Previous
	return g.Match()
}

// BetweenRounds reports whether a round has ended, and this seat has yet to move in the next.
func (g Game) BetweenRounds() bool {
	r := g.Current
	return g.Number() > 1 && !r.Over() && (r.Played() == 0 || r.Played() == 1 && r.toMove() == g.Seat)
}

// Number returns the number of the current round, from 1.
func (g Game) Number() int { return g.Match().Number() }

// Blank reports whether all that the device knows of the game is its invitation.
func (g Game) Blank() bool { return g.Untouched() && g.Current.Choices == 0 }

// Untouched reports whether no move was ever made.
func (g Game) Untouched() bool { return g.Number() == 1 && g.Current.steps() == 0 }

// Inviting reports whether nobody has taken up this device's invitation to a live game.
func (g Game) Inviting() bool { return g.Live && g.Seat == rules.X && !g.O.Joined }

// Player returns who has a seat.
func (g Game) Player(seat rules.Mark) Player { return *g.player(seat) }

// Me returns who has this device's seat.
func (g Game) Me() Player { return g.Player(g.Seat) }

// Friend returns who has the other seat.
func (g Game) Friend() Player { return g.Player(g.Seat.Other()) }

func (g *Game) player(seat rules.Mark) *Player {
	if seat == rules.X {
		return &g.X
	}
	return &g.O
}

// WaitsForFriend reports whether the friend has yet to see a step from this seat, or to move.
func (g Game) WaitsForFriend() bool {
	if g.Current.Over() {
		return g.Current.lastBy() == g.Seat && !g.Current.Seen
	}
	return g.Current.toMove() != g.Seat
}

// MustSend reports whether the friend is waiting for something that this device has yet to get to them.
func (g Game) MustSend() bool {
	return (g.Unsent || g.Undelivered) && (g.WaitsForFriend() || g.Current.Request == Refused)
}

// Moment returns how far the game has got.
func (g Game) Moment() Moment { return Moment{g.Number(), g.Current.steps()} }

// roundAt returns round n. One that is not the current or the previous is empty.
func (g Game) roundAt(n int) Round {
	switch n {
	case g.Number():
		return g.Current
	case g.Number() - 1:
		return g.Previous
	default:
		return g.emptyRound(n, g.Current.Game)
	}
}

// emptyRound returns round n before its first move. The two sides take turns to start.
func (g Game) emptyRound(n int, game rules.Game) Round {
	first := g.Current.First()
	if (n-g.Number())%2 != 0 {
		first = first.Other()
	}
	return Round{Round: match.StartedBy(first), Game: game}
}

// agreedRounds returns how many rounds have a result that both have seen. At most the
// previous and the current do not, as [Game.CanGiveUp] lets nobody end two alone.
func (g Game) agreedRounds() int {
	switch {
	case g.Current.agreed():
		return g.Number()
	case g.Number() == 1 || g.Previous.agreed():
		return g.Number() - 1
	default:
		return g.Number() - 2
	}
}
