package save

import (
	"fmt"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A savedLink is how versions 2 and 3 kept the round of a link with a seat and no id.
type savedLink struct {
	savedMatch
	You   string      `json:"you"`
	Known *savedRound `json:"known"` // the round as the friend last saw it
}

// link turns a savedLink into a game with a friend.
func (d *decoder) link(saved savedLink) bool {
	played, ok := d.parseMatch(saved.savedMatch)
	seat, err := rules.ParseMark(saved.You)
	if !ok || err != nil || played.Opponent != match.Human || saved.Known == nil {
		return false
	}
	known, ok := saved.Known.parse(played.Game)
	m := match.WithFriend(played.Game, seat)
	m.Round = played.Round.Standing()
	friendIsNext := m.Round.Mover(m.Round.Played()) != seat
	// The link that the player opened ends before the player's own last move.
	var ownMove []rules.Cell
	if last := m.Round.Played() - 1; friendIsNext && last >= 0 {
		m.Round, ownMove = m.Round.Upto(last), m.Round.Moves()[last:]
	}
	// Every tab must make the same id from one save, and two players must not.
	g := friend.FromPosition(m, friend.Digits(fmt.Sprint(d.text, len(d.state.Friends))))
	for _, c := range ownMove {
		g = g.Play(c)
	}
	g.Unsent = friendIsNext && !known.Continues(played.Round)
	return ok && d.addFriend(Friend{Game: g})
}

// A version2Friend is a live game if it has a room, and otherwise a savedLink.
type version2Friend struct {
	savedLink
	Room     string     `json:"room"`
	Previous savedRound `json:"previous"`
	Joined   bool       `json:"joined"`
	Name     string     `json:"name"`
	Choice   int        `json:"choice"`
}

func (d *decoder) version2Friend(saved version2Friend) bool {
	if saved.Room == "" {
		return d.link(saved.savedLink)
	}
	// That form differs from a link's parts only in its names. Both sides had seen the previous round end.
	parts := map[string]string{
		"live": saved.Room, "game": saved.Game, "first": saved.Round.First, "moves": saved.Round.Moves,
		"wins": fmt.Sprintf("%d.%d.%d", saved.X, saved.O, saved.Ties),
		"last": saved.Game + "." + saved.Previous.Moves + ".0.0.0.1",
	}
	if saved.X+saved.O+saved.Ties == 0 {
		parts["notes"] = "0." + strconv.Itoa(saved.Choice)
	}
	g, err := friend.FromParts(parts)
	seat, seatErr := rules.ParseMark(saved.You)
	if err != nil || seatErr != nil {
		return false
	}
	if saved.Joined { // That form knew no devices.
		g.X, g.O = friend.Player{Joined: true, Name: saved.Name}, friend.Player{}
		if seat == rules.X {
			g.X, g.O = g.O, g.X
		}
	}
	return d.addFriend(Friend{Game: g.Sit(seat, "")})
}

// startingRung is for a paced match of version 3 or earlier, which had no rung. If the player has
// the star, that match goes on from the rung that earns it. A match that was reset is not saved,
// and so starts on the first rung, as it does after a reset now.
func (d *decoder) startingRung(m match.Match) computer.Rung {
	if !d.state.Stars[m.Game].Has(m.Opponent) {
		return 1
	}
	// The next round must be on the star's rung. So a won round that is still on the board counts
	// as one rung lower, and a lost round as one higher.
	m.Rung = match.StarRung
	step := m.NextRung() - m.Rung
	return match.StarRung - step
}
