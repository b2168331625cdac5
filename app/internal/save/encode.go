package save

import (
	"encoding/json"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// version is the current version of the save's format. The package's documentation describes it.
const version = 5

type savedData struct {
	Version  int           `json:"version"`
	Game     string        `json:"game"`
	Vs       string        `json:"vs"`
	Settings Settings      `json:"settings"`
	Matches  []savedMatch  `json:"matches,omitempty"`
	Games    []savedGame   `json:"games,omitempty"`
	Friends  []savedFriend `json:"friends,omitempty"`

	// Links is read from old saves and never written: see migrate.go.
	Links []savedLink `json:"links,omitempty"`

	Seats   []string       `json:"seats,omitempty"`
	Days    string         `json:"days,omitempty"`
	Puzzles []savedAttempt `json:"puzzles,omitempty"`
}

type savedAttempt struct {
	Date    string `json:"date"`
	Number  int    `json:"number"` // Number counts from 1.
	Attempt string `json:"attempt"`
}

type savedGame struct {
	Game  string   `json:"game"`
	Stars []string `json:"stars,omitempty"`
}

type savedMatch struct {
	Game     string        `json:"game"`
	Vs       string        `json:"vs"`
	X        int           `json:"x,omitempty"`
	O        int           `json:"o,omitempty"`
	Ties     int           `json:"ties,omitempty"`
	LostLast bool          `json:"lostLast,omitempty"`
	Rung     computer.Rung `json:"rung,omitempty"`
	Round    savedRound    `json:"round"`
	Replaced []savedRound  `json:"aside,omitempty"`
	Stopped  bool          `json:"stopped,omitempty"`

	// Cleared is read only from version 1, which kept a single replaced round.
	Cleared *savedRound `json:"cleared,omitempty"`
}

type savedFriend struct {
	State    string `json:"state"`
	You      string `json:"you"`
	Unsent   bool   `json:"unsent,omitempty"`
	PlayedAt int64  `json:"played,omitempty"`
}

type savedRound struct {
	First  string `json:"first"`
	Moves  string `json:"moves"`
	Undone string `json:"undone,omitempty"`
	Helped bool   `json:"helped,omitempty"`

	// After is set only in a round that Undo can bring back. It is how many moves that round shares
	// with the round that replaced it.
	After int `json:"after,omitempty"`
}

// Encode returns the JSON text of the data. Equal data gives equal text.
func Encode(s Data) string {
	saved := savedData{Version: version, Game: s.Pairing.Game.String(), Vs: s.Pairing.Opponent.String(), Settings: s.Settings}
	for _, game := range rules.Games() {
		record := savedGame{Game: game.String()}
		for _, opponent := range match.Opponents() {
			if m, ok := s.matches[match.Pairing{Game: game, Opponent: opponent}]; ok {
				saved.Matches = append(saved.Matches, encodeMatch(m))
			}
			if s.Stars[game].Has(opponent) {
				record.Stars = append(record.Stars, opponent.String())
			}
		}
		if record.Stars != nil {
			saved.Games = append(saved.Games, record)
		}
	}
	for _, f := range s.Friends {
		saved.Friends = append(saved.Friends, savedFriend{f.String(), f.Seat.String(), f.Unsent, f.PlayedAt})
	}
	for _, seat := range s.seats {
		saved.Seats = append(saved.Seats, seat.String())
	}
	saved.Days = s.Days.String()
	for _, a := range s.attempts {
		saved.Puzzles = append(saved.Puzzles, savedAttempt{a.Date.String(), a.Number + 1, a.String()})
	}
	text, _ := json.Marshal(saved) // This cannot fail, because JSON can hold every field.
	return string(text)
}

func encodeMatch(m match.Match) savedMatch {
	saved := savedMatch{
		Game: m.Game.String(), Vs: m.Opponent.String(),
		X: m.Earlier.X, O: m.Earlier.O, Ties: m.Earlier.Ties, LostLast: m.LostLast,
		Rung: m.Rung, Round: encodeRound(m.Round), Stopped: m.Stopped,
	}
	for _, replaced := range m.Replaced {
		if replaced != (match.ReplacedRound{}) {
			round := encodeRound(replaced.Round)
			round.After = replaced.After
			saved.Replaced = append(saved.Replaced, round)
		}
	}
	return saved
}

func encodeRound(r match.Round) savedRound {
	return savedRound{
		First: r.First().String(), Moves: rules.FormatMoves(r.Moves()), Undone: rules.FormatMoves(r.Undone()),
		Helped: r.Helped,
	}
}
