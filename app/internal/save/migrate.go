package save

import (
	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// A version2Friend is a live game if it has a room, and otherwise a seated link.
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
