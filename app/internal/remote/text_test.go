package remote

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

// sample is how links, messages and saves hold a game. Every later release must read it.
const sample = "live=" + id + "&notes=1.1.0.1.1&wins=1.0.0&last=classic.a1.1.1.0.1.0.o" +
	"&seatx=1..ifxg4.wow.2.1&seato=0&game=ultimate&first=o&moves=e5"

func TestTheWrittenForm(t *testing.T) {
	x, o := meet("a1")
	x, o = exchange(x, o.GiveUp().Choose(rules.Ultimate).Play(cell("e5")))
	x, _ = exchange(x.React("wow"), o.Undo())
	if got, err := Parse(sample); x.String() != sample || err != nil || got.Sit(rules.X) != x {
		t.Errorf("wrote %v\nread %v, %v", x, got, err)
	}
}

func TestTheTagsOfDevicesInAnOlderLinkAreIgnored(t *testing.T) {
	tagged := strings.NewReplacer("1..ifxg4", "1.aaaaaacccccc.ifxg4", "seato=0", "seato=0.bbbbbb").Replace(sample)
	if got, err := Parse(tagged); err != nil || got.String() != sample {
		t.Errorf("read %v, %v", got, err)
	}
}

func TestEveryGameComesBackFromItsText(t *testing.T) {
	for seed := range uint64(30) {
		for _, g := range history(rand.New(rand.NewPCG(seed, 15))) {
			if got, err := Parse(g.String()); err != nil || got.Sit(g.Seat) != g {
				t.Fatalf("%v came back as %v, %v", g, got, err)
			}
		}
	}
}

func TestAGameThatCouldNotHaveBeenPlayedIsRefused(t *testing.T) {
	for _, change := range [][2]string{
		{id, id[1:]}, {"moves=e5", "moves="}, {"moves=e5", "moves=e5a1"}, {"first=o", "first=q"}, {"ultimate", "chess"},
		{"wins=1.0.0", "wins=0.1.0"}, {"wins=1.0.0", "wins=2.-1.0"}, {".0.o&", ".0&"}, {"1.1.0.1.1", "1.1.0.1.3"}, {"1.1.0.1.1", "1.1.0.1.1.x"},
		{"ifxg4", "74"}, {"wow", "rude"},
	} {
		if got, err := Parse(strings.Replace(sample, change[0], change[1], 1)); err == nil {
			t.Errorf("%s was read as %v", change[1], got)
		}
	}
}
