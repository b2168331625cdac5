package components

import (
	"cmp"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Coach is what a teacher adds to a [Board]. The zero value adds nothing, and no field needs
// another.
//
// Better, Alternatives and Reviewing each show a past move. The board's Hints are then playable even
// while it is Waiting, and a tap starts to draw no mark.
type Coach struct {
	// Area is a vague hint: the best move is one of these cells.
	Area []rules.Cell

	// Wrong lists the cells whose marks get a question mark.
	Wrong []rules.Cell

	// Better corrects the last move. That move gets a question mark, and these cells get a tick
	// and can be tapped. To have a screen reader call that move wrong, list it in Wrong too.
	Better []rules.Cell

	// Alternatives are cells that the player can choose in place of the last move. If there are
	// any, they are the playable tiles, even while the board is Waiting. Nothing is drawn on them.
	Alternatives []rules.Cell

	// Pointed is the small boards of Ultimate to outline, by their numbers in the magic square.
	Pointed rules.Numbers

	// Reviewing says that the position is from an earlier game. Each of the board's Values then
	// names the winner. Its rows and columns get labels, which need a margin of 1rem around it.
	Reviewing bool

	// ShowThreats draws a dashed line wherever either side could complete a line with its next move,
	// and rings the missing tile. Ultimate has none.
	ShowThreats bool

	// Fork is threats from another position to draw as dashed lines, with no ring. They are the
	// winner's, or else those of the side to move.
	Fork []rules.Threat

	// ShowLives gives each mark in Vanishing one dot for each of its owner's moves until it
	// vanishes.
	ShowLives bool

	// Revealed lays the numbers of Pick 15 out as the magic square.
	Revealed bool
}

// A TileCoach is one [Tile]'s share of a board's hints, values, numbers and [Coach].
type TileCoach struct {
	Hinted     bool // Hinted highlights the tile as a suggested move.
	Better     bool // Better puts a tick on the tile.
	Wrong      bool // Wrong puts a question mark on the tile's mark.
	InArea     bool // InArea makes the tile one of several that a vague hint points at.
	Threat     bool // Threat rings the tile, as one where a line could be completed.
	ShowNumber bool // ShowNumber shows the cell's number in the magic square.

	// Life is how many dots the mark gets in Vanishing: see [rules.Position.Life].
	Life int

	// Value is the result of playing here, such as a win in 2. The zero value shows nothing.
	Value computer.Value

	// Mover is the side that would play here. If it is set, the label of Value names the winner.
	Mover rules.Mark
}

// outcomeOf returns how a small board is drawn to have ended. A board with a better move in it is
// drawn as open, because the large mark of a won board would hide that move.
func (b *Board) outcomeOf(board rules.Cell) rules.Outcome {
	if slices.ContainsFunc(b.Coach.Better, func(c rules.Cell) bool { return c.Board() == board }) {
		return rules.Undecided
	}
	return b.Position.BoardOutcome(board)
}

// threats returns a side's threats in this position, if the board shows threats.
func (b *Board) threats(m rules.Mark) []rules.Threat {
	if !b.Coach.ShowThreats || b.Position.Game().HasSmallBoards() {
		return nil
	}
	return b.Position.Threats(m)
}

// dashed returns all the threats of a side that the board draws as lines.
func (b *Board) dashed(m rules.Mark) []rules.Threat {
	if m == cmp.Or(b.Position.Outcome().Winner(), b.Position.Turn()) {
		return append(b.threats(m), b.Coach.Fork...)
	}
	return b.threats(m)
}

func (b *Board) coachOf(c rules.Cell) TileCoach {
	needsIt := func(t rules.Threat) bool { return t.Need == c.Number() }
	coach := TileCoach{
		Threat:     slices.ContainsFunc(b.threats(rules.X), needsIt) || slices.ContainsFunc(b.threats(rules.O), needsIt),
		Hinted:     slices.Contains(b.Hints, c),
		Better:     slices.Contains(b.Coach.Better, c),
		Wrong:      slices.Contains(b.Coach.Wrong, c),
		InArea:     slices.Contains(b.Coach.Area, c),
		ShowNumber: b.ShowNumbers,
		Value:      b.Values[c],
	}
	if b.Coach.ShowLives && !b.Position.Over() {
		coach.Life = b.Position.Life(c)
	}
	// "Win in 2" would be read as the player's win, so the label says whose it is.
	if coach.Value.Result != 0 && (b.Waiting || b.Coach.Reviewing) {
		coach.Mover = b.Position.Turn()
	}
	return coach
}
