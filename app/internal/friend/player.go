package friend

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/rules"
)

// A Player is the person in one seat of a game with a friend.
type Player struct {
	Joined  bool
	Devices Devices

	Name    string
	Namings int // Namings counts how often the name was set, so that a merge keeps the latest name.

	Reaction  Reaction
	ReactedAt Moment
}

// merge combines two copies of a player, and keeps the later name and the later reaction. Ties are
// broken alphabetically, so that every device agrees.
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

// Devices lists the devices that have used a seat. It is their random tags, sorted and joined into
// one string.
type Devices string

const (
	// TagLength is the number of hexadecimal digits in a device's tag.
	TagLength  = 6
	maxDevices = 4
)

// With returns the union of two lists of devices, cut to the first four.
func (d Devices) With(other Devices) Devices {
	var tags []string
	for tag := range slices.Chunk([]byte(d+other), TagLength) {
		tags = append(tags, string(tag))
	}
	slices.Sort(tags)
	tags = slices.Compact(tags)
	return Devices(strings.Join(tags[:min(len(tags), maxDevices)], ""))
}

// Several reports whether more than one device has used the seat.
func (d Devices) Several() bool { return len(d) > TagLength }

// Valid reports whether the list is well formed: at most four whole tags, sorted, with no repeat.
func (d Devices) Valid() bool { return len(d)%TagLength == 0 && isHex(string(d)) && d.With("") == d }

// A Reaction is one of the few things that players can say to each other.
type Reaction string

// Reactions returns every reaction, in the order in which the page offers them.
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

// WithCleanNames tidies the names in a game that came from another device. A name that is too long
// is dropped.
func (g Game) WithCleanNames(clean func(string) (name string, fits bool)) Game {
	g.X.Name, _ = clean(g.X.Name)
	g.O.Name, _ = clean(g.O.Name)
	return g
}

// CanReact reports whether this player may send a reaction. Each side gets one for each step of the
// game.
func (g Game) CanReact() bool { return g.Live && g.Moment().compare(g.Me().ReactedAt) > 0 }

// React records one of the [Reactions] as this player's, if [Game.CanReact] allows it.
func (g Game) React(r Reaction) Game {
	if g.CanReact() {
		me := g.player(g.Seat)
		me.Reaction, me.ReactedAt = r, g.Moment()
	}
	return g
}

// Reaction returns the reaction that a seat has just sent, if any. A reaction stays for one more
// step, because the friend's move may cross it on the way.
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
