package live

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/rules"
)

// A kind says whether a message wants an answer.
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
	sender string // sender is the name of the sending session.
	number int    // number counts that session's messages, so that a repeat can be ignored.
	game   remote.Game
}

// String writes a message with one field on each line. The names are taken out of the game and
// written as they are, because in base 32 the longest would not fit into a message.
func (m message) String() string {
	nameless := m.game
	nameless.X.Name, nameless.O.Name = "", ""
	return fmt.Sprintf("%d\n%v\n%s\n%d\n%v\n%s\n%s", m.kind, m.from, m.sender, m.number, nameless, m.game.X.Name, m.game.O.Name)
}

// parse reads a message. It accepts only a game that could have been played.
func parse(text string) (m message, ok bool) {
	lines := strings.Split(text, "\n")
	if len(lines) != 7 {
		return m, false
	}
	k, kindErr := strconv.Atoi(lines[0])
	from, fromErr := rules.ParseMark(lines[1])
	number, numberErr := strconv.Atoi(lines[3])
	game, gameErr := remote.Parse(lines[4])
	game.X.Name, game.O.Name = lines[5], lines[6]
	m = message{kind: kind(k), from: from, sender: lines[2], number: number, game: game}
	return m, cmp.Or(kindErr, fromErr, numberErr, gameErr) == nil
}
