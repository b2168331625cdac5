package words

import (
	"strings"
	"unicode"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// chosenName returns the name that a side has chosen, or "".
func chosenName(s play.Scene, m rules.Mark) string {
	if m == rules.X {
		return s.NameX
	}
	return s.NameO
}

// roleOf returns how sentences refer to a side: "you", "computer", "friend" or "named". Each role has
// its own sentences, because their grammar differs.
func roleOf(s play.Scene, m rules.Mark) string {
	switch {
	case m == s.Match.Mine() && !s.Watching:
		return "you"
	case chosenName(s, m) != "":
		return "named"
	case m == s.Match.Computer():
		return "computer"
	case m == s.Match.Friend():
		return "friend"
	default:
		return "named"
	}
}

// Name returns what a side is called on its card.
func (l *Language) Name(s play.Scene, m rules.Mark) string {
	switch role := roleOf(s, m); {
	case chosenName(s, m) != "":
		return chosenName(s, m)
	case role != "named":
		return l.Say("name." + role)
	case s.Match.Unscored:
		return l.Say("name.guest", "mark", Mark(m))
	default:
		return l.Say("name." + m.String())
	}
}

// About returns the sentence on a topic, in the form that fits a side, such as "You win!" or "The
// computer wins".
func (l *Language) About(topic string, s play.Scene, m rules.Mark, blanks ...string) string {
	role := roleOf(s, m)
	// A player with no name gets a separate sentence, because in some languages "Player 1" needs an
	// article that a name does not. An embedder's own language file may lack that sentence.
	if role == "named" && chosenName(s, m) == "" && l.sentences[topic+".player"] != "" {
		return l.Say(topic+".player", append(blanks, "player", playerID(s, m))...)
	}
	return l.Say(topic+"."+role, append(blanks, "name", l.Isolate(l.Name(s, m)))...)
}

// playerID returns what follows the word "Player" for a side with no name: "1" or "2", or in a
// shared game "X" or "O".
func playerID(s play.Scene, m rules.Mark) string {
	switch {
	case s.Match.Unscored:
		return Mark(m)
	case m == rules.X:
		return "1"
	default:
		return "2"
	}
}

// LetStart returns the label of the button that gives the start to the other side.
func (l *Language) LetStart(s play.Scene) string {
	return l.About("start", s, s.Match.Round.First().Other())
}

// Mark returns "X" or "O".
func Mark(m rules.Mark) string { return strings.ToUpper(m.String()) }

// Isolate wraps text in Unicode isolates where needed, so that right-to-left text cannot reorder a
// left-to-right sentence, or the reverse.
func (l *Language) Isolate(text string) string {
	rightToLeft := func(r rune) bool {
		return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam)
	}
	if l.Direction() == "rtl" || strings.ContainsFunc(text, rightToLeft) {
		return "\u2068" + text + "\u2069"
	}
	return text
}

func (l *Language) Game(g rules.Game) string { return l.Say("game." + g.String()) }

func (l *Language) Level(o match.Opponent) string { return l.Say("level." + o.String()) }
