package words

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// hintIn returns the text of a proved hint. Such a hint needs only a position, and no round.
func hintIn(p rules.Position, h computer.Hint) string {
	return say.hint(play.Scene{State: play.State{View: play.View{Hint: h}}}, p)
}

func after(p rules.Position, c rules.Cell) rules.Position { return fake.Must(p.Play(c)) }

// waysToWin counts the moves that win at once.
func waysToWin(p rules.Position) (n int) {
	for _, c := range p.Legal() {
		if after(p, c).Outcome().Winner() == p.Turn() {
			n++
		}
	}
	return n
}

// makesTwoWays reports whether a move leaves two ways to win, of which any answer leaves one.
func makesTwoWays(p rules.Position, c rules.Cell) bool {
	next, most := after(p, c), 0
	for _, answer := range next.Legal() {
		ways := waysToWin(after(next, answer))
		if ways == 0 {
			return false
		}
		most = max(most, ways)
	}
	return most >= 2 || len(next.Legal()) == 2
}

// readings maps each sentence of a hint to a check of what a player would take it to promise. The
// sentences are written out in full, so that whoever changes one must check its promise again.
func readings(p rules.Position, hinted rules.Cell) map[string]func() bool {
	values, next := fake.Engine(p.Game()).Values(p), after(p, hinted)
	others := slices.DeleteFunc(p.Legal(), func(c rules.Cell) bool { return c == hinted })
	every := func(moves []rules.Cell, holds func(rules.Cell) bool) bool {
		return !slices.ContainsFunc(moves, func(c rules.Cell) bool { return !holds(c) })
	}
	leadsTo := func(result computer.Result) func() bool {
		return func() bool { return values[hinted].Result == result }
	}
	return map[string]func() bool{
		"That wins the round!":                                         func() bool { return next.Outcome().Winner() == p.Turn() },
		"It’s the only move left.":                                     func() bool { return len(others) == 0 },
		"That gives you two ways to win, and they can only block one.": func() bool { return makesTwoWays(p, hinted) },
		"Otherwise they win.": func() bool {
			return values[hinted].Result != computer.Loss && every(others, func(c rules.Cell) bool { return waysToWin(after(p, c)) > 0 })
		},
		fmt.Sprintf("That way you can win in %d moves.", (values[hinted].Moves+1)/2): leadsTo(computer.Win),
		"That’s safe. Some other moves give them two ways to win.": func() bool {
			return leadsTo(computer.Tie)() && slices.ContainsFunc(others, func(c rules.Cell) bool {
				theirs := after(p, c)
				return slices.ContainsFunc(theirs.Legal(), func(answer rules.Cell) bool { return makesTwoWays(theirs, answer) })
			})
		},
		"That keeps things even.": leadsTo(computer.Tie),
		"It’s a long shot: if they play their best, you lose anyway.": func() bool {
			return every(p.Legal(), func(c rules.Cell) bool { return values[c].Result == computer.Loss })
		},
		"That’s three in a row, but there’s no way around it.": func() bool {
			return every(p.Legal(), func(c rules.Cell) bool { return after(p, c).Lines() != nil })
		},
		"Then you can force them into three in a row, and you win.": leadsTo(computer.Win),
		"Then they can’t force you into three in a row.":            leadsTo(computer.Tie),
	}
}

// keyOf returns all that decides how a position on one board can go on.
func keyOf(p rules.Position) string {
	key := fmt.Append(nil, p.Numbers(p.Turn()), p.Numbers(p.Turn().Other()))
	for c := range rules.Cell(9) {
		key = append(key, byte(p.Life(c)))
	}
	return string(key)
}

func TestEverySentenceOfEveryHintIsTrue(t *testing.T) {
	places := strings.Split("top left,top middle,top right,middle left,centre,middle right,bottom left,bottom middle,bottom right", ",")
	for _, game := range slices.DeleteFunc(rules.Games(), func(g rules.Game) bool { return !computer.Solvable(g) }) {
		positions, seen := []rules.Position{game.Start(rules.X), game.Start(rules.O)}, map[string]bool{}
		for i := 0; i < len(positions); i++ {
			p := positions[i]
			hint := fake.Must(fake.Engine(game).Hint(p, nil, nil))
			name := hint.Cell.String()
			take := "Take the " + places[name[0]-'a'+3*(name[1]-'1')] + ". "
			if game.Gridless() {
				take = fmt.Sprintf("Pick %d. ", hint.Cell.Number())
			}
			reason, named := strings.CutPrefix(hintIn(p, hint), take)
			if isTrue := readings(p, hint.Cell)[reason]; !named || isTrue == nil || !isTrue() {
				t.Fatalf("%v: %q, for\n%v", game, hintIn(p, hint), p)
			}
			for _, c := range p.Legal() {
				if next := after(p, c); !seen[keyOf(next)] && next.Outcome() == rules.Undecided {
					seen[keyOf(next)], positions = true, append(positions, next)
				}
			}
		}
		t.Logf("%v: %d positions", game, len(positions))
	}
}
