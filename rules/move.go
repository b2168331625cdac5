package rules

import (
	"errors"
	"fmt"
)

// These errors say why a move is illegal. [Position.Play] wraps them in a [MoveError].
var (
	ErrOffBoard    = errors.New("the cell is not on this board")
	ErrGameOver    = errors.New("the game is over")
	ErrTaken       = errors.New("the cell is taken")
	ErrBoardClosed = errors.New("that small board is closed")
	ErrWrongBoard  = errors.New("the move must go in another small board")
)

// A MoveError says which move was refused, and why.
type MoveError struct {
	Move int // Move counts from 1 at the start of the game.
	Cell Cell
	Err  error
}

func (e *MoveError) Error() string { return fmt.Sprintf("move %d, %v: %v", e.Move, e.Cell, e.Err) }

// Unwrap returns the reason, for [errors.Is].
func (e *MoveError) Unwrap() error { return e.Err }

// Play makes the moves in turn, and returns the position after them. If any is
// illegal it returns p as it was, and a [*MoveError].
func (p Position) Play(moves ...Cell) (Position, error) {
	next := p
	for _, c := range moves {
		if err := next.refusal(c); err != nil {
			return p, &MoveError{Move: next.Played() + 1, Cell: c, Err: err}
		}
		next = next.after(c)
	}
	return next, nil
}

// Legal returns the moves that Play accepts, in ascending order. There are none
// exactly when the game is over.
func (p Position) Legal() []Cell {
	if p.Over() {
		return nil
	}
	moves := make([]Cell, 0, 9)
	open := p.rules().open(p)
	for b := range Cell(9) {
		if open&b.set() == 0 {
			continue
		}
		free := p.boards[b].free()
		for place := range Cell(9) {
			if free&place.set() != 0 {
				moves = append(moves, place.In(b))
			}
		}
	}
	return moves
}

func (p Position) refusal(c Cell) error {
	switch {
	case !p.has(c):
		return ErrOffBoard
	case p.Over():
		return ErrGameOver
	case p.At(c) != Nobody:
		return ErrTaken
	case p.BoardOutcome(c.Board()) != Undecided:
		return ErrBoardClosed
	case p.rules().open(p)&c.Board().set() == 0:
		return ErrWrongBoard
	default:
		return nil
	}
}

func (p Position) after(c Cell) Position {
	mover := p.Turn()
	if oldest, ok := p.rules().fading(p, mover); ok {
		p.boards[oldest.Board()] = p.boards[oldest.Board()].without(oldest.set())
	}
	p.boards[c.Board()] = p.boards[c.Board()].with(mover, c.set())
	copy(p.recent[1:], p.recent[:])
	p.recent[0] = c
	p.played++
	return p
}
