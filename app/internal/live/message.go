package live

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

const (
	version = 1
	// maxMessage is ntfy's limit, in bytes. The longest message of ours is about 2,600.
	maxMessage = 4096
	// maxChoice keeps the count of choices far from overflow.
	maxChoice = 1 << 20
)

var (
	errJunk  = errors.New("not a message of this protocol")
	errNewer = errors.New("a message of a newer protocol")
)

// A kind is why a message was sent. Kinds are ordered: a hello also counts as an
// answer and as a move.
type kind uint8

const (
	move   kind = iota + 1 // the sender has just moved, or started a round
	answer                 // the sender answers, or puts someone right
	hello                  // the sender has connected or is lost, and wants an answer
)

// A message is the whole game as its sender has it: the sender's seat, and the
// name that it has for the other side.
type message struct {
	kind kind
	at   int64 // by the sender's clock, in milliseconds
	name string
	away bool // the sender is leaving
	game match.Remote
}

type wire struct {
	Version  int    `json:"tictactoe"`
	Kind     kind   `json:"kind"`
	At       int64  `json:"at"`
	From     string `json:"from"`
	Name     string `json:"name,omitempty"`
	Away     bool   `json:"away,omitempty"`
	Joined   bool   `json:"joined,omitempty"`
	Friend   string `json:"friend,omitempty"`
	Game     string `json:"game"`
	Choice   int    `json:"choice"`
	Score    [3]int `json:"score"` // X's wins, O's wins and ties, before this round
	Previous string `json:"previous,omitempty"`
	Moves    string `json:"moves"`
}

func (m message) String() string {
	g := m.game
	text, err := json.Marshal(wire{
		Version: version, Kind: m.kind, At: m.at, From: g.Seat.String(), Name: m.name, Away: m.away,
		Joined: g.Joined, Friend: g.FriendName, Game: g.Game.String(), Choice: g.Choice,
		Score:    [3]int{g.Earlier.X, g.Earlier.O, g.Earlier.Ties},
		Previous: rules.FormatMoves(g.Previous.Moves()), Moves: rules.FormatMoves(g.Round.Moves()),
	})
	if err != nil {
		panic(err) // strings, numbers and booleans always marshal
	}
	return string(text)
}

// parse accepts only a game that could have been played.
func parse(text string) (message, error) {
	var w wire
	if len(text) > maxMessage {
		return message{}, errJunk
	}
	err := json.Unmarshal([]byte(text), &w)
	if w.Version > version {
		return message{}, errNewer
	}
	seat, seatErr := rules.ParseMark(w.From)
	game, gameErr := rules.ParseGame(w.Game)
	g := match.InRoom("", game, seat)
	g.Joined, g.FriendName, g.Choice = w.Joined, w.Friend, w.Choice
	g.Earlier = match.Score{X: w.Score[0], O: w.Score[1], Ties: w.Score[2]}
	var roundErr, previousErr error
	g.Round, roundErr = match.ParseRound(g.Game, starter(g.Number()).String(), w.Moves, "")
	if g.Number() > 1 {
		g.Previous, previousErr = match.ParseRound(g.Game, starter(g.Number()-1).String(), w.Previous, "")
	}
	m := message{kind: w.Kind, at: w.At, name: w.Name, away: w.Away, game: g}
	if cmp.Or(err, seatErr, gameErr, roundErr, previousErr) != nil || w.Version != version || !m.valid() {
		return message{}, errJunk
	}
	return m, nil
}

// starter returns who starts a round: X the first, and then each in turn.
func starter(round int) rules.Mark {
	if round%2 == 1 {
		return rules.X
	}
	return rules.O
}

func (m message) valid() bool {
	g := m.game
	last := g.Previous.Position(g.Game).Outcome()
	counted := map[rules.Outcome]int{rules.XWon: g.Earlier.X, rules.OWon: g.Earlier.O, rules.Tie: g.Earlier.Ties}[last] > 0
	return move <= m.kind && m.kind <= hello && g.Earlier.Valid() && 0 <= g.Choice && g.Choice <= maxChoice &&
		(g.Number() == 1 || counted) && (m.kind != move || movedLast(g.Match))
}

// movedLast reports whether the round's last move, if it has any, is of the match's seat.
func movedLast(m match.Match) bool {
	return m.Round.Played() == 0 || m.Round.Mover(m.Round.Played()-1) == m.Seat
}
