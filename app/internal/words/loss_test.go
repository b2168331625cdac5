package words

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// lossReadings maps each sentence about a round that X lost to whether it is true, as a player would
// read it. It never asks the rules for threats. The positions are those of the whole round.
func lossReadings(positions []rules.Position) map[string]bool {
	end := positions[len(positions)-1]
	if end.Game().LineLoses() {
		before := positions[len(positions)-2]
		hadSafe := slices.ContainsFunc(before.Legal(), func(c rules.Cell) bool { return after(before, c).Lines() == nil })
		return map[string]bool{
			"You had no safe square left, so you got three in a row.":  !hadSafe,
			"You got three in a row, but you still had a safe square.": hadSafe,
		}
	}
	before := positions[len(positions)-3]
	last, _ := end.Last()
	ways := 0
	for _, n := range before.Numbers(rules.Nobody).Slice() {
		// In Vanishing, O's oldest mark is gone before it could be part of a row.
		oldest, fades := before.Oldest(rules.O)
		held := before.Numbers(rules.O) | rules.NumbersOf(n)
		if fades {
			held &^= rules.NumbersOf(oldest.Number())
		}
		if held.HasLine() {
			ways++
		}
	}
	blocked, err := before.Play(last)
	leftOpen := ways == 1 && err == nil && waysToWin(blocked) == 0
	return map[string]bool{
		"O needed one more for three in a row, and you didn’t block it.": leftOpen && !end.Game().Gridless(),
		"You left O the number that made 15.":                            leftOpen && end.Game().Gridless(),
		"O had two ways to win, and you could block only one.":           ways > 1,
		"Your block vanished, and O took that square.":                   before.At(last) == rules.X,
		"You missed a winning move!":                                     waysToWin(before) > 0,
	}
}

// eachRound calls f with the positions of every finished round that goes on from some.
func eachRound(positions []rules.Position, f func([]rules.Position)) {
	p := positions[len(positions)-1]
	if p.Over() {
		f(positions)
	}
	for _, c := range p.Legal() {
		eachRound(append(positions, after(p, c)), f)
	}
}

// someRounds calls f with the positions of some seeded rounds of random moves.
func someRounds(game rules.Game, count int, f func([]rules.Position)) {
	random := rand.New(rand.NewPCG(4, 4))
	for round := range count {
		positions := []rules.Position{game.Start(rules.X + rules.Mark(round%2))}
		for p := positions[0]; !p.Over(); positions = append(positions, p) {
			p = after(p, p.Legal()[random.IntN(len(p.Legal()))])
		}
		f(positions)
	}
}

// againstTheFox returns the scene in which the reader, as X, has played a round against the computer.
func againstTheFox(positions []rules.Position) play.Scene {
	var moves []rules.Cell
	for _, p := range positions[1:] {
		last, _ := p.Last()
		moves = append(moves, last)
	}
	m := match.Match{Pairing: match.Pairing{Game: positions[0].Game(), Opponent: match.Medium}}
	m.Round = fake.Must(match.NewRound(m.Game, positions[0].Turn(), moves, nil))
	return play.SceneOf(m)
}

func TestEveryLossIsExplainedByAllThatIsTrueOfItAndNothingElse(t *testing.T) {
	counts := map[string]int{}
	check := func(positions []rules.Position) {
		if positions[len(positions)-1].Outcome() != rules.OWon {
			return
		}
		s := againstTheFox(positions)
		said := say.Status(s).Detail
		rest := said
		for sentence, isTrue := range lossReadings(positions) {
			if strings.Contains(said, sentence) != isTrue {
				t.Fatalf("%v %v: %q, but %q is %t", s.Match.Game, s.Match.Round.Moves(), said, sentence, isTrue)
			}
			if isTrue {
				counts[sentence]++
				rest = strings.Replace(rest, sentence, "", 1)
			}
		}
		if strings.Contains(said, "two ways") && len(s.Fork()) < 2 {
			t.Fatalf("%v %v: %q, and the board draws %v", s.Match.Game, s.Match.Round.Moves(), said, s.Fork())
		}
		if said == "" || strings.TrimSpace(rest) != "" {
			t.Fatalf("%v %v: %q", s.Match.Game, s.Match.Round.Moves(), said)
		}
	}
	for _, game := range []rules.Game{rules.Classic, rules.Misere} {
		for _, first := range []rules.Mark{rules.X, rules.O} {
			eachRound([]rules.Position{game.Start(first)}, check)
		}
	}
	someRounds(rules.Vanishing, 4000, check)
	someRounds(rules.Pick15, 1000, check)
	if t.Log(counts); len(counts) != 7 {
		t.Errorf("only %d of the 7 sentences were said", len(counts))
	}
}

// forces reports whether a side can force a position that meets a goal, before the round ends.
func forces(p rules.Position, side rules.Mark, moves int, goal func(rules.Position) bool) bool {
	if goal(p) || p.Over() || moves == 0 {
		return goal(p)
	}
	reaches := func(c rules.Cell) bool { return forces(after(p, c), side, moves-1, goal) }
	if p.Turn() == side {
		return slices.ContainsFunc(p.Legal(), reaches)
	}
	// A move that loses at once is no escape.
	return !slices.ContainsFunc(p.Legal(), func(c rules.Cell) bool { return !reaches(c) && !losesAtOnce(after(p, c), side) })
}

func losesAtOnce(p rules.Position, winner rules.Mark) bool {
	return p.Outcome().Winner() == winner || waysToWin(p) > 0
}

// allowedReadings maps each sentence about what X's mistake allowed to a check of its promise.
func allowedReadings(s play.Scene) map[string]func() bool {
	p := s.Position()
	best := func() computer.Result {
		return fake.Must(fake.Engine(p.Game()).Hint(p, nil, nil)).Value.Result
	}
	readings := map[string]func() bool{
		"That lets O escape with a tie.":                           func() bool { return best() == computer.Tie },
		"You got three in a row, but you still had a safe square.": func() bool { return p.Lines() != nil },
		"That lets O set up two ways to win.": func() bool {
			return forces(p, rules.O, 9, func(q rules.Position) bool {
				return q.Mover() == rules.O && slices.ContainsFunc(q.Legal(), func(c rules.Cell) bool { return makesTwoWays(q, c) })
			})
		},
		"That lets O leave X with no safe square.": func() bool {
			return forces(p, rules.O, 9, func(q rules.Position) bool {
				return q.Mover() == rules.X && !slices.ContainsFunc(q.Legal(), func(c rules.Cell) bool { return after(q, c).Lines() == nil })
			})
		},
		"That lets O win later, when a block vanishes.": func() bool {
			win := s.Review.ForcedWin(s.Shown())
			fading, fades := fake.Must(p.Play(win[:len(win)-2]...)).Fading()
			return best() == computer.Win && fades && fading == win[len(win)-1]
		},
	}
	for _, c := range p.Legal() {
		readings["O can win with "+c.String()+"."] = func() bool { return after(p, c).Outcome() == rules.OWon }
	}
	if wins := slices.DeleteFunc(p.Legal(), func(c rules.Cell) bool { return after(p, c).Outcome() != rules.OWon }); len(wins) > 1 {
		readings[fmt.Sprintf("O has %d ways to win: ", len(wins))] = func() bool { return true }
	}
	return readings
}

func TestWhatAMistakeAllowedIsTrue(t *testing.T) {
	for _, game := range []rules.Game{rules.Classic, rules.Misere, rules.Vanishing} {
		mistakes := 0
		someRounds(game, 600, func(positions []rules.Position) {
			s := reviewed(againstTheFox(positions))
			for s.View.Back = range s.Match.Round.Played() {
				if _, mistaken := s.Mistake(); !mistaken || s.Position().Turn() != rules.O {
					continue
				}
				mistakes++
				said, holds := say.Status(s).Detail, false
				for sentence, isTrue := range allowedReadings(s) {
					holds = holds || strings.HasPrefix(said, sentence) && isTrue()
				}
				if !holds {
					t.Fatalf("%v: %q, for\n%v", game, said, s.Position())
				}
			}
		})
		if mistakes < 300 {
			t.Errorf("%v had only %d mistakes", game, mistakes)
		}
	}
}
