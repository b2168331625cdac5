package match

// Cleared is the After of a round that "New round" cleared from the board.
const Cleared = -1

// A ReplacedRound is one that Undo can bring back.
type ReplacedRound struct {
	Round Round
	After int // how many of its moves the round that replaced it shares, or Cleared
}

// ReplacedRounds are the latest few, the newest first.
type ReplacedRounds [4]ReplacedRound

// With adds a round, and drops the oldest if there is no room.
func (rounds ReplacedRounds) With(r ReplacedRound) ReplacedRounds {
	copy(rounds[1:], rounds[:])
	rounds[0] = r
	return rounds
}

func (rounds ReplacedRounds) newest() (ReplacedRound, bool) {
	return rounds[0], rounds[0] != ReplacedRound{}
}

func (rounds ReplacedRounds) withoutNewest() (rest ReplacedRounds) {
	copy(rest[:], rounds[1:])
	return rest
}
