package friend

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/rules"
)

// A Player is whoever has a seat.
type Player struct {
	Joined  bool
	Devices Devices

	Name    string
	Namings int // how often the name was set, so that the latest stands

	Reaction  Reaction
	ReactedAt Moment
}

// merge keeps the later of each thing. Any order will do to break a tie.
func (p Player) merge(other Player) Player {
	p.Joined = p.Joined || other.Joined
	p.Devices = p.Devices.With(other.Devices)
	if cmp.Or(cmp.Compare(other.Namings, p.Namings), cmp.Compare(other.Name, p.Name)) > 0 {
		p.Name, p.Namings = other.Name, other.Namings
	}
	if cmp.Or(other.ReactedAt.compare(p.ReactedAt), cmp.Compare(other.Reaction, p.Reaction)) > 0 {
		p.Reaction, p.ReactedAt = other.Reaction, other.ReactedAt
	}
	return p
}

// same overlooks other's name if it was never set: it is then from version 2 of the save, and only
// the other seat may still have it.
func (p Player) same(other Player) bool {
	if other.Namings == 0 {
		other.Name = p.Name
	}
	return p == other
}

// Devices are those that have sat in a seat: their random tags, sorted and run together.
type Devices string

const (
	// TagLength is the number of hexadecimal digits in a device's tag.
	TagLength  = 6
	maxDevices = 4
)

// With returns the devices of both, or the first few of them.
func (d Devices) With(other Devices) Devices {
	var tags []string
	for tag := range slices.Chunk([]byte(d+other), TagLength) {
		tags = append(tags, string(tag))
	}
	slices.Sort(tags)
	tags = slices.Compact(tags)
	return Devices(strings.Join(tags[:min(len(tags), maxDevices)], ""))
}

// Several reports whether there is more than one.
func (d Devices) Several() bool { return len(d) > TagLength }

// Valid reports whether With could have returned them.
func (d Devices) Valid() bool { return len(d)%TagLength == 0 && isHex(string(d)) && d.With("") == d }

// A Reaction is one of the few things that players can say to each other.
type Reaction string

// Reactions returns them all, in the order in which they are offered.
func Reactions() []Reaction { return []Reaction{"nice", "wow", "oops", "laugh"} }

// Sit gives this device a seat.
func (g Game) Sit(seat rules.Mark, device Devices) Game {
	g.Seat = seat
	me := g.player(seat)
	me.Joined, me.Devices = true, me.Devices.With(device)
	return g.see()
}

// Rename sets this seat's name.
func (g Game) Rename(name string) Game {
	me := g.player(g.Seat)
	if me.Name != name && me.Namings < maxCount {
		me.Name, me.Namings = name, me.Namings+1
	}
	return g
}

// WithCleanNames vets names that came from elsewhere. One that does not fit becomes none.
func (g Game) WithCleanNames(clean func(string) (name string, fits bool)) Game {
	g.X.Name, _ = clean(g.X.Name)
	g.O.Name, _ = clean(g.O.Name)
	return g
}

// CanReact allows each side one reaction to a step.
func (g Game) CanReact() bool { return g.Live && g.Moment().compare(g.Me().ReactedAt) > 0 }

// React says one of the [Reactions].
func (g Game) React(r Reaction) Game {
	if g.CanReact() {
		me := g.player(g.Seat)
		me.Reaction, me.ReactedAt = r, g.Moment()
	}
	return g
}

// Reaction returns what a seat has just said, if anything. It outlasts one step, as the
// two may cross on the way.
func (g Game) Reaction(seat rules.Mark) Reaction {
	p, now := g.Player(seat), g.Moment()
	before := Moment{now.Round, now.Step - 1}
	if now.Step == 0 {
		before = Moment{now.Round - 1, g.Previous.steps()}
	}
	if p.ReactedAt != now && p.ReactedAt != before {
		return ""
	}
	return p.Reaction
}
