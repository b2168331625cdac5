package save

import (
	"fmt"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A savedLink is a round from a link that had a seat and no id, as versions 2 and 3 saved it.
type savedLink struct {
	savedMatch
	You   string      `json:"you"`
	Known *savedRound `json:"known"` // Known is the round as the friend last saw it.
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
	// The game's id is made from the link that the player opened, and that link did not include the
	// player's own last move.
	var ownMove []rules.Cell
	if last := m.Round.Played() - 1; friendIsNext && last >= 0 {
		m.Round, ownMove = m.Round.Upto(last), m.Round.Moves()[last:]
	}
	// The id is a hash of the whole save. So every tab of one player makes the same id, while two
	// players make different ones.
	g := remote.FromPosition(m, remote.Digits(fmt.Sprint(d.text, len(d.data.Friends))))
	for _, c := range ownMove {
		g = g.Play(c)
	}
	g.Unsent = friendIsNext && !known.Continues(played.Round)
	return ok && d.addFriend(Friend{Game: g})
}

// A version2Friend is an entry of "friends" in version 2. It is a live game if it has a room, and
// otherwise a savedLink.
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
	// Version 2 saved the same facts as a link has, under other names, so they are read as a link's
	// parts. In that version, both sides had always seen the previous round end.
	parts := map[string]string{
		"live": saved.Room, "game": saved.Game, "first": saved.Round.First, "moves": saved.Round.Moves,
		"wins": fmt.Sprintf("%d.%d.%d", saved.X, saved.O, saved.Ties),
		"last": saved.Game + "." + saved.Previous.Moves + ".0.0.0.1",
	}
	if saved.X+saved.O+saved.Ties == 0 {
		parts["notes"] = "0." + strconv.Itoa(saved.Choice)
	}
	g, err := remote.FromParts(parts)
	seat, seatErr := rules.ParseMark(saved.You)
	if err != nil || seatErr != nil {
		return false
	}
	if saved.Joined {
		g.X, g.O = remote.Player{Joined: true, Name: saved.Name}, remote.Player{}
		if seat == rules.X {
			g.X, g.O = g.O, g.X
		}
	}
	return d.addFriend(Friend{Game: g.Sit(seat)})
}

// startingRung chooses Medium's strength in Ultimate for a save of version 3 or earlier, which did
// not record one. A player who has already beaten Medium there goes on at the strength that now
// earns its star. Anyone else starts at the lowest.
func (d *decoder) startingRung(m match.Match) computer.Rung {
	if !d.data.Stars[m.Game].Has(m.Opponent) {
		return 1
	}
	// The next round must be on the star's rung. So a won round that is still on the board counts
	// as one rung lower, and a lost round as one higher.
	m.Rung = match.StarRung
	step := m.NextRung() - m.Rung
	return match.StarRung - step
}
