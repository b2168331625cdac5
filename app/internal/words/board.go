package words

import (
	"fmt"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Cell returns a cell's short name, such as "b2". In Pick 15 it returns the number, such as "5".
func Cell(g rules.Game, c rules.Cell) string {
	if g.Gridless() {
		return strconv.Itoa(c.Number())
	}
	return c.String()
}

// Sums writes the lines that ended a game as sums, such as "2 + 7 + 6 = 15". The numbers are in the
// order in which the board shows them. If Pick 15 lies as the square after a tie, the sums are those
// of its three rows.
func Sums(p rules.Position, asSquare bool) (sums []string) {
	lines, gridless := p.Lines(), p.Game().Gridless()
	if gridless && asSquare && p.Outcome() == rules.Tie {
		lines = []rules.Line{{2, 7, 6}, {9, 5, 1}, {4, 3, 8}}
	}
	for _, line := range lines {
		sum, c := line.String(), line.Cells()
		if !gridless || asSquare {
			sum = fmt.Sprintf("%d + %d + %d = 15", c[0].Number(), c[1].Number(), c[2].Number())
		}
		sums = append(sums, sum)
	}
	return sums
}

// Place names a cell in words, such as "top left of the centre board".
func (l *Language) Place(g rules.Game, c rules.Cell) string {
	if g.HasSmallBoards() {
		return l.Say("place.inBoard", "place", l.square(g, c), "board", l.Board(c.Board()))
	}
	return l.square(g, c)
}

// square names a cell in words within its own small board, such as "top left".
func (l *Language) square(g rules.Game, c rules.Cell) string {
	if g.Gridless() {
		return Cell(g, c)
	}
	return l.Say("place." + c.Place().String())
}

// Value returns a tile's label for "Show outcomes", such as "Win in 2", on two lines. If mover is
// set, the label names the winner. The zero value gives "".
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

// ownMoves converts a count of both players' moves to the mover's own moves, because that is what
// "win in 3" means everywhere on the page.
func ownMoves(v computer.Value) int { return (v.Moves + 1) / 2 }

// hint says which move to make, and why.
func (l *Language) hint(s play.Scene, p rules.Position) string {
	h, e := s.View.Hint, s.Effects()
	// Without a gain to see, the reason comes after any cost, so that the hint ends on why to follow it.
	var reason string
	switch {
	case e.Gain.Fact != 0:
	case e.Cost.Fact != 0 && h.Reason == computer.Searched && len(p.Legal()) > 1:
		reason = l.excuse(p, h.Cell)
	default:
		reason = l.reason(p, h)
	}
	return l.Both(l.take(p, h.Cell), l.Both(l.Did(s), reason))
}

// take says which move to make.
func (l *Language) take(p rules.Position, c rules.Cell) string {
	switch {
	case p.Game().Gridless():
		return l.Say("hint.pick", "number", Cell(p.Game(), c))
	case p.HasFreeChoice():
		return l.Say("hint.inBoard", "place", l.square(p.Game(), c), "board", l.Board(c.Board()))
	default:
		return l.Say("hint." + c.Place().String())
	}
}

// reason explains a hint from what the computer has proved about it. In Ultimate it is used for a
// proved hint, and for one with no visible effect to point at.
func (l *Language) reason(p rules.Position, h computer.Hint) string {
	next, _ := p.Play(h.Cell)
	switch lineLoses := p.Game().LineLoses(); {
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

// Numbers returns a player's line for "Show numbers". It lists the sums that the player is one
// number short of, or else the numbers that the player holds.
func (l *Language) Numbers(p rules.Position, m rules.Mark) string {
	const mostSums = 2 // No more sums than this fit on a phone.
	key := "numbers.needs"
	if p.Game().LineLoses() {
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
