package visit

import (
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
)

// replay carries out what the player pressed before the wasm arrived, such as "b2 easy a1". Those
// presses always belong to the own match, even if a link has been opened since.
func (v *Visit) replay(presses string) {
	// The presses were made on the page of a first visit. If another tab has played since, that tab's
	// match wins.
	if presses == "" || !v.Saved().Unplayed() {
		return
	}
	v.leave(0) // With no mode left, this opens the own match.
	for press := range strings.FieldsSeq(presses) {
		if game, err := rules.ParseGame(press); err == nil {
			v.pass(screen.ChooseGame(game))
		}
		if opponent, ok := match.ParseOpponent(press); ok {
			v.pass(screen.ChooseOpponent(opponent))
		}
		if cell, err := rules.ParseCell(press); err == nil {
			v.pass(play.Tap(cell))
		}
		if play.Press(press) == play.NewRound {
			v.pass(play.NewRound)
		}
		v.syncModes()
	}
}
