package puzzle

// dice is a linear congruential random number generator with Knuth's constants. The package has its
// own, because a library's generator may change, and every daily puzzle would change with it.
type dice uint64

// diceFor returns the random number generator for one of a date's puzzles.
func diceFor(date Date, number int) *dice {
	seed := dice(date)*PerDay + dice(number)
	// Seeds that are close together would give similar numbers, so the seed is cubed.
	return new(seed * seed * seed)
}

// below returns a number from 0 to n-1.
func (d *dice) below(n int) int {
	*d = *d*6364136223846793005 + 1442695040888963407
	return int(uint64(*d>>32) % uint64(n))
}
