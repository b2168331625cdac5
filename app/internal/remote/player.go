package remote

import (
	"cmp"

	"github.com/tictactoe/tictactoe/rules"
)

// A Player is the person in one seat of a game with a friend.
type Player struct {
	Joined bool

	Name    string
	Namings int // Namings counts how often the name was set, so that a merge keeps the latest name.

	Reaction  Reaction
	ReactedAt Moment
}

// merge combines two copies of a player, and keeps the later name and the later reaction. Ties are
// broken alphabetically, so that every device agrees.
func (p Player) merge(other Player) Player {
	p.Joined = p.Joined || other.Joined
	if cmp.Or(cmp.Compare(other.Namings, p.Namings), cmp.Compare(other.Name, p.Name)) > 0 {
		p.Name, p.Namings = other.Name, other.Namings
	}
	if cmp.Or(other.ReactedAt.compare(p.ReactedAt), cmp.Compare(other.Reaction, p.Reaction)) > 0 {
		p.Reaction, p.ReactedAt = other.Reaction, other.ReactedAt
	}
	return p
}

// A Reaction is one of the few things that players can say to each other.
type Reaction string

// Reactions returns every reaction, in the order in which the page offers them.
func Reactions() []Reaction { return []Reaction{"nice", "wow", "oops", "laugh"} }

// Sit gives this device a seat. Any number of devices can share one.
func (g Game) Sit(seat rules.Mark) Game {
	g.Seat = seat
	g.player(seat).Joined = true
	return g.see()
}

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
func (g Game) CanReact() bool { return g.Moment().compare(g.Me().ReactedAt) > 0 }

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
