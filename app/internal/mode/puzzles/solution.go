package puzzles

import (
	"context"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// startSolution shows the position just before the player's wrong move, from which the player steps
// through the win as in a review. Only the table holds those moves, so the puzzle stays unsolved. The
// result counts the solution as one more hint.
func (m *Mode) startSolution() {
	seen := m.task
	if seen.stage() != Wrong || m.showsSolution {
		return
	}
	seen.attempt.Tally = seen.attempt.Tally.With(progress.Help)
	m.change(seen)
	m.showsSolution = true
	m.findSolution(m.lay(seen.tryAgain()), seen.tryAgain())
}

// findSolution adds the rest of the win to the table, a move at a time. The board stays as it is.
func (m *Mode) findSolution(ctx context.Context, step task) {
	if step.stage() != InPlay {
		return
	}
	m.judge(ctx, step, func(v puzzle.Verdict) {
		shown, next := m.State().Shown(), step.play(v.Next)
		m.Open(next.match())
		m.Base.Do(play.ViewMove(shown))
		m.findSolution(ctx, next)
	})
}

// solutionStep returns how many of the solution's moves are on the board.
func (m *Mode) solutionStep() int {
	return m.State().Shown() - m.task.tryAgain().match().Round.Played()
}

// describeSolution fills in the status line and the buttons for the step that the board shows.
func (m *Mode) describeSolution(s *screen.Screen) {
	say, step, shown := s.Words, m.solutionStep(), m.Match()
	// The scene gets only the moves on the board, so that it is not taken for a look at a past round.
	shown.Round = m.State().OnBoard()
	s.Scene.Match, s.Scene.View.Back, s.Scene.Solution = shown, 0, step > 0

	plain := say.Status(s.Scene)
	s.Status = words.Status{State: plain.State, Played: plain.Played, Headline: say.Say("solution.title"), Neutral: true}
	switch {
	case step == 0:
		s.Status.Played, s.Status.Detail = "", say.Say("solution.start")
	case shown.Over():
		s.Status.Headline, s.Status.Detail = say.Say("solution.done"), say.Ending(s.Scene, shown.Position())
	case !shown.TheirTurn():
		s.Status.Headline, s.Status.Detail = say.Say("solution.defends", "mark", words.Mark(shown.Computer())), say.Did(s.Scene)
	case shown.Round.Played() == len(m.task.puzzle.Moves)+1:
		s.Status.Headline, s.Status.Detail = say.Say("solution.key"), idea(say, shown)
	default:
		s.Status.Detail = idea(say, shown)
	}
	if s.Scene.View.Nudge != "" {
		s.Status.Detail = plain.Detail
	}

	previous, next := screen.Steppers(say, screen.Tool, step == 0, shown.Over())
	next.Look, next.Focused = screen.Filled, true
	again := retryButton(say)
	again.Look, again.Focused = screen.FilledIf(shown.Over()), shown.Over()
	s.Controls, s.Foot, s.ArrowsStep = screen.Row{previous, next, again}, nil, true
}

// aboutKeyMove names the idea of a solved puzzle, which lies in its first move.
func (m *Mode) aboutKeyMove(scene play.Scene) string {
	say, key := m.Tab.Words, scene.Match
	key.Round = key.Round.Upto(len(m.task.puzzle.Moves) + 1)
	if key.Over() {
		return say.Ending(scene, key.Position())
	}
	return say.Both(say.Say("solution.idea"), idea(say, key))
}

// idea says why the attacker's last move in a match works.
func idea(say screen.Words, m match.Match) string {
	scene := play.SceneOf(m)
	scene.Solution = true
	return say.Both(say.Did(scene), say.Say(trapKey(m.Position())))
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
