package live

import (
	"cmp"
	"errors"
	"fmt"

	"encoding/json"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/rules"
)

const (
	version = 2

	// maxMessage is ntfy's limit on a message, in bytes. A game comes near it only if both names
	// are 24 emoji.
	maxMessage = 4096

	maxTabName = 16
)

var (
	errJunk  = errors.New("not a message of this protocol")
	errNewer = errors.New("a message of a newer protocol")
)

// A kind says whether a message wants an answer. The game in a message is checked in the same way
// for every kind.
type kind int

const (
	news     kind = iota + 1 // A message of news needs no answer.
	question                 // A question asks the other seat to answer.
	goodbye                  // A goodbye says that the sender is leaving.
)

// A message carries the whole game, as its sender has it.
type message struct {
	kind   kind
	from   rules.Mark
	tab    string // tab is a random name for the sending session.
	number int    // number counts that session's messages, so that a repeat can be ignored.
	game   friend.Game
}

func (m message) String() string {
	// Sprintf is safe here, because no field can hold a character that JSON would escape.
	return fmt.Sprintf(`{"tictactoe":%d,"kind":%d,"from":"%v","tab":"%s","number":%d,"state":"%v"}`, version, m.kind, m.from, m.tab, m.number, m.game)
}

// wire is the JSON form of a message.
type wire struct {
	Version int    `json:"tictactoe"`
	Kind    kind   `json:"kind"`
	From    string `json:"from"`
	Tab     string `json:"tab"`
	State   string `json:"state"`
	Number  int    `json:"number"`
}

// parse reads a message. It accepts only a game that could have been played, and whose id is this
// room's.
func parse(room, text string) (message, error) {
	if len(text) > maxMessage {
		return message{}, errJunk
	}
	var w wire
	jsonErr := json.Unmarshal([]byte(text), &w)
	if w.Version > version {
		return message{}, errNewer
	}
	from, fromErr := rules.ParseMark(w.From)
	if cmp.Or(jsonErr, fromErr) != nil || w.Version != version || w.Kind < news || w.Kind > goodbye || len(w.Tab) > maxTabName {
		return message{}, errJunk
	}
	game, err := friend.Parse(w.State)
	if err != nil || game.ID != room || !game.Player(from).Joined {
		return message{}, errJunk
	}
	return message{kind: w.Kind, from: from, tab: w.Tab, number: w.Number, game: game}, nil
}
