package puzzle

// dice is a linear congruential generator with Knuth's constants. It is written out here,
// as a library's may change, and every puzzle would change with it.
type dice uint64

// diceFor returns the dice of one of a date's puzzles.
func diceFor(date Date, number int) *dice {
	seed := dice(date)*PerDay + dice(number)
	// Neighbouring seeds would roll in step, but their cubes do not.
	return new(seed * seed * seed)
}

// below returns a number from 0 to n-1.
func (d *dice) below(n int) int {
	*d = *d*6364136223846793005 + 1442695040888963407
	return int(uint64(*d>>32) % uint64(n))
}
