package link

import (
	"errors"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

const canonical = "game=misere&first=o&vs=easy&moves=b2a1"

var mangled = []string{
	canonical,
	"MOVES=B2A1&VS=Easy&First=O&GAME=MISÈRE",
	"game=misere&first=o&vs=easy&moves=b2, a1",
	"game=misere&first=o&vs=easy&moves=b2%2C%20a1",
	"game=misere&first=o&vs=easy&moves=b2+a1",
	"game=misere&first=o&vs=easy&moves=b2%E2%80%93a1",
	"game%3Dmisere%26first%3Do%26vs%3Deasy%26moves%3Db2a1",
	"game%253Dmisere%2526first%253Do%2526vs%253Deasy%2526moves%253Db2a1",
	"game=misere&amp;first=o&AMP;vs=easy&amp;amp;moves=b2-a1",
	canonical + ").",
	canonical + "!%22>",
	canonical + "”。\u200b\n",
	"moves=b2a1&first=o&vs=easy&game=misere?",
	canonical + "?utm_source=chat&fbclid=1",
	"utm=chat&&" + canonical + "&note&game=misere&first=",
}

func TestLinksAreReadAsPeoplePassThemOn(t *testing.T) {
	for _, fragment := range mangled {
		if m, err := Parse(fragment); err != nil || !m.Shared || Format(m) != canonical {
			t.Errorf("%q: got %q, %v", fragment, Format(m), err)
		}
	}
}

func TestEveryPartIsOptional(t *testing.T) {
	for _, fragment := range []string{"moves=", "game=classic", "first=x", "vs=human", "moves=."} {
		if m, err := Parse(fragment); err != nil || m != (match.Match{Shared: true}) {
			t.Errorf("%q: got %+v, %v", fragment, m, err)
		}
	}
}

func TestOtherFragmentsAreNoLinks(t *testing.T) {
	for _, fragment := range []string{"", "top", "100%", "moves", "utm=chat", "endgame=1", ":~:text=game"} {
		if _, err := Parse(fragment); !errors.Is(err, ErrNoLink) {
			t.Errorf("%q: got %v", fragment, err)
		}
	}
}

func TestTheLengthLimit(t *testing.T) {
	longest := "moves=b2&pad=" + strings.Repeat("é", MaxLength-13)
	if _, err := Parse(longest); err != nil {
		t.Error(err)
	}
	if _, err := Parse(longest + "x"); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

func TestTheOpenerHasTheNextMove(t *testing.T) {
	for fragment, want := range map[string]rules.Mark{
		"vs=easy": rules.O, "vs=easy&moves=b2": rules.X, "vs=easy&first=o": rules.X, "moves=b2": rules.Nobody,
	} {
		m, err := Parse(fragment)
		if err != nil || m.Computer() != want || m.ComputersTurn() {
			t.Errorf("%s: the computer is %q, %v", fragment, m.Computer(), err)
		}
	}
}

func TestALinkNeverHandsOverTheComputersSide(t *testing.T) {
	m := match.Match{Pairing: match.Pairing{Opponent: match.Easy}}
	for _, waiting := range []match.Match{m.Play(0, 4), m.SwapStarter()} {
		if opened, err := Parse(Format(waiting)); err != nil || opened.Computer() != rules.O {
			t.Errorf("%s: the computer is %v, %v", Format(waiting), opened.Computer(), err)
		}
	}
}

func TestFragmentOfPastedText(t *testing.T) {
	for _, pasted := range []string{
		"Game #3, your move: https://example.com/ttt/?a=1#moves=b2a1",
		"https://example.com/#moves=b2, a1 #tictactoe",
		"https://example.com/#moves=b2 - a1 Your turn, b3 maybe?",
		" moves=b2a1",
	} {
		if m, err := Parse(Fragment(pasted)); err != nil || m.Round.Played() != 2 {
			t.Errorf("%q: got %q, %v", pasted, Format(m), err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range append(mangled, "moves=b%", "game=ultimate&moves=d4c3g7c2g4c1g1", "game=vanishing&moves=a1a2b1b2c3a3c1", "vs=\xff") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Parse(Fragment(text))
		if err != nil {
			_, part := errors.AsType[*PartError](err)
			_, move := errors.AsType[*rules.MoveError](err)
			if !part && !move && !errors.Is(err, ErrNoLink) && !errors.Is(err, ErrTooLong) {
				t.Fatalf("an error of no known kind: %v", err)
			}
			return
		}
		if again, err := Parse(Format(m)); err != nil || again != m {
			t.Fatalf("%+v came back as %+v, %v", m, again, err)
		}
	})
}
