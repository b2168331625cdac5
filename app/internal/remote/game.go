package remote

import (
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// IDLength is the number of hexadecimal digits in a game's id: 128 bits.
const IDLength = 32

// ValidID reports whether text is a complete game id.
func ValidID(text string) bool { return len(text) == IDLength && isHex(text) }

// LooksLikeID reports whether text starts like a game id, even if it is cut short.
func LooksLikeID(text string) bool { return len(text) >= IDLength/2 && isHex(text[:IDLength/2]) }

func isHex(text string) bool { return strings.Trim(text, "0123456789abcdef") == "" }

// A Game is a whole game with a friend: the score, the last two rounds and both players. It is a
// comparable value. Each change returns a new game, and a change that is not allowed returns an
// equal one.
type Game struct {
	ID   string // ID names the game. It is a secret: whoever has it can play.
	Live bool   // Live is true if the game may use a relay, as well as links.

	Earlier           match.Score // Earlier is the score of the rounds before the current one.
	Previous, Current Record
	X, O              Player

	// Seat is the side that this device plays. Like Unsent, it is never sent to the
	// friend.
	Seat rules.Mark

	// Unsent is true until this player's latest step has left the device. A move can be taken back
	// freely until then. False never means that the friend has the step.
	Unsent bool
}

// New returns a game to invite a friend to. Whoever invites is X, and starts round 1.
func New(id string, game rules.Game) Game {
	return Game{ID: id, Live: true, Current: Record{Game: game, Choices: 1}}.Sit(rules.X)
}

// Match returns the game as a [match.Match], so that a table can show it.
func (g Game) Match() match.Match {
	m := match.WithFriend(g.Current.Game, g.Seat)
	m.Earlier, m.Round = g.Earlier, g.Current.Round
	return m
}

// LastMatch returns the match as it stood at the end of the previous round.
func (g Game) LastMatch() match.Match {
	g.Earlier, g.Current = g.Earlier.Minus(g.Previous.Outcome()), g.Previous
	return g.Match()
}

// BetweenRounds reports whether a round has ended, and this seat has yet to move in the next.
func (g Game) BetweenRounds() bool {
	r := g.Current
	return g.Number() > 1 && !r.Over() && (r.Played() == 0 || r.Played() == 1 && r.toMove() == g.Seat)
}

// Number returns the number of the current round, from 1.
func (g Game) Number() int { return g.Match().Number() }

// Blank reports whether this device knows nothing of the game yet, beyond its invitation.
func (g Game) Blank() bool { return g.Untouched() && g.Current.Choices == 0 }

// Untouched reports whether no move was ever made.
func (g Game) Untouched() bool { return g.Number() == 1 && g.Current.steps() == 0 }

// HasMoved reports whether anyone has played in a seat yet.
func (g Game) HasMoved(seat rules.Mark) bool { return g.Number() > 1 || g.Current.hasMoveFrom(0, seat) }

// Inviting reports whether this device has invited a friend, and nobody has joined yet.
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

// WaitsForFriend reports whether it is the friend's move, or the friend has yet to see how this
// player ended the round.
func (g Game) WaitsForFriend() bool {
	if g.Current.Over() {
		return g.Current.lastBy() == g.Seat && !g.Current.Seen
	}
	return g.Current.toMove() != g.Seat
}

// FriendMayLack reports whether the game waits for the friend, and nothing shows that they know it.
func (g Game) FriendMayLack() bool {
	r := g.Current
	// A friend who has seen the last round end can start the next one too.
	canStart := r.steps() == 0 && g.Previous.Seen && !g.Unsent
	return g.WaitsForFriend() && (!r.Seen || r.Request == Asked) && !canStart
}

// Moment returns how far the game has got: its round, and the number of steps in that round.
func (g Game) Moment() Moment { return Moment{g.Number(), g.Current.steps()} }

// roundAt returns round n. For any round but the current and the previous one, it returns an empty
// round.
func (g Game) roundAt(n int) Record {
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
func (g Game) emptyRound(n int, game rules.Game) Record {
	first := g.Current.First()
	if (n-g.Number())%2 != 0 {
		first = first.Other()
	}
	return Record{Round: match.StartedBy(first), Game: game}
}

// agreedRounds returns how many rounds have a result that both players have seen. Only the previous
// and the current round can lack that, because [Game.CanGiveUp] stops one player from ending two
// rounds alone.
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
