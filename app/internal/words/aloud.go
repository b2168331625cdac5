package words

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// This file has the sentences for a player who uses a screen reader, and cannot see the board.

// announcement tells a screen reader the last move, and everything that the move changed. After a
// hint or a nudge it returns "", because the whole status line is read again, and the move should
// not be repeated.
func (l *Language) announcement(s play.Scene, p rules.Position) string {
	if v := s.View; v.Nudges > 0 || v.HintIsSlow || v.Hint.Reason != 0 {
		return ""
	}
	c, moved := p.Last()
	if !moved {
		return l.played(s, p)
	}
	text := l.played(s, p)
	if s.Solution {
		// The moves of a puzzle's solution are not the player's, so they are not announced as
		// "you".
		text = l.Say("played.named", "name", Mark(p.At(c)), "place", l.Place(p.Game(), c))
	}
	if len(s.Match.Round.Undone()) > 0 && s.View.Back == 0 {
		text = l.Both(l.Numbered("played.undone", p.Played()), text)
	}
	switch closed := p.BoardOutcome(c.Board()); {
	case !p.Game().HasSmallBoards():
		return l.Both(text, l.fading("played.vanished", s.BeforeLastMove()))
	case closed == rules.Tie:
		return l.Both(text, l.Say("played.filled", "board", l.Board(c.Board())))
	case closed != rules.Undecided:
		return l.Both(text, l.Say("played.won", "mark", Mark(closed.Winner()), "board", l.Board(c.Board())))
	default:
		return text
	}
}

// played says who made the last move, and where.
func (l *Language) played(s play.Scene, p rules.Position) string {
	c, moved := p.Last()
	if !moved {
		return l.Say("played.none")
	}
	return l.About("played", s, p.At(c), "place", l.Place(p.Game(), c))
}

// fading returns a sentence about the mark that the next move removes in Vanishing, or "" if no
// mark is about to go.
func (l *Language) fading(key string, p rules.Position) string {
	c, fades := p.Fading()
	if !fades {
		return ""
	}
	return l.Say(key, "mark", Mark(p.At(c)), "place", l.square(p.Game(), c))
}

// ReadBoard describes the whole position in a few sentences. In Ultimate it lists only the squares
// of the board in play, because nobody could remember all 81.
func (l *Language) ReadBoard(s play.Scene) (text string) {
	p := s.Position()
	// list adds a sentence that names the places for which a condition holds, if there are any.
	list := func(key string, m rules.Mark, holds func(place rules.Cell) bool) {
		var places []rules.Cell
		for place := range rules.Cell(9) {
			if holds(place) {
				places = append(places, place)
			}
		}
		slices.SortStableFunc(places, func(a, b rules.Cell) int { return p.Life(a) - p.Life(b) })
		if places != nil {
			text = l.Both(text, l.Say(key, "mark", Mark(m), "places", l.squares(p.Game(), places)))
		}
	}

	sides, has := []rules.Mark{rules.X, rules.O}, "read.has"
	if last, _ := p.Last(); p.Life(last) > 0 { // Marks vanish in this game, so their order matters.
		has = "read.hasInOrder"
	}
	board, onlyBoard := p.OnlyBoard()
	if p.Game().HasSmallBoards() {
		for _, m := range sides {
			list("read.won", m, func(b rules.Cell) bool { return p.BoardOutcome(b).Winner() == m })
		}
		list("read.full", rules.Nobody, func(b rules.Cell) bool { return p.BoardOutcome(b) == rules.Tie })
		text = l.Both(text, l.WhereToPlay(s, p))
	}
	if onlyBoard || !p.Game().HasSmallBoards() {
		for _, m := range sides {
			list(has, m, func(c rules.Cell) bool { return p.At(c.In(board)) == m })
		}
		list("read.free", rules.Nobody, func(c rules.Cell) bool { return p.At(c.In(board)) == rules.Nobody })
	} else {
		list("read.open", rules.Nobody, func(b rules.Cell) bool { return p.OpenBoards().Has(b.Number()) })
		list("read.winnable", p.Turn(), func(b rules.Cell) bool { return canWinBoard(p, b) })
	}
	return text
}

// canWinBoard reports whether the player to move can win a small board with this move.
func canWinBoard(p rules.Position, board rules.Cell) bool {
	return slices.ContainsFunc(p.Legal(), func(c rules.Cell) bool {
		here, _ := computer.Effects(p, c)
		return here.Board == board && here.Fact >= computer.WinsBoard
	})
}

// squares lists some places of one board in words, such as "top left and centre".
func (l *Language) squares(g rules.Game, cells []rules.Cell) string {
	var names []string
	for _, c := range cells {
		names = append(names, l.square(g, c))
	}
	if g.Gridless() {
		// In Pick 15 the numbers are sorted, because the order of their cells would reveal the
		// magic square.
		slices.Sort(names)
	}
	return l.List(names)
}

// Area returns the sentence for a vague hint, which says that the move is one of some cells. The
// cells must all be in one board.
func (l *Language) Area(p rules.Position, cells []rules.Cell) string {
	if p.HasFreeChoice() {
		return l.Say("guide.board", "board", l.Board(cells[0].Board()))
	}
	return l.Say("puzzle.area", "places", l.squares(p.Game(), cells))
}
