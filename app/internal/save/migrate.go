package save

import (
	"fmt"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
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
	g, err := friend.Version1{
		Room: saved.Room, Game: saved.Game, Choices: saved.Choice, Previous: saved.Previous.Moves, Moves: saved.Round.Moves,
		Earlier: match.Score{X: saved.X, O: saved.O, Ties: saved.Ties},
	}.Upgrade()
	seat, seatErr := rules.ParseMark(saved.You)
	if err != nil || seatErr != nil {
		return false
	}
	if saved.Joined {
		g = g.WithOldPlayer(seat.Other(), saved.Name)
	}
	return d.addFriend(Friend{Game: g.Sit(seat, "")})
}
