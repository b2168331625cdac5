package save

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// version1 is what a release saved. Never edit it: every later release must open it whole.
//
//go:embed testdata/version-1.json
var version1 string

func TestVersion1OpensWhole(t *testing.T) {
	s, err := Decode(version1)
	if err != nil {
		t.Fatal(err)
	}
	settings := Settings{
		NameX: "Zoë", NameO: "さくら", Theme: Dark,
		Sound: true, AutoNext: true, KeysOnBoard: true, ShowOutcomes: true, ShowNumbers: true,
	}
	if s.Settings != settings || s.Pairing != (match.Pairing{Game: rules.Ultimate, Opponent: match.Expert}) {
		t.Errorf("got %+v, %+v", s.Settings, s.Pairing)
	}
	for pairing, want := range map[match.Pairing]string{
		{Game: rules.Classic}:                           "round 7, {4 2 1}, x: [a1 a2 b1 b2 c1], redo [], cleared []",
		{Game: rules.Misere, Opponent: match.Easy}:      "round 2, {0 1 0}, o: [b2], redo [a1 c3], cleared []",
		{Game: rules.Vanishing, Opponent: match.Medium}: "round 1, {0 0 0}, x: [a1 a2 b1 b2 c3 a3 c1 c2], redo [], cleared []",
		{Game: rules.Pick15}:                            "round 5, {0 0 4}, x: [], redo [], cleared [b2 a1]",
		{Game: rules.Ultimate, Opponent: match.Expert}:  "round 11, {1 9 0}, x: [d4 c3 g7 c2], redo [], cleared []",
	} {
		m := s.MatchOf(pairing)
		got := fmt.Sprintf("round %d, %v, %v: %v, redo %v, cleared %v", m.Number(), m.Score(), m.Round.First(), m.Round.Moves(), m.Round.Undone(), m.Replaced[0].Round.Moves())
		if got != want {
			t.Errorf("%v:\n got %s\nwant %s", pairing, got, want)
		}
	}
}

func TestVersion1IsWrittenOnAsVersion2(t *testing.T) {
	s, _ := Decode(version1)
	again, err := Decode(Encode(s))
	if err != nil || !reflect.DeepEqual(again, s) {
		t.Errorf("%v: %s", err, Encode(s))
	}
	if opponent, _ := s.LastOpponent(rules.Misere); opponent != match.Easy {
		t.Errorf("Misère was last played against %v", opponent)
	}
}

//go:embed testdata/version-2.json
var version2 string

func TestVersion2OpensWhole(t *testing.T) {
	s, err := Decode(version2)
	var want bytes.Buffer
	if err := errors.Join(err, json.Compact(&want, []byte(version2))); err != nil || Encode(s) != want.String() {
		t.Fatalf("%v:\n got %s\nwant %s", err, Encode(s), &want)
	}
	live, byLink := s.Friends[0], s.Friends[1]
	if s.Match().Undo(3).Score().X != 4 || s.Stars(rules.Classic).Count() != 2 || s.Settings.Language != "es" ||
		live.Mode != match.Live || live.FriendName != "Sam" || live.Number() != 2 || !byLink.Unsent() {
		t.Errorf("got %+v", s)
	}
}

// A tab of release 88aac31 leaves a save alone if it is at most 1 MiB, and has a
// number above 1 as its "version".
func TestTheFirstReleaseSeesTheLargestSaveAsNewer(t *testing.T) {
	round, _ := match.ParseRound(rules.Vanishing, "x", strings.Repeat("a1b1c1c2c3b3a3a2", 12), "")
	m := match.Match{Round: round, LastSent: round, Seat: rules.X, Mode: match.ByLink}
	for i := range m.Replaced {
		m.Replaced[i].Round = round
	}
	var s State
	for _, m.Game = range rules.Games() {
		for _, m.Opponent = range match.Opponents() {
			s = s.With(m).WithFriend(match.Remote{Match: m, FriendName: strings.Repeat("<", maxNameBytes)})
		}
	}
	var seen struct{ Version int }
	if err := json.Unmarshal([]byte(Encode(s)), &seen); err != nil || seen.Version <= 1 || len(Encode(s)) > 1<<20 {
		t.Errorf("%v: version %d, in %d bytes", err, seen.Version, len(Encode(s)))
	}
}

func TestAllThatIsWrittenCanBeRead(t *testing.T) {
	for _, wins := range []int{1 << 40, match.MaxScore} {
		m := match.Match{Earlier: match.Score{X: wins}}
		m.Round, _ = match.ParseRound(m.Game, "x", "a1a2b1b2c1", "")
		if _, err := Decode(Encode(State{}.With(m.NewRound()))); err != nil {
			t.Errorf("%d wins and one more: %v", wins, err)
		}
	}
}

func TestGamesWithFriendsAreBoundedAndUnsentOnesGoLast(t *testing.T) {
	unsent := match.Remote{Match: match.Match{Mode: match.ByLink, Seat: rules.X}.Play(0, 4)}
	s := State{}.WithFriend(unsent)
	for n := range 3 * MaxFriends {
		s = s.WithFriend(match.Remote{Match: unsent.Sent(), Choice: n})
	}
	if len(s.Friends) != MaxFriends || s.Friends[0].Choice != 3*MaxFriends-1 || s.Friends[MaxFriends-1] != unsent {
		t.Errorf("got %+v", s.Friends)
	}
}

func TestDamageSparesTheOtherMatches(t *testing.T) {
	for _, damage := range [][2]string{
		{`"a1a2b1b2c1"`, `"a1a1"`},
		{`"a1a2b1b2c1"`, `"a1a2b1b2c1c2"`},
		{`"a1a2b1b2c1"`, `"z9"`},
		{`"a1a2b1b2c1"`, `7`},
		{`"undone": "a1c3"`, `"undone": "b2"`},
		{`"moves": "b2a1"`, `"moves": "b2b2"`},
		{`"first": "o"`, `"first": "q"`},
		{`"x": 3`, `"x": -3`},
		{`"x": 3`, `"x": 9223372036854775807`},
		{`"game": "misere"`, `"game": "chess"`},
		{`"game": "pick15"`, `"game": "classic"`},
		{`"vs": "easy"`, `"vs": ""`},
		{`"dark"`, `"plaid"`},
		{`"Zoë"`, `"` + strings.Repeat("z", 2000) + `"`},
		{`"cleared": {`, `"aside": [{"first": "x", "moves": "b2", "after": -2}], "other": {`},
		{`"matches": [`, `"friends": [{"game": "classic", "vs": "human", "you": "x", "round": {"first": "x"}}], "matches": [`},
		{`"matches": [`, `"games": [{"game": "classic", "stars": ["human"]}], "matches": [`},
	} {
		s, err := Decode(strings.Replace(version1, damage[0], damage[1], 1))
		if !errors.Is(err, ErrDamaged) || s.Match().Number() != 11 || s.Settings.NameO != "さくら" {
			t.Errorf("%s: got %v and %+v", damage[1], err, s)
		}
	}
}

func TestUnreadableAndNewerSaves(t *testing.T) {
	for text, want := range map[string]error{
		`{"damaged`:                             ErrDamaged,
		`null`:                                  ErrDamaged,
		`[]`:                                    ErrDamaged,
		`{"version":"1"}`:                       ErrDamaged,
		version1 + strings.Repeat(" ", maxSize): ErrDamaged,
		`{"matches":"new","version":3}`:         ErrNewer,
		`{"version":1,"matches":[` + strings.Repeat("{},", 20_000) + `{}]}`: ErrDamaged,
		`{"version":2,"games":` + strings.Repeat("[", 100_000):              ErrDamaged,
	} {
		if _, err := Decode(text); !errors.Is(err, want) {
			t.Errorf("%.30s: got %v, want %v", text, err, want)
		}
	}
}

func TestTheSaveDoesNotGrowWithRounds(t *testing.T) {
	var m match.Match
	size := map[int]int{}
	for round := 1; round <= 1000; round++ {
		for _, c := range []rules.Cell{0, 3, 1, 4, 2} {
			m = m.Play(m.Round.Played(), c)
		}
		size[round], m = len(Encode(State{}.With(m))), m.NewRound()
	}
	if digits := len(`"x":500,"o":499,`); size[1000] != size[1]+digits {
		t.Errorf("%d bytes after one round, %d after 1,000", size[1], size[1000])
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{version1, version2, Encode(State{}), version1[:300], `{"version":3}`, `{"version":1,"matches":[{}]}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Decode(text)
		if err != nil && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNewer) {
			t.Fatalf("an error of no known kind: %v", err)
		}
		// Even what is salvaged must be playable, and save soundly.
		s.Match().Redo().Undo(0).NewRound().Score()
		again, err := Decode(Encode(s))
		if err != nil || Encode(again) != Encode(s) || again.Settings != s.Settings {
			t.Fatalf("%v: %s came back as %s", err, Encode(s), Encode(again))
		}
	})
}
