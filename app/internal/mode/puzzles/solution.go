package puzzles

import (
	"slices"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// stepPause is how long each move of a solution stays, so that its reason can be read.
const stepPause = 2800 * time.Millisecond

// startSolution plays the win from just before the wrong move. It does that on the table alone,
// so the attempt stays wrong, and only gains a hint in its tally.
func (m *Mode) startSolution() {
	seen := m.task
	if seen.stage() != Wrong {
		return
	}
	if !m.showsSolution {
		seen.attempt.Tally = seen.attempt.Tally.With(progress.Help)
	}
	m.change(seen)
	m.showsSolution = true
	m.playOut(seen.tryAgain(), time.Second)
}

// playOut shows a step of the solution, and after a pause the next.
func (m *Mode) playOut(step task, pause time.Duration) {
	ctx := m.lay(step)
	if step.stage() != InPlay {
		return
	}
	m.Tab.Clock.After(ctx, pause, func() {
		if m.Tab.Sheet != screen.NoSheet { // The solution waits while a sheet hides it.
			m.playOut(step, pause)
			return
		}
		m.judge(ctx, step, func(v puzzle.Verdict) { m.playOut(step.play(v.Next), stepPause) })
	})
}

// solutionSoFar returns those moves of the solution that are on the board.
func (m *Mode) solutionSoFar() []rules.Cell {
	if !m.showsSolution {
		return nil
	}
	return m.Match().Round.Moves()[m.task.tryAgain().match().Round.Played():]
}

// aboutSolution says why the last move of the solution works, and at its end which move began it.
func (m *Mode) aboutSolution(scene words.Scene) (headline, detail string) {
	say, playing, moves := m.Tab.Words, scene.Match, m.solutionSoFar()
	defender := words.Mark(playing.Computer())
	switch {
	case len(moves) == 0:
		return say.Say("solution.title"), ""
	case playing.Over() && len(moves) == 1:
		return say.Say("solution.done"), say.Say("why.wins")
	case playing.Over():
		return say.Say("solution.done"), say.Say("solution.key", "place", say.Place(playing.Game, moves[0]), "mark", defender)
	case playing.TheirTurn():
		return say.Say("solution.title"), say.Both(say.Did(scene), say.Say(trapKey(playing.Position())))
	default:
		return say.Say("solution.defends", "mark", defender), say.Did(scene)
	}
}

// trapKey picks the sentence that says what an attacking move has left the defender to face.
func trapKey(p rules.Position) string {
	everyAnswer := func(holds func(rules.Cell) bool) bool {
		return !slices.ContainsFunc(p.Legal(), func(c rules.Cell) bool { return !holds(c) })
	}
	attacker := p.Turn().Other()
	fading, _ := p.Fading()
	wins := func(moves ...rules.Cell) bool {
		end, _ := p.Play(moves...) // Illegal moves leave the position as it is, and so do not win.
		return end.Outcome().Winner() == attacker
	}
	switch threats := p.Threats(attacker); {
	case everyAnswer(func(c rules.Cell) bool { return wins(c) }):
		return "solution.cornered"
	case everyAnswer(func(c rules.Cell) bool { return wins(c, fading) }):
		return "solution.frees"
	case everyAnswer(func(c rules.Cell) bool { _, next := computer.Effects(p, c); return next.GivesAway() }):
		return "solution.gives"
	case games.Of(p.Game()).LineLoses:
		return "why.misereForces"
	case games.HasSmallBoards(p.Game()) || threats == nil:
		return "solution.quiet"
	case len(threats) == 1:
		return "solution.threat"
	default:
		return "why.forks"
	}
}
