package computer

// A Result is how a game ends for one player. A greater one is better, and the zero value is no
// result. For a result r, the opponent's result is Win + Loss - r.
type Result uint8

const (
	Loss Result = iota + 1
	Tie
	Win
)

// String returns "loss", "tie", "win", or "" for no result.
func (r Result) String() string {
	switch r {
	case Loss:
		return "loss"
	case Tie:
		return "tie"
	case Win:
		return "win"
	default:
		return ""
	}
}

// A Value is what a move leads to when both sides play perfectly after it.
type Value struct {
	Result Result
	Moves  int // Moves counts both players' moves to the end of the game, this move included.
}

// rank orders values: a fast win is best, and a fast loss worst.
func (v Value) rank() int {
	const far = 1000
	switch v.Result {
	case Win:
		return far - v.Moves
	case Loss:
		return v.Moves - far
	default:
		return 0
	}
}

// within returns a move's value as it looks to a player who has only so many moves left, or who
// sees only that far ahead. To that player, any later ending is a tie.
func (v Value) within(moves int) Value {
	if v.Result == Tie || v.Moves > moves {
		return Value{Tie, moves}
	}
	return v
}
