package screen

import (
	"cmp"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// NewRoundButton returns the last button in the row under the board.
func NewRoundButton(say Words, isNext bool) Button {
	return Button{Action: play.NewRound, Label: say.Say("button.newRound"), Icon: NewRoundIcon, Look: FilledIf(isNext), ToBoard: true}
}

// RevealButton returns "Show the secret" or "Hide the secret", for Pick 15.
func RevealButton(say Words, s play.State, isNext bool) Button {
	if s.View.Revealed {
		return say.Button(play.ToggleReveal, "step.hide")
	}
	return say.IconButton(play.ToggleReveal, "step.reveal", "", FilledIf(isNext))
}

// ControlsOf returns the row of buttons under the board. During the countdown to the next round,
// "Stop" replaces Redo. After a round of Pick 15, "Show the secret" replaces Hint.
func ControlsOf(say Words, s play.State, hasReview bool) Row {
	m := s.Match
	undo := say.Tool(play.Undo, "button.undo", UndoIcon, s.CanUndo())
	redo := say.Tool(play.Redo, "button.redo", RedoIcon, s.CanRedo())
	undo.Repeats, redo.Repeats = true, true
	if s.View.Countdown > 0 {
		// "Stop" uses Redo's place, because Redo is hidden when the next round starts. A tap that
		// comes too late then hits nothing.
		redo = Button{Action: play.Stop, Label: say.Numbered("step.hold", s.View.Countdown), Icon: PauseIcon, Look: Tool}
	}

	// Hint stays hidden at the start of an automatic next round. A late tap on "Show the secret"
	// would otherwise hit Hint, and cost that round its star.
	awaitsLateTap := s.Options.AutoNext && m.Game.Gridless() && m.Number() > 1 && !m.Begun()
	// Hint stays on screen during the computer's turn, because it would otherwise blink at every
	// move.
	showsHint := s.CanHint() || m.ComputersTurn()
	hint := say.Tool(play.Hint, "button.hint", HintIcon, showsHint && !awaitsLateTap)
	if s.CanReveal() {
		hint = RevealButton(say, s, s.SecretIsNext())
	}

	review := say.Tool(play.OpenReview, "button.review", ReviewIcon, hasReview && m.Over())
	return Row{undo, redo, hint, review, NewRoundButton(say, m.Over() && !s.SecretIsNext())}
}

// Steppers returns the buttons "Previous move" and "Next move", for a review or a solution.
func Steppers(say Words, look Look, atStart, atEnd bool) (previous, next Button) {
	previous = Button{Action: play.Browse(-1), Label: say.Say("review.previous"), Icon: PreviousIcon, Look: look, Absent: atStart, Repeats: true}
	next = Button{Action: play.Browse(+1), Label: say.Say("review.next"), Icon: NextIcon, Look: look, Absent: atEnd, Repeats: true}
	return previous, next
}

// ChartOf returns a review's chart, with the player's own side at the top.
func ChartOf(say Words, s play.Scene) Chart {
	return Chart{
		Review: s.Review, Moves: s.Match.Round.Played(), Shown: s.Shown(),
		Top: cmp.Or(s.Match.Mine(), rules.X), Label: say.Chart(s),
	}
}

// ReviewOf returns the moves and buttons of an open review. The verdict is not here, because the
// status line shows it.
func ReviewOf(say Words, s play.Scene) Review {
	try := Button{Action: play.Try, Label: say.Say("review.playOn"), Absent: !s.CanTryOut()}
	if mistake, shown := s.Mistake(); shown {
		try.Label, try.Look = say.Say("review.retry", "cell", words.Cell(s.Match.Game, mistake.Better.Cell)), Filled
	}
	win := Button{Action: play.ToggleForcedWin, Label: say.Say("review.showWin", "mark", words.Mark(s.ForcedWinner()))}
	if s.ShowsForcedWin() {
		win.Label = say.Say("review.hideWin")
	}
	done := say.Button(play.CloseReview, "review.done")
	if s.ReviewNews != "" {
		try.Look, done.Look, done.Description = Outlined, Filled, say.Say("review.nextRound")
	}
	buttons := []Part{If(s.ShowsVerdict(), try), If(s.ForcedWinner() != rules.Nobody, win), done}
	return Review{Done: s.Review.Done(), Moves: movesOf(say, s), Shown: s.OnBoard().Played(), Buttons: buttons}
}

// movesOf lists a round's moves. While the board shows a forced win, the moves of that win replace
// the round's later moves.
func movesOf(say Words, s play.Scene) []Move {
	round := s.Match.Round
	cells := round.Moves()
	if s.ShowsForcedWin() {
		cells = s.View.ForcedWin.AllMoves()
	}
	deciding, _ := s.Review.Deciding()
	moves := []Move{{View: play.ViewMove(0)}}
	for i, c := range cells {
		number := i + 1
		move := Move{View: play.ViewMove(number), Mark: round.Mover(i), Cell: words.Cell(s.Match.Game, c)}
		move.Label = say.Numbered("review.move", number, "name", say.Name(s, move.Mark), "cell", move.Cell)
		switch mistake, found := s.Review.Mistake(number); {
		case s.ShowsForcedWin() && number > s.Shown():
			move.View, move.OfForcedWin = play.ViewForcedWin(number), true
		case found:
			move.Mistake, move.Deciding = say.Mistake(s, mistake), number == deciding.Move
		}
		moves = append(moves, move)
	}
	return moves
}
