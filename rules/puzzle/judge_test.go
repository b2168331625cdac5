package puzzle

import (
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

// This test tries every first move in three weeks of puzzles, and every later move along the right
// solution.
func TestARightMoveMeetsTheLongestDefenceAndAWrongOneIsRefuted(t *testing.T) {
	slow := 0
	for date := FirstDate; date < FirstDate+21; date++ {
		for number := range PerDay {
			p, position := daily(t, date, number)
			for left := p.Goal - 1; position.Outcome() == rules.Undecided; left-- {
				var right rules.Position
				for _, c := range position.Legal() {
					next := after(position, c)
					if next.Outcome() != rules.Undecided {
						if next.Outcome() == rules.XWon {
							right = next
						}
						continue
					}
					v, err := Judge(engine(p.Game), next, rules.X, left, nil)
					answered := after(next, v.Next)
					switch meets := wins(next, rules.X, left); {
					case err != nil || v.Meets(left) != meets || wins(answered, rules.X, left) != meets:
						t.Fatalf("%+v, %v, with %d left after %v in\n%v", v, err, left, c, position)
					case meets && v.Moves > 0 && wins(answered, rules.X, v.Moves-1):
						t.Fatalf("%v is not the longest defence in\n%v", v.Next, next)
					case meets && v.Moves == left:
						right = answered
					case !meets && v.Wins:
						slow++
					}
				}
				if right.Played() == 0 {
					t.Fatalf("no move needs all of the %d left in\n%v", left, position)
				}
				position = right
			}
		}
	}
	if slow == 0 {
		t.Error("no wrong move was a slower win")
	}
}

func TestARefutationTakesAWinThatItIsOffered(t *testing.T) {
	moves, _ := rules.ParseMoves("a1 a2 c3 b2 b1")
	p, _ := rules.Classic.Start(rules.X).Play(moves...)
	if v, err := Judge(engine(rules.Classic), p, rules.X, 1, nil); err != nil || v.Wins || !v.Loses || v.Next.String() != "c2" {
		t.Errorf("got %+v, %v", v, err)
	}
}
