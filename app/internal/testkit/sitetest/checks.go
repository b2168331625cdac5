package sitetest

import (
	"fmt"
	"strings"

	"github.com/tictactoe/tictactoe/rules"
)

// Each check in this file ends the test if it fails, and then prints what the page says.

// That fails with a complaint, unless something holds.
func (t *Tab) That(holds bool, complaint string, args ...any) {
	t.T.Helper()
	if !holds {
		t.T.Fatalf("%s\nThe page says %s", fmt.Sprintf(complaint, args...), t.Text())
	}
}

// Is compares two values. It refuses true and false, because "got false" says nothing: use That.
func (t *Tab) Is(got, want any) {
	t.T.Helper()
	_, isBool := want.(bool)
	t.That(!isBool, "Is cannot say what %v means", want)
	t.That(got == want, "got %v, want %v", got, want)
}

// Has checks the game, the opponent, the score and the moves.
func (t *Tab) Has(want string) {
	t.T.Helper()
	m := t.Match()
	t.Is(strings.TrimSpace(fmt.Sprintf("%v %v %v %s", m.Game, m.Opponent, m.Score(), rules.FormatMoves(m.Round.Moves()))), want)
}

func (t *Tab) MustSay(text string) {
	t.T.Helper()
	t.That(t.Says(text), "%q is missing", text)
}

func (t *Tab) MustNotSay(text string) {
	t.T.Helper()
	t.That(!t.Says(text), "%q should not be there", text)
}

// MustTell is like MustSay, for the sentence with a key.
func (t *Tab) MustTell(key string) {
	t.T.Helper()
	t.MustSay(t.startOf(key))
}

func (t *Tab) MustNotTell(key string) {
	t.T.Helper()
	t.MustNotSay(t.startOf(key))
}

func (t *Tab) MustOffer(label string) {
	t.T.Helper()
	t.That(t.Offers(label), "there is no button %q", label)
}

func (t *Tab) MustNotOffer(label string) {
	t.T.Helper()
	t.That(!t.Offers(label), "there should be no button %q", label)
}

// BackStays presses the browser's Back, which must not leave the site.
func (t *Tab) BackStays() {
	t.T.Helper()
	t.That(!t.PressBack(), "Back left the site")
}

// BackLeaves presses the browser's Back, which must leave the site.
func (t *Tab) BackLeaves() {
	t.T.Helper()
	t.That(t.PressBack(), "Back stayed in the site")
}
