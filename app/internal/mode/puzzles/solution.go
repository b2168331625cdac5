package puzzles

import (
	"slices"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// stepPause is how long each move of a solution stays on screen, so that the player can read its
// reason.
const stepPause = 2800 * time.Millisecond

// startSolution plays the win, starting just before the player's wrong move. Only the board shows
// the moves, so the puzzle stays unsolved. The result counts the solution as one more hint.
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

// playOut shows one position of the solution, and plays the next move after a pause.
func (m *Mode) playOut(step task, pause time.Duration) {
	ctx := m.lay(step)
	if step.stage() != InPlay {
		return
	}
	m.Tab.Clock.After(ctx, pause, func() {
		if m.Tab.Sheet != screen.NoSheet { // The solution pauses while a sheet covers the board.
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

// aboutSolution says why the solution's latest move works. At the end of the solution it names the
// key move that began the win.
func (m *Mode) aboutSolution(scene play.Scene) (headline, detail string) {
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

// trapKey returns the key of the sentence that explains why the defender is in trouble after the
// attacker's move.
func trapKey(p rules.Position) string {
	everyAnswer := func(holds func(rules.Cell) bool) bool {
		return !slices.ContainsFunc(p.Legal(), func(c rules.Cell) bool { return !holds(c) })
	}
	attacker := p.Turn().Other()
	fading, _ := p.Fading()
	wins := func(moves ...rules.Cell) bool {
		// Illegal moves leave the position unchanged, so they do not count as a win.
		end, _ := p.Play(moves...)
		return end.Outcome().Winner() == attacker
	}
	switch threats := p.Threats(attacker); {
	case everyAnswer(func(c rules.Cell) bool { return wins(c) }):
		return "solution.cornered"
	case everyAnswer(func(c rules.Cell) bool { return wins(c, fading) }):
		return "solution.frees"
	case everyAnswer(func(c rules.Cell) bool { _, next := computer.Effects(p, c); return next.GivesAway() }):
		return "solution.gives"
	case p.Game().LineLoses():
		return "why.misereForces"
	case p.Game().HasSmallBoards() || threats == nil:
		return "solution.quiet"
	case len(threats) == 1:
		return "solution.threat"
	default:
		return "why.forks"
	}
}
