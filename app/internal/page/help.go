package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func help(say *words.Language, s play.State) []app.UI {
	game := s.Match.Game
	heading := func(s string) app.UI { return app.Elem("h3").Body(ui.Text(s)) }
	picture := gameArt(game)
	if games.HasSmallBoards(game) {
		picture = app.Div().Class("teaching").Role("img").Aria("label", say.Say("help.ultimatePicture")).Body(components.Parts{}.Lesson()...)
	}
	body := []app.UI{picture, heading(say.Game(game)), paragraph(say.Say("rules." + game.String()))}
	if s.Match.IsPuzzle() {
		body = append(body, heading(say.Say("puzzle.title")), paragraph(say.Say("help.puzzle")))
	} else {
		body = append(body, paragraph(say.Say("help.stars")), heading(say.Say("button.review")), paragraph(say.Say("help.review")))
	}
	if computer.Solvable(game) && s.Coached() {
		body = append(body, heading(say.Say("button.outcomes")), paragraph(say.Say("note.outcomes")))
	}
	if isSecret := game.Gridless() && !s.View.Revealed; games.Of(game).Sums && !isSecret {
		body = append(body, heading(say.Say("help.trickTitle")), magicSquare(say), paragraph(say.Say("help.trick")))
	}
	return append(body, app.Div().Class("for-keyboards").Body(heading(say.Say("help.keysTitle")), paragraph(say.Say("help.keys"))))
}

// magicSquare marks the line that the help text gives as its example.
func magicSquare(say *words.Language) app.UI {
	example := rules.NumbersOf(2, 5, 8)
	cells := make([]app.UI, 9)
	for i := range cells {
		n := rules.Cell(i).Number()
		cells[i] = ui.Number(n).DataSet("summed", ui.Flag(example.Has(n)))
	}
	return app.Div().Class("square").Role("img").Aria("label", say.Say("help.square")).Body(cells...)
}
