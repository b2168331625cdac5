package words

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Cell returns a cell's short name: "b2", or "5" where there is no grid.
func Cell(g rules.Game, c rules.Cell) string {
	if g.Gridless() {
		return strconv.Itoa(c.Number())
	}
	return c.String()
}

// Sum returns a line's numbers in the order in which they are seen, and what they add up to.
func Sum(g rules.Game, line rules.Line) string {
	if g.Gridless() {
		return line.String()
	}
	var numbers []string
	for _, c := range games.CellsOf(line) {
		numbers = append(numbers, strconv.Itoa(c.Number()))
	}
	return strings.Join(numbers, " + ") + " = 15"
}

// Place says where a cell is to someone who cannot see it.
func (l *Language) Place(g rules.Game, c rules.Cell) string {
	if games.HasSmallBoards(g) {
		return l.Say("place.inBoard", "place", l.square(g, c), "board", l.Board(c.Board()))
	}
	return l.square(g, c)
}

// square says where a cell is within its own board.
func (l *Language) square(g rules.Game, c rules.Cell) string {
	if g.Gridless() {
		return Cell(g, c)
	}
	return l.Say("place." + c.Place().String())
}

// Value returns what a move leads to, on two lines, or "" for no value. Given the side
// that makes the move, it names the winner.
func (l *Language) Value(v computer.Value, mover rules.Mark) string {
	number, winner := ownMoves(v), mover
	if v.Result == computer.Loss {
		winner = mover.Other()
	}
	switch {
	case v.Result == 0:
		return ""
	case v.Result == computer.Tie || mover == rules.Nobody:
		return l.Numbered("value."+v.Result.String(), number)
	default:
		return l.Numbered("value.named", number, "mark", Mark(winner))
	}
}

// ownMoves counts only those of the side to move, as every "win in 3" on the page does.
func ownMoves(v computer.Value) int { return (v.Moves + 1) / 2 }

// hint says which move to make, and why.
func (l *Language) hint(s Scene, p rules.Position) string {
	h := s.View.Hint
	gain, cost := l.effects(s)
	if cost != "" {
		gain = l.Both(cost, l.Say("why.despite"))
	}
	return l.Both(l.take(p, h.Cell), cmp.Or(gain, l.reason(p, h)))
}

// take says which move to make.
func (l *Language) take(p rules.Position, c rules.Cell) string {
	switch {
	case p.Game().Gridless():
		return l.Say("hint.pick", "number", Cell(p.Game(), c))
	case games.HasFreeChoice(p):
		return l.Say("hint.inBoard", "place", l.square(p.Game(), c), "board", l.Board(c.Board()))
	default:
		return l.Say("hint." + c.Place().String())
	}
}

// reason says what the computer knows of a move, where no effect explains it.
func (l *Language) reason(p rules.Position, h computer.Hint) string {
	next, _ := p.Play(h.Cell)
	switch lineLoses := games.Of(p.Game()).LineLoses; {
	case next.Outcome().Winner() == p.Turn():
		return l.Say("why.wins")
	case next.Outcome().Winner() != rules.Nobody:
		return l.Say("why.makesLine")
	case len(p.Legal()) == 1:
		return l.Say("why.only")
	case h.Reason == computer.Searched:
		return l.Say("why.guess")
	case h.Value.Result == computer.Loss:
		return l.Say("why.lost")
	case lineLoses && h.Value.Result == computer.Win:
		return l.Say("why.misereForces")
	case lineLoses:
		return l.Say("why.misereEven")
	case h.Reason == computer.Forks:
		return l.Say("why.forks")
	case h.Reason == computer.Blocks:
		return l.Say("why.blocks")
	case h.Reason == computer.ForcesWin:
		return l.Count("why.forces", ownMoves(h.Value))
	case h.Reason == computer.StopsFork:
		return l.Say("why.stopsFork")
	default:
		return l.Say("why.even")
	}
}

// Numbers returns the sums that a player is one number short of, or else their numbers.
func (l *Language) Numbers(p rules.Position, m rules.Mark) string {
	const mostSums = 2 // that fit on a phone
	key := "numbers.needs"
	if games.Of(p.Game()).LineLoses {
		key = "numbers.avoids"
	}
	var items []string
	threats := p.Threats(m)
	for _, t := range threats[:min(len(threats), mostSums)] {
		sum := l.Isolate(strconv.Itoa(t.Have[0]) + " + " + strconv.Itoa(t.Have[1]))
		items = append(items, l.Numbered(key, t.Need, "sum", sum))
	}
	if threats == nil {
		for _, n := range p.Numbers(m).Slice() {
			items = append(items, strconv.Itoa(n))
		}
	}
	if items == nil {
		return l.Say("numbers.none")
	}
	return l.List(items)
}
