package match

// Cleared is the After of a round that "New round" put aside.
const Cleared = -1

// A Replaced is a round that Undo can bring back.
type Replaced struct {
	Round Round
	After int // how many of its moves the round that replaced it shares, or Cleared
}

// An Aside holds the latest replaced rounds, the newest first.
type Aside [4]Replaced

// With adds a round, and drops the oldest if there is no room.
func (a Aside) With(r Replaced) Aside {
	copy(a[1:], a[:])
	a[0] = r
	return a
}

func (a Aside) top() (Replaced, bool) { return a[0], a[0] != Replaced{} }

func (a Aside) withoutTop() (rest Aside) {
	copy(rest[:], a[1:])
	return rest
}
