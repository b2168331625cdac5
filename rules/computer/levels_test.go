package computer

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

func TestExpertNeverGivesUpValue(t *testing.T) {
	for _, g := range []rules.Game{rules.Classic, rules.Misere} {
		o := oracle{}
		for _, p := range slices.Concat(unfinished(g, rules.X), unfinished(g, rules.O)) {
			for _, choice := range engine(g).solution().choices(p, perfect) {
				if got, want := o.move(p, choice.cell), o.best(p); got != want {
					t.Fatalf("%v: %v is worth %v, where %v was to be had:\n%v", g, choice.cell, got, want, p)
				}
			}
		}
	}
}

func TestExpertWinsVanishingIn13AgainstEveryDefence(t *testing.T) {
	var walk func(p rules.Position)
	walk = func(p rules.Position) {
		switch {
		case p.Outcome() == rules.XWon:
		case p.Outcome() != rules.Undecided || p.Played() >= 13:
			t.Fatalf("%v after %d moves:\n%v", p.Outcome(), p.Played(), p)
		case p.Turn() == rules.X:
			for _, o := range engine(rules.Vanishing).solution().choices(p, perfect) {
				walk(o.next)
			}
		default:
			for _, c := range p.Legal() {
				walk(after(p, c))
			}
		}
	}
	walk(rules.Vanishing.Start(rules.X))
}

// odds returns the exact chance of an outcome when a level plays X against
// someone who draws uniformly from their choices.
func odds(p rules.Position, level Level, choices func(rules.Position) []rules.Cell, outcome rules.Outcome, known map[key]*big.Rat) *big.Rat {
	if p.Outcome() == outcome {
		return big.NewRat(1, 1)
	}
	if chance := known[keyOf(p)]; chance != nil {
		return chance
	}
	s := engine(p.Game()).solution()
	theirs := choices(p)
	draws := [][]option{slices.DeleteFunc(s.options(p), func(o option) bool { return !slices.Contains(theirs, o.cell) })}
	if p.Turn() == rules.X {
		draws = nil
		for _, sight := range levels[level].sights {
			draws = append(draws, s.choices(p, sight))
		}
	}
	chance := new(big.Rat)
	for _, draw := range draws {
		for _, o := range draw {
			share := big.NewRat(1, int64(len(draws)*len(draw)))
			chance.Add(chance, share.Mul(share, odds(o.next, level, choices, outcome, known)))
		}
	}
	known[keyOf(p)] = chance
	return chance
}

// The package's documentation quotes these figures.
func TestExactOddsAgainstRandomPlay(t *testing.T) {
	for _, tc := range []struct {
		level       Level
		first       rules.Mark
		wins, loses string
	}{
		{Easy, rules.X, "2041/2835", "8579/45360"},
		{Easy, rules.O, "1583/3780", "403/840"},
		{Medium, rules.X, "1777/1890", "8/945"},
		{Medium, rules.O, "292/405", "691/11340"},
		{Expert, rules.X, "191/192", "0"},
		{Expert, rules.O, "866/945", "0"},
	} {
		start := rules.Classic.Start(tc.first)
		wins := odds(start, tc.level, rules.Position.Legal, rules.XWon, map[key]*big.Rat{}).RatString()
		loses := odds(start, tc.level, rules.Position.Legal, rules.OWon, map[key]*big.Rat{}).RatString()
		if wins != tc.wins || loses != tc.loses {
			t.Errorf("level %d, %v first: wins %s and loses %s, want %s and %s", tc.level, tc.first, wins, loses, tc.wins, tc.loses)
		}
	}
}

// The package's documentation quotes these figures.
func TestABeginnerBeatsEasy(t *testing.T) {
	for game, want := range map[rules.Game]string{rules.Classic: "0.564", rules.Pick15: "0.564", rules.Misere: "0.490"} {
		wins := new(big.Rat)
		for _, first := range []rules.Mark{rules.X, rules.O} {
			wins.Add(wins, odds(game.Start(first), Easy, beginnersChoices, rules.OWon, map[key]*big.Rat{}))
		}
		if got := wins.Quo(wins, big.NewRat(2, 1)).FloatString(3); got != want {
			t.Errorf("%v: a beginner wins %s of the rounds, want %s", game, got, want)
		}
	}
	// Vanishing and Ultimate have too many possible rounds to count, so they are sampled.
	for _, game := range []rules.Game{rules.Vanishing, rules.Ultimate} {
		const rounds = 1000
		random, wins := rand.New(rand.NewPCG(1, 5)), 0
		for round := range rounds {
			p := game.Start([]rules.Mark{rules.X, rules.O}[round%2])
			for p.Outcome() == rules.Undecided {
				c := beginner(p, random)
				if p.Turn() == rules.X {
					c, _ = engine(game).Move(p, Easy, random, nil)
				}
				p = after(p, c)
			}
			if p.Outcome() == rules.OWon {
				wins++
			}
		}
		if t.Logf("%v: a beginner wins %d of %d", game, wins, rounds); wins < rounds/2 {
			t.Errorf("that is under half")
		}
	}
}

func TestFromMediumUpEveryChoiceWinsOrBlocks(t *testing.T) {
	for _, p := range unfinished(rules.Classic, rules.X) {
		want := winningMoves(p)
		if len(want) == 0 {
			for _, threat := range p.Threats(p.Turn().Other()) {
				want = append(want, rules.CellOf(threat.Need))
			}
		}
		for _, level := range []Level{Medium, Expert} {
			var choices []rules.Cell
			for _, sight := range levels[level].sights {
				for _, o := range engine(rules.Classic).solution().choices(p, sight) {
					choices = append(choices, o.cell)
				}
			}
			if len(choices) == 0 || len(want) > 0 && slices.ContainsFunc(choices, func(c rules.Cell) bool { return !slices.Contains(want, c) }) {
				t.Fatalf("level %d may play %v, want some of %v:\n%v", level, choices, want, p)
			}
		}
	}
}

func TestANilRandomIsAFixedOne(t *testing.T) {
	for _, game := range []rules.Game{rules.Classic, rules.Ultimate} {
		p, stop := game.Start(rules.X), func() bool { return false }
		first, err := engine(game).Move(p, Medium, nil, nil)
		again, _ := engine(game).Move(p, Medium, nil, nil)
		if _, hintErr := engine(game).Hint(p, nil, stop); err != nil || hintErr != nil || first != again {
			t.Errorf("%v: %v and %v (%v, %v)", game, first, again, err, hintErr)
		}
	}
}

func TestMediumCanBeForked(t *testing.T) {
	s := engine(rules.Classic).solution()
	if !slices.ContainsFunc(s.choices(position(t, rules.Classic, "a1 b2 c3"), levels[Medium].sights[0]), func(o option) bool {
		return slices.ContainsFunc(s.options(o.next), forks)
	}) {
		t.Error("Medium never walks into the fork of opposite corners")
	}
}

func TestExpertVariesItsOpening(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(4, 4)), map[rules.Cell]bool{}
	for range 50 {
		c, _ := engine(rules.Classic).Move(rules.Position{}, Expert, random, nil)
		seen[c] = true
	}
	if len(seen) != 4 || !seen[0] || !seen[2] || !seen[6] || !seen[8] {
		t.Errorf("it opens at %v, want the four corners", seen)
	}
}

func TestALevelHasItsName(t *testing.T) {
	if got, want := fmt.Sprint(Level(0), Easy, Medium, Expert, Expert+1), "Level(0) easy medium expert Level(4)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
