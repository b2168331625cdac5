package words

import (
	"strings"
	"unicode"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// A Scene is a table's state, and what its owner adds to the status line and the board.
type Scene struct {
	play.State
	NameX, NameO string // as chosen
	Watching     bool   // the round is someone else's, so nobody in it is "you"

	Prompt     string // in place of whose turn it is
	News       string // in place of the game's rule
	ReviewNews string // in place of how the reviewed round stood

	NoSums    bool         // the status line is not free to explain a winning line's numbers
	Solution  bool         // the last move is one of a puzzle's solution, and is explained
	ShowLives bool         // in Vanishing, each mark shows how long it stays
	Area      []rules.Cell // a vaguer hint than the view's
	Wrong     []rules.Cell // the marks to question
}

// SceneOf returns the scene of a match about which nothing else is known.
func SceneOf(m match.Match) Scene { return Scene{State: play.State{Match: m}} }

// ShowsSums reports whether a line on the board is spelt out in numbers. Unless the numbers
// are the game itself, that waits for a win at which the status line is free to explain them.
func (s Scene) ShowsSums() bool {
	game := s.Match.Game
	return s.Options.ShowNumbers || game.Gridless() || games.Of(game).Sums && s.Mood() == play.Won && !s.NoSums
}

// chosenName returns the name that a side has chosen, or "".
func (s Scene) chosenName(m rules.Mark) string {
	if m == rules.X {
		return s.NameX
	}
	return s.NameO
}

// role picks among sentences, since "you" and a name differ in grammar.
func (s Scene) role(m rules.Mark) string {
	switch {
	case m == s.Match.Mine() && !s.Watching:
		return "you"
	case s.chosenName(m) != "":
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
func (l *Language) Name(s Scene, m rules.Mark) string {
	switch role := s.role(m); {
	case s.chosenName(m) != "":
		return s.chosenName(m)
	case role != "named":
		return l.Say("name." + role)
	case s.Match.Unscored:
		return l.Say("name.guest", "mark", Mark(m))
	default:
		return l.Say("name." + m.String())
	}
}

// About returns the sentence of a topic that fits a side.
func (l *Language) About(topic string, s Scene, m rules.Mark, blanks ...string) string {
	role := s.role(m)
	// "Player 1" is a noun, and may need an article where a name has none. An embedder's
	// language may have only the sentences for names.
	if role == "named" && s.chosenName(m) == "" && l.sentences[topic+".player"] != "" {
		return l.Say(topic+".player", append(blanks, "player", s.playerID(m))...)
	}
	return l.Say(topic+"."+role, append(blanks, "name", l.Isolate(l.Name(s, m)))...)
}

// playerID tells two players without names apart, as their cards do.
func (s Scene) playerID(m rules.Mark) string {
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
func (l *Language) LetStart(s Scene) string {
	return l.About("start", s, s.Match.Round.First().Other())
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

// Level returns an opponent's short name.
func (l *Language) Level(o match.Opponent) string { return l.Say("level." + o.String()) }
