package words

import (
	"strings"
	"unicode"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// A Scene is a table's state, together with what a mode adds to the status line and the board.
type Scene struct {
	play.State
	NameX, NameO string // NameX and NameO are the names that the players chose, if any.
	Watching     bool   // Watching is true if the round is someone else's, so neither side is called "you".

	Prompt     string // Prompt, if set, replaces the headline that says whose turn it is.
	News       string // News, if set, replaces the game's rule under the headline.
	ReviewNews string // ReviewNews, if set, replaces the comment on a move in a review.

	// NoSums hides a winning line's numbers, because the status line has no room to explain them.
	// Pick 15 and "Show numbers" override it.
	NoSums bool

	// Solution is true if the last move belongs to a puzzle's solution, and should be explained.
	Solution bool

	// ShowLives makes each mark in Vanishing show how long it will stay.
	ShowLives bool

	// Area, if set, is a vague hint that replaces the exact one.
	Area []rules.Cell

	// Wrong lists the cells whose marks get a question mark.
	Wrong []rules.Cell
}

// SceneOf returns a scene that has only a match, with no names, news or hint.
func SceneOf(m match.Match) Scene { return Scene{State: play.State{Match: m}} }

// ShowsSums reports whether three in a row are shown with their numbers. They always are in Pick
// 15, and while "Show numbers" is on. In Classic they are after a win, if the status has room to
// explain the numbers.
func (s Scene) ShowsSums() bool {
	game := s.Match.Game
	return s.Options.ShowNumbers || game.Gridless() || game == rules.Classic && s.Mood() == play.Won && !s.NoSums
}

// chosenName returns the name that a side has chosen, or "".
func (s Scene) chosenName(m rules.Mark) string {
	if m == rules.X {
		return s.NameX
	}
	return s.NameO
}

// role returns how sentences refer to a side: "you", "computer", "friend" or "named". Each role has
// its own sentences, because their grammar differs.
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

// About returns the sentence on a topic, in the form that fits a side, such as "You win!" or "The
// computer wins".
func (l *Language) About(topic string, s Scene, m rules.Mark, blanks ...string) string {
	role := s.role(m)
	// A player with no name gets a separate sentence, because in some languages "Player 1" needs an
	// article that a name does not. An embedder's own language file may lack that sentence.
	if role == "named" && s.chosenName(m) == "" && l.sentences[topic+".player"] != "" {
		return l.Say(topic+".player", append(blanks, "player", s.playerID(m))...)
	}
	return l.Say(topic+"."+role, append(blanks, "name", l.Isolate(l.Name(s, m)))...)
}

// playerID returns what follows the word "Player" for a side with no name: "1" or "2", or in a
// shared game "X" or "O".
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

// Game returns a game's name.
func (l *Language) Game(g rules.Game) string { return l.Say("game." + g.String()) }

// Level returns an opponent's short name.
func (l *Language) Level(o match.Opponent) string { return l.Say("level." + o.String()) }
