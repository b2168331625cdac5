package save

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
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

func TestVersion1IsWrittenOnWhole(t *testing.T) {
	s, _ := Decode(version1)
	again, err := Decode(Encode(s))
	if err != nil || !reflect.DeepEqual(again, s) {
		t.Errorf("%v: %s", err, Encode(s))
	}
}

// withoutLastOpponents removes each game's last opponent from a sample. Versions 2 and 3 saved
// that, and the game no longer uses it.
func withoutLastOpponents(sample string) string {
	return strings.NewReplacer(`"vs":"human","stars"`, `"stars"`, `,{"game":"misere","vs":"easy"}`, "", `"level":"easy",`, "").Replace(sample)
}

//go:embed testdata/version-2.json
var version2 string

// Later versions differ from version 2 only in how they save games with a friend.
func TestVersion2OpensWhole(t *testing.T) {
	s, err := Decode(version2)
	var old bytes.Buffer
	if err := errors.Join(err, json.Compact(&old, []byte(version2))); err != nil {
		t.Fatal(err)
	}
	kept, _, _ := strings.Cut(strings.Replace(withoutLastOpponents(old.String()), `"version":2`, `"version":5`, 1), `"friends"`)
	if again, err := Decode(Encode(s)); !strings.HasPrefix(Encode(s), kept) || err != nil || !reflect.DeepEqual(again, s) {
		t.Fatalf("%v:\n got %s\nwant %s", err, Encode(s), kept)
	}
	const live = "live=0123456789abcdef0123456789abcdef&notes=1.0.0.1.0&wins=1.0.0&last=classic.a1a2b1b2c1.5.0.0.1.0" +
		"&seatx=0&seato=0..knqw2&game=classic&first=o&moves=b2"
	if s.Match().Undo(3).Score().X != 4 || s.Stars[rules.Classic].Count() != 2 || s.Settings.Language != "es" ||
		s.Friends[0].String() != live || s.Friends[0].Friend().Name != "Sam" || !s.Friends[1].Unsent || s.Friends[1].Current.Played() != 2 {
		t.Errorf("got %s", Encode(s))
	}
}

//go:embed testdata/version-3.json
var version3 string

// writtenOnWhole opens a sample save, and checks that saving it again loses nothing. Only the
// version may change, and the old links become games with a friend.
func writtenOnWhole(t *testing.T, sample string) Data {
	s, err := Decode(sample)
	var compact bytes.Buffer
	err = errors.Join(err, json.Compact(&compact, []byte(sample)))
	_, want, _ := strings.Cut(withoutLastOpponents(compact.String()), ",")
	links := regexp.MustCompile(`"links":\[.*?\],`)
	rest := s
	rest.Friends = s.Friends[:len(s.Friends)-strings.Count(links.FindString(want), `"known"`)]
	want = links.ReplaceAllString(want, "")
	want = strings.Replace(want, `"undelivered":true,"refusals":2,`, "", 1)
	// Devices no longer have tags, which were the second field of a player and the third of a seat.
	want = regexp.MustCompile(`(seat[xo]=\d+\.)\d+\.`).ReplaceAllString(want, "$1.")
	want = regexp.MustCompile(`(seat[xo]=\d+|\.[xo])\.\d{6}`).ReplaceAllString(want, "$1")
	_, got, _ := strings.Cut(strings.ReplaceAll(Encode(rest), `\u0026`, "&"), ",")
	if err != nil || got != want {
		t.Fatalf("%v:\n got %s\nwant %s", err, got, want)
	}
	return s
}

func TestVersion3OpensWhole(t *testing.T) {
	s := writtenOnWhole(t, version3)
	live, byLink := s.Friends[0], s.Friends[1]
	seat, _ := s.Seat(strings.Repeat("c", remote.IDLength))
	if live.Friend().Name != "Ann" || live.Match().Score().X != 1 || live.Asking() != rules.O || live.PlayedAt != 1798300000 ||
		byLink.Undo().Current.Played() != 0 || !s.Friends[2].Unsent || s.Friends[2].Current.Played() != 2 || seat.Mark != rules.X || s.Settings.Name != "Zo" ||
		!s.Match().Stopped {
		t.Errorf("got %+v", s)
	}
	date := puzzle.DateOf(2026, 12, 27)
	if s.Days.Streak(date) != 3 || s.Attempt(Daily{date, 1}).Tally != "hx" || s.Attempt(Daily{date, 0}).Tally != "u" {
		t.Errorf("got %v and %v", s.Days, s.attempts)
	}
}

func TestAMatchFromBeforeTheRungsStartsOnTheFifthIfItHasTheStar(t *testing.T) {
	// The side that did not start wins this round.
	const won = "e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4a5"
	for _, c := range []struct {
		star, first, moves string
		want               computer.Rung
	}{
		{"easy", "x", "e5", 1}, {"medium", "x", "e5", 5}, {"medium", "x", won, 5}, {"medium", "o", won, 5},
	} {
		s, err := Decode(fmt.Sprintf(`{"version": 3, "game": "ultimate", "vs": "medium", "games": [{"game": "ultimate", "stars": [%q]}],
			"matches": [{"game": "ultimate", "vs": "medium", "x": 1, "round": {"first": %q, "moves": %q}}]}`, c.star, c.first, c.moves))
		again, _ := Decode(Encode(s))
		if got := again.Match().NewRound().Rung; err != nil || got != c.want || again.Stars[rules.Ultimate].Count() != 1 {
			t.Errorf("%+v: got %v, rung %d, and stars %b", c, err, got, again.Stars[rules.Ultimate])
		}
	}
}

func TestARungOffTheLadderIsDamage(t *testing.T) {
	for text, want := range map[string]computer.Rung{"-1": 1, "10": 9} {
		s, err := Decode(strings.Replace(version4, `"rung": 3`, `"rung": `+text, 1))
		if m := s.MatchOf(match.Paced); !errors.Is(err, errDamaged) || m.Rung != want || m.Earlier.X != 2 {
			t.Errorf("%s: got %v and %+v", text, err, m)
		}
	}
}

//go:embed testdata/version-4.json
var version4 string

func TestVersion4OpensWhole(t *testing.T) {
	s := writtenOnWhole(t, version4)
	if f := s.Friends[0]; !f.FriendMayLack() || f.Asking() != rules.X || s.MatchOf(match.Paced).Rung != 3 {
		t.Errorf("got %+v", s)
	}
}

//go:embed testdata/version-5.json
var version5 string

func TestVersion5OpensWhole(t *testing.T) {
	s := writtenOnWhole(t, version5)
	seat, _ := s.Seat(strings.Repeat("c", remote.IDLength))
	if f := s.Friends[0]; !f.Unsent || f.Me().Name != "Ann" || f.Current.Played() != 1 || seat.Mark != rules.O {
		t.Errorf("got %+v", s)
	}
}

// A tab of release 88aac31 leaves a save alone if it is at most 1 MiB, and has a
// number above 1 as its "version".
func TestTheFirstReleaseSeesTheLargestSaveAsNewer(t *testing.T) {
	round, _ := match.ParseRound(rules.Vanishing, "x", strings.Repeat("a1b1c1c2c3b3a3a2", 12), "")
	m := match.Match{Round: round}
	for i := range m.Replaced {
		m.Replaced[i].Round = round
	}
	var s Data
	for _, m.Game = range rules.Games() {
		for _, m.Opponent = range match.Opponents() {
			s = s.With(m)
		}
	}
	long := remote.Record{Round: round, Game: rules.Vanishing}
	for n := range 2 * (maxFriends + maxSeats) {
		f := invitation(n)
		f.Earlier.X, f.Previous, f.Current = 1, long, long
		f.X.Name, f.O = strings.Repeat("<", maxNameBytes), remote.Player{Joined: n%2 == 0, Name: strings.Repeat("<", maxNameBytes)}
		s = s.WithFriend(f)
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
		if _, err := Decode(Encode(Data{}.With(m.NewRound()))); err != nil {
			t.Errorf("%d wins and one more: %v", wins, err)
		}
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
		{`"matches": [`, `"days": "3p?", "matches": [`},
		{`"matches": [`, `"puzzles": [{"date": "2026-01-01", "number": 4, "attempt": ".0.0."}], "matches": [`},
		{`"Zoë"`, `"` + strings.Repeat("z", 2000) + `"`},
		{`"cleared": {`, `"aside": [{"first": "x", "moves": "b2", "after": -2}], "other": {`},
		{`"matches": [`, `"friends": [{"game": "classic", "vs": "human", "you": "x", "round": {"first": "x"}}], "matches": [`},
		{`"matches": [`, `"games": [{"game": "classic", "stars": ["human"]}], "matches": [`},
	} {
		s, err := Decode(strings.Replace(version1, damage[0], damage[1], 1))
		if !errors.Is(err, errDamaged) || s.Match().Number() != 11 || s.Settings.NameO != "さくら" {
			t.Errorf("%s: got %v and %+v", damage[1], err, s)
		}
	}
}

func TestADamagedRoundLeavesItsScore(t *testing.T) {
	for _, round := range []string{`{"first":"o","moves":"b2b2"}`, `{"first":"o","moves":7}`, `{"first":"o"},"aside":[{"first":"x","moves":"z9"}]`} {
		s, err := Decode(`{"version":3,"game":"classic","vs":"human","matches":[{"game":"classic","vs":"human","x":7,"o":3,"round":` + round + `}]}`)
		want := match.Match{Earlier: match.Score{X: 7, O: 3}, Round: match.StartedBy(rules.O)}
		if !errors.Is(err, errDamaged) || s.Match() != want {
			t.Errorf("%s: got %v and %+v", round, err, s.Match())
		}
	}
}

func TestUnreadableAndNewerSaves(t *testing.T) {
	for text, want := range map[string]error{
		`{"damaged`:                             errDamaged,
		`null`:                                  errDamaged,
		`[]`:                                    errDamaged,
		`{"version":"1"}`:                       errDamaged,
		version1 + strings.Repeat(" ", maxSize): errDamaged,
		`{"matches":"new","version":99}`:        ErrNewer,
		`{"version":1,"matches":[` + strings.Repeat("{},", 20_000) + `{}]}`: errDamaged,
		`{"version":2,"games":` + strings.Repeat("[", 100_000):              errDamaged,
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
		size[round], m = len(Encode(Data{}.With(m))), m.NewRound()
	}
	if digits := len(`"x":500,"o":499,`); size[1000] != size[1]+digits {
		t.Errorf("%d bytes after one round, %d after 1,000", size[1], size[1000])
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{version1, version2, version3, version4, version1[:300], `{"version":99}`, `{"version":1,"matches":[{}]}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Decode(text)
		if err != nil && !errors.Is(err, errDamaged) && !errors.Is(err, ErrNewer) {
			t.Fatalf("an error of no known kind: %v", err)
		}
		// Even what is salvaged from a damaged save must be playable, and must save again without
		// damage.
		s.Match().Redo().Undo(0).NewRound().Score()
		again, err := Decode(Encode(s))
		if err != nil || Encode(again) != Encode(s) || again.Settings != s.Settings {
			t.Fatalf("%v: %s came back as %s", err, Encode(s), Encode(again))
		}
	})
}
