package words

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

var say = English(fake.Intl{})

var blank = regexp.MustCompile(`\{\w+\}`)

func blanks(text string) []string { return slices.Sorted(slices.Values(blank.FindAllString(text, -1))) }

func TestEveryLanguageHasEnglishsKeysAndBlanks(t *testing.T) {
	for _, tag := range Tags() {
		file, _ := File(tag)
		l, err := Parse(file, fake.Intl{})
		if err != nil || l.Tag() != tag || l.Direction() != "ltr" && l.Direction() != "rtl" {
			t.Fatalf("%s: %v", tag, err)
		}
		for key := range english() {
			if l.sentences[key] == "" && !strings.HasSuffix(key, "#one") {
				t.Errorf("%s lacks %s", tag, key)
			}
		}
		for key, text := range l.sentences {
			name, form, isPlural := strings.Cut(key, "#")
			original := english()[key]
			if isPlural && slices.Contains([]string{"zero", "one", "two", "few", "many"}, form) {
				// A plural form for one particular number may spell that number out, and so lack
				// the blank.
				original, text = english()[name+"#other"], strings.ReplaceAll(text, "{count}", "")+"{count}"
			}
			if original == "" || !slices.Equal(blanks(text), blanks(original)) || strings.Count(text, "\n") != strings.Count(original, "\n") {
				t.Errorf("%s has %q for %s, and English %q", tag, text, key, original)
			}
		}
	}
}

// Keys that the code builds at run time are covered by the other tests.
func TestTheCodeAndEnglishHaveTheSameKeys(t *testing.T) {
	var code string
	for _, pattern := range []string{"../../*.go", "../../*/*.go", "../*/*.go", "../*/*/*.go", "../../../web/*.go", "../../../web/static/*.html"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			if source, _ := os.ReadFile(name); !strings.HasSuffix(name, "_test.go") {
				code += string(source)
			}
		}
	}
	topics := map[string]bool{}
	for key := range english() {
		key, _, _ = strings.Cut(key, "#")
		topic, _, _ := strings.Cut(key, ".")
		topics[topic] = true
		if !strings.Contains(code, `"`+key+`"`) && !strings.Contains(code, `"`+topic+`."`) && !strings.Contains(code, `About("`+topic+`"`) {
			t.Errorf("nothing says %s", key)
		}
	}
	for _, found := range regexp.MustCompile(`"((\w+)\.\w+)"`).FindAllStringSubmatch(code, -1) {
		if key := found[1]; topics[found[2]] && !strings.HasSuffix(key, ".go") && !strings.HasSuffix(key, ".js") && english()[key] == "" && english()[key+"#other"] == "" {
			t.Errorf("English lacks %s", key)
		}
	}
}

func TestEveryOpponentAndNudgeHasItsWords(t *testing.T) {
	var all []string
	for _, o := range match.Opponents() {
		all = append(all, say.Level(o))
	}
	for _, nudge := range []play.Nudge{play.Taken, play.Fading, play.WrongBoard, play.RoundOver, play.NotYours} {
		all = append(all, say.Status(play.Scene{State: play.State{View: play.View{Nudge: nudge}}}).Detail)
	}
	if slices.Contains(all, "") || strings.Contains(strings.Join(all, ""), missing) {
		t.Errorf("got %q", all)
	}
}

// This test plays random rounds of every game, from every seat, with hints and a review.
func TestEverySceneHasAStatus(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 5))
	for round := range 200 {
		m := match.Match{Pairing: match.Pairing{Game: rules.Games()[round%len(rules.Games())], Opponent: match.Opponent(random.IntN(2))}}
		switch random.IntN(3) {
		case 0:
			m.Seat, m.Unscored = rules.Mark(random.IntN(3)), true
		case 1:
			m = match.WithFriend(m.Game, rules.X+rules.Mark(random.IntN(2)))
		}
		s := play.Scene{State: play.State{Match: m}, NameO: []string{"", "Bo"}[random.IntN(2)]}
		if computer.Solvable(m.Game) {
			s.Engine = fake.Engine(m.Game)
		}
		check := func(s play.Scene) {
			got := say.Status(s)
			said := []string{got.Headline + got.Detail + got.NumbersX, say.Verdict(s), say.LetStart(s)}
			if got.Headline == "" || slices.Contains(said, "") || strings.Contains(strings.Join(said, got.Played), missing) {
				t.Fatalf("%+v: %+v", s, got)
			}
		}
		for !s.Match.Over() {
			p, hinted := s.Position(), s
			hinted.View.Hint, _ = fake.Engine(m.Game).Hint(p, random, func() bool { return false })
			check(s)
			check(hinted)
			c := p.Legal()[random.IntN(len(p.Legal()))]
			s.Match.Round, _ = match.NewRound(m.Game, rules.X, append(s.Match.Round.Moves(), c), nil)
		}
		if s.Engine == nil && round > 10 {
			continue // Skip this case, because a review of Ultimate takes a second.
		}
		s = reviewed(s)
		for s.View.Back = range s.Match.Round.Played() + 1 {
			check(s)
		}
	}
}

// sceneOf returns a link's game: as the own match, unless the link has a seat.
func sceneOf(fragment string) play.Scene {
	game, _ := link.Parse(fragment)
	if !strings.Contains(fragment, "you=") {
		game.Unscored, game.Seat = false, rules.Nobody
	}
	return play.Scene{State: play.State{Match: game.Match}, Watching: game.Unscored && game.Over()}
}

func TestStatusSaysWhatHappened(t *testing.T) {
	laps := strings.Repeat("a1b1c1c2c3b3a3a2", 13)
	for fragment, want := range map[string]string{
		"moves=":                               "No moves yet.|Player 1’s turn||",
		"vs=easy&moves=b2":                     "You chose: centre.|The computer is thinking…||",
		"vs=easy&moves=a1b1b2c1c3":             "You chose: bottom right.|You win!|Here’s a secret: every winning line adds up to 15.|2 + 5 + 8 = 15",
		"moves=b1b2c1c2a2b3a3c3a1":             "Player 1 chose: top left.|Player 1 wins!|O didn’t block X’s three in a row. Here’s a secret: every winning line adds up to 15.|2 + 9 + 4 = 15 and 2 + 7 + 6 = 15",
		"moves=a1b1c1b2a2c2b3a3c3":             "Player 1 chose: bottom right.|It’s a tie!|Nobody got three in a row.|",
		"game=misere&moves=a1a2b1b2c1":         "Player 1 chose: top right.|Player 2 wins!|X got three in a row, but still had a safe square.|",
		"game=vanishing&moves=a1a2b1b2c3a3":    "Player 2 chose: bottom left.|Player 1’s turn|The X in the top left vanishes with this move.|",
		"game=vanishing&moves=" + laps[:198]:   "Player 1 chose: top right. The X in the bottom right has vanished.|Player 2’s turn|1 more mark, and it’s a tie.|",
		"game=pick15&moves=a2":                 "Player 1 chose: 9.|Player 2’s turn|Grab any three numbers that add up to 15.|",
		"game=ultimate&moves=d4":               "Player 1 chose: top left of the centre board.|Player 2’s turn|Play in the top left board. Your square sends them to the board in the same spot.|",
		"game=ultimate&vs=easy&moves=d4":       "You chose: top left of the centre board.|The computer is thinking…|They have to play in the top left board. Your square sends them to the board in the same spot.|",
		"game=ultimate&moves=d4c3g7c2g4c1":     "Player 2 chose: top right of the top left board. O wins the top left board.|Player 1’s turn|Play in the top right board. Your square sends them to the board in the same spot.|",
		"you=x&moves=b2":                       "You chose: centre.|Your friend’s turn||",
		"vs=easy&you=x&moves=a1a2b1b2c1":       "Player X chose: top right.|Player X wins!|O didn’t block X’s three in a row. Here’s a secret: every winning line adds up to 15.|2 + 7 + 6 = 15",
		"vs=easy&moves=a1a2b1b2c3c2":           "The computer chose: middle right.|The computer wins|O needed one more for three in a row, and you didn’t block it. You missed a winning move!|",
		"game=vanishing&moves=a1a2b1b2c1":      "Player 1 chose: top right.|Player 1 wins!|O didn’t block X’s three in a row.|",
		"game=pick15&vs=easy&moves=a1a2b1b2c1": "You chose: 6.|You win!|Those three add up to 15.|2 + 6 + 7 = 15",
		"game=pick15&moves=a1a2b1b2c1":         "Player 1 chose: 6.|Player 1 wins!|O left X the number that made 15.|2 + 6 + 7 = 15",
	} {
		s := say.Status(sceneOf(fragment))
		if got := strings.Join([]string{s.Played, s.Headline, s.Detail, s.Spoken}, "|"); got != want {
			t.Errorf("%.60s:\n got %s\nwant %s", fragment, got, want)
		}
	}
}

func TestPick15NeverSpeaksOfTheGrid(t *testing.T) {
	grid := regexp.MustCompile(`(?i)\b(row|line|squares?|tiles?|marks?|board|centre|[a-c][1-3])\b`)
	random := rand.New(rand.NewPCG(1, 5))
	for range 50 {
		s := sceneOf("game=pick15")
		s.Engine = fake.Engine(rules.Pick15)
		said := say.Say("note.outcomes") + say.Say("help.review") + say.Say("nudge.taken")
		for !s.Match.Over() {
			p, hinted := s.Position(), s
			hinted.View.Hint, _ = s.Engine.Hint(p, random, nil)
			said += fmt.Sprint(say.Status(hinted))
			s.Match = s.Match.Play(p.Played(), p.Legal()[random.IntN(len(p.Legal()))])
		}
		said += fmt.Sprint(say.Status(s))
		s = reviewed(s)
		for s.View.Back = range s.Match.Round.Played() + 1 {
			said += fmt.Sprint(say.Status(s))
		}
		if word := grid.FindString(strings.Replace(said, "dotted line", "", 1)); word != "" {
			t.Fatalf("%q in %s", word, said)
		}
	}
}

func TestStatusSaysWhoGaveUp(t *testing.T) {
	s := sceneOf("you=o&moves=b2a1")
	s.Match.Round.GaveUp = rules.X
	if got := say.Status(s); got.State != "o-won" || got.Headline != "You win!" || got.Detail != "Your friend gave up." {
		t.Errorf("got %+v", got)
	}
}

func TestHintsAreTrue(t *testing.T) {
	for fragment, want := range map[string]string{
		"moves=a1b1b2c3a2":                   "Take the middle right. It’s a long shot: if they play their best, you lose anyway.",
		"moves=a1b1":                         "Take the middle left. That way you can win in 3 moves.",
		"game=pick15&moves=a1b1b2":           "Pick 8. It’s a long shot: if they play their best, you lose anyway.",
		"game=misere&moves=a1a2b1b2c2b3a3c3": "Take the top right. That’s three in a row, but there’s no way around it.",
		"game=misere&moves=a1b1c1b2a2c2b3a3": "Take the bottom right. It’s the only move left.",
		"game=misere":                        "Take the centre. Then they can’t force you into three in a row.",
	} {
		p := sceneOf(fragment).Position()
		if hint, _ := fake.Engine(p.Game()).Hint(p, nil, nil); hintIn(p, hint) != want {
			t.Errorf("%s: got %q, want %q", fragment, hintIn(p, hint), want)
		}
	}
}

func TestAnOutcomeCountsMovesAsAHintDoes(t *testing.T) {
	p := sceneOf("moves=a1b1").Position()
	hint, _ := fake.Engine(p.Game()).Hint(p, nil, nil)
	if value, said := say.Value(hint.Value, rules.Nobody), hintIn(p, hint); value != "Win\nin 3" || !strings.Contains(said, "in 3 moves") {
		t.Errorf("got %q and %q", value, said)
	}
}

func TestANumberThatIsAboutToVanishIsNeeded(t *testing.T) {
	p := sceneOf("game=vanishing&moves=c1c3b1a3a2b2").Position()
	if got := say.Numbers(p, rules.O); got != "4 + 5 needs 6" {
		t.Errorf("got %q", got)
	}
}

func TestNamesStayAsTheyAre(t *testing.T) {
	for name, want := range map[string]string{"{name} %s": "{name} %s’s turn", "שרה": "\u2068שרה\u2069’s turn"} {
		if got := say.Status(play.Scene{NameX: name}).Headline; got != want {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}

func TestLetStartGoesByTheChosenName(t *testing.T) {
	if got := say.LetStart(play.Scene{NameX: "Ada", NameO: "Bo"}); got != "Let Bo start" {
		t.Errorf("got %q", got)
	}
}

func TestAPlayerWithoutANameHasSentencesOfTheirOwn(t *testing.T) {
	const older = `{"language.tag": "es", "name.x": "Jugador 1", "turn.named": "Turno de {name}"`
	for file, want := range map[string]string{older + "}": "Turno de Jugador 1", older + `, "turn.player": "Turno del jugador {player}"}`: "Turno del jugador 1"} {
		l, _ := Parse([]byte(file), fake.Intl{})
		if got, named := l.Status(play.Scene{}).Headline, l.Status(play.Scene{NameX: "Ada"}).Headline; got != want || named != "Turno de Ada" {
			t.Errorf("got %q and %q, want %q", got, named, want)
		}
	}
}

func TestAPartialLanguageFallsBackOnEnglish(t *testing.T) {
	l, err := Parse([]byte(`{"language.tag": "nl", "tie": "Gelijkspel!"}`), fake.Intl{})
	if err != nil || l.Say("tie") != "Gelijkspel!" || l.Count("friend.moves", 2) != "2 moves" {
		t.Errorf("got %v, %v", l, err)
	}
	for _, bad := range []string{"", "{}", `{"language.tag": 1}`} {
		if _, err := Parse([]byte(bad), fake.Intl{}); err == nil {
			t.Errorf("%q is a language", bad)
		}
	}
}

// rowsOf reads a table with tabs between its columns.
func rowsOf(t *testing.T, name string) (rows [][]string) {
	file, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		if line != "\n" {
			rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
		}
	}
	return rows
}

func TestEveryKeyHasItsContext(t *testing.T) {
	lacking := map[string]bool{}
	for key := range english() {
		key, _, _ = strings.Cut(key, "#")
		lacking[key] = true
	}
	for _, row := range rowsOf(t, "context.tsv") {
		if len(row) != 2 || !lacking[row[0]] {
			t.Errorf("context.tsv has %q", row)
		}
		delete(lacking, row[0])
	}
	if len(lacking) > 0 {
		t.Errorf("context.tsv lacks %v", lacking)
	}
}

func TestTheGlossaryHasTheNamesThatTheGamesHave(t *testing.T) {
	rows := rowsOf(t, "glossary.tsv")
	for column, tag := range rows[0] {
		file, err := File(tag)
		if err != nil {
			continue // Skip the column that explains each term.
		}
		l, _ := Parse(file, fake.Intl{})
		for _, g := range rules.Games() {
			if !slices.ContainsFunc(rows, func(row []string) bool { return row[0] == say.Game(g) && row[column] == l.Game(g) }) {
				t.Errorf("%s calls %v %q, and the glossary does not", tag, g, l.Game(g))
			}
		}
	}
}

// noPlurals is the grammar of a language such as Japanese.
type noPlurals struct{ fake.Intl }

func (noPlurals) Plural(string, int) string { return "other" }

func TestAPluralThatAFileLacksFollowsEnglishsRule(t *testing.T) {
	for _, grammar := range []Intl{fake.Intl{}, noPlurals{}} {
		lacking := fake.Must(Parse([]byte(`{"language.tag": "ko"}`), grammar))
		for key := range english() {
			for n := range 3 {
				name, _, isPlural := strings.Cut(key, "#")
				if got, want := lacking.Count(name, n), say.Count(name, n); isPlural && got != want {
					t.Errorf("got %q, want %q", got, want)
				}
			}
		}
	}
}
