package words

import (
	"strings"
	"unicode"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// Players is who plays a match, and the names that they have chosen, if any.
type Players struct {
	Match match.Match
	X, O  string
}

// Chosen returns the name that a side has chosen, or "".
func (p Players) Chosen(m rules.Mark) string {
	if m == rules.X {
		return p.X
	}
	return p.O
}

// role picks among sentences, since "you" and a name differ in grammar.
func (p Players) role(m rules.Mark) string {
	// A finished game against the computer that came by link was someone else's.
	someoneElses := p.Match.Traits().Guests && p.Match.Computer() != rules.Nobody && p.Match.LastSent == p.Match.Round && p.Match.Over()
	switch {
	case m == p.Match.Mine() && !someoneElses:
		return "you"
	case p.Chosen(m) != "":
		return "named"
	case m == p.Match.Computer():
		return "computer"
	case m == p.Match.Friend():
		return "friend"
	default:
		return "named"
	}
}

// Name returns what a side is called on its card.
func (l *Language) Name(p Players, m rules.Mark) string {
	switch role := p.role(m); {
	case p.Chosen(m) != "":
		return p.Chosen(m)
	case role != "named":
		return l.Say("name." + role)
	case p.Match.Traits().Guests:
		return l.Say("name.guest", "mark", Mark(m))
	default:
		return l.Say("name." + m.String())
	}
}

// about returns the sentence of a topic that fits a side.
func (l *Language) about(topic string, p Players, m rules.Mark, blanks ...string) string {
	return l.Say(topic+"."+p.role(m), append(blanks, "name", l.Isolate(l.Name(p, m)))...)
}

// LetStart returns the label of the button that gives the start to the other side.
// It goes by the mark, as a chosen name might not fit.
func (l *Language) LetStart(m match.Match) string {
	return l.about("start", Players{Match: m}, m.Round.First().Other())
}

// Mark returns "X" or "O".
func Mark(m rules.Mark) string { return strings.ToUpper(m.String()) }

// Isolate keeps text of one direction from reordering a sentence of the other.
func (l *Language) Isolate(text string) string {
	rightToLeft := func(r rune) bool {
		return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam)
	}
	if l.Direction() == "rtl" || strings.ContainsFunc(text, rightToLeft) {
		return "\u2068" + text + "\u2069"
	}
	return text
}

// Game returns a game's name.
func (l *Language) Game(g rules.Game) string { return l.Say("game." + g.String()) }

// Opponent returns an opponent's name in the list of them.
func (l *Language) Opponent(p match.Pairing) string {
	if p.Unbeatable() {
		return l.Say("opponent.unbeatable")
	}
	return l.Say("opponent." + p.Opponent.String())
}

// Level returns an opponent's short name.
func (l *Language) Level(o match.Opponent) string { return l.Say("level." + o.String()) }
