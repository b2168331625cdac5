package words

import (
	"slices"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

func those(moves []rules.Cell, holds func(rules.Cell) bool) []rules.Cell {
	return slices.DeleteFunc(moves, func(c rules.Cell) bool { return !holds(c) })
}

// neverLose maps each line of Classic's help to the moves that it allows, or to none if the line has
// nothing to say. The lines are written out in full, so that whoever changes one must read it again.
var neverLose = map[string]func(p rules.Position) []rules.Cell{
	"If you can get three in a row, do it. If not, block theirs.": func(p rules.Position) []rules.Cell {
		if waysToWin(p) > 0 {
			return completing(p, p.Turn())
		}
		return completing(p, p.Turn().Other())
	},
	"Start in the centre. If it’s taken, start in a corner.": func(p rules.Position) []rules.Cell {
		centre := rules.CellAt(1, 1)
		return those(p.Legal(), func(c rules.Cell) bool {
			isCorner := c.Column() != 1 && c.Row() != 1
			return p.Played() < 2 && (c == centre || isCorner && p.At(centre) != rules.Nobody)
		})
	},
	"Never let them make two ways to win at once. If one square would do that, take it. If more would, make them block you somewhere else.": func(p rules.Position) []rules.Cell {
		theirs := p.Numbers(p.Turn().Other())
		forks := those(p.Legal(), func(c rules.Cell) bool {
			wins := func(next rules.Cell) bool { return (theirs | rules.NumbersOf(c.Number(), next.Number())).HasLine() }
			return len(those(p.Legal(), wins)) > 1
		})
		if len(forks) <= 1 {
			return forks
		}
		return those(p.Legal(), func(c rules.Cell) bool {
			blocks := completing(after(p, c), p.Turn())
			return len(blocks) > 0 && !slices.Contains(forks, blocks[0])
		})
	},
}

// X follows the first line that has anything to say, and makes every move that it allows. O makes
// every move there is.
func TestWhoeverPlaysByClassicsHelpNeverLoses(t *testing.T) {
	rounds := 0
	var playOn func(p rules.Position)
	playOn = func(p rules.Position) {
		if p.Outcome() == rules.OWon {
			t.Fatalf("the help has lost:\n%v", p)
		}
		moves := p.Legal()
		for _, key := range []string{"never.win", "never.start", "never.fork"} {
			line := neverLose[say.Say(key)]
			if line == nil {
				t.Fatalf("the test has no reading of %q", say.Say(key))
			}
			if p.Mover() == rules.X && len(line(p)) > 0 {
				moves = line(p)
				break
			}
		}
		if p.Over() {
			rounds++
		}
		for _, c := range moves {
			playOn(after(p, c))
		}
	}
	playOn(rules.Classic.Start(rules.X))
	playOn(rules.Classic.Start(rules.O))
	if rounds < 1000 {
		t.Errorf("only %d rounds were played", rounds)
	}
}
