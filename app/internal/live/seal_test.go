package live

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

// The expected values come from Python's hashlib.blake2s. Two pages meet only if they agree on them.
func TestTheRoomAndItsKeyAreTwoHashesOfTheID(t *testing.T) {
	r := roomOf(id)
	key := base64.StdEncoding.EncodeToString(r.key[:])
	if r.name != "a85d9ff0ea136323278873e7df4ecb90" || key != "dzSc9qHpf3nnCS2u/dDz9T3R/NPfdv/KL0fXv1iI9q0=" {
		t.Errorf("the room is %s, and its key %s", r.name, key)
	}
}

func TestAChangedCutRepeatedOrForeignMessageChangesNothing(t *testing.T) {
	w := newWorld(t)
	host, guest := w.meet("a1 a2")
	guest.Leave()
	guest = w.start(guest.game)
	w.tap(host, 1)

	// This message would end the round and send the guest away, if it arrived whole.
	unsent := message{kind: goodbye, from: rules.O, sender: "new", number: 1, game: guest.game.GiveUp()}
	whole := guest.seal(unsent)
	illegal := strings.NewReplacer("notes=3", "notes=4", "a1a2b1", "a1a2b1b1").Replace(unsent.String())
	bad := append(slices.Clone(w.relay.Kept),
		"hello", "{}", unsent.String(),
		roomOf(id[1:]+"0").seal(unsent.String(), [nonceSize]byte{}),
		roomOf(id).seal(illegal, [nonceSize]byte{}),
		roomOf(id).seal(strings.Replace(unsent.String(), id, id[1:]+"0", 1), [nonceSize]byte{}),
	)
	box := fake.Must(base64.StdEncoding.DecodeString(whole))
	for i := range box {
		changed := slices.Clone(box)
		changed[i] ^= 1
		bad = append(bad, base64.StdEncoding.EncodeToString(changed), base64.StdEncoding.EncodeToString(box[:i]), whole[:i])
	}

	before := [2]remote.Game{host.game, guest.game}
	for _, text := range bad {
		w.relay.Publish(text)
		w.costs(0, func() { w.Pass(20 * time.Millisecond) })
		if [2]remote.Game{host.game, guest.game} != before || host.Status() != together {
			t.Fatalf("%q\nmade it %v, %v", text, host.game, host.Status())
		}
	}
	w.relay.Publish(whole)
	w.Pass(20 * time.Millisecond)
	w.shows("classic {1 0 0} a1a2b1", host)
}

func TestTheLongestMessageFitsNtfy(t *testing.T) {
	laps, _ := match.ParseRound(rules.Vanishing, "x", strings.Repeat("a1b1c1c2c3b3a3a2", 13)[:200], "")
	round := remote.Record{Round: laps, Game: rules.Vanishing, Choices: 1 << 20, Takebacks: 1 << 20}
	// A name has at most 1,024 bytes, and 24 of the longest emoji take 840.
	player := remote.Player{
		Joined: true, Name: strings.Repeat("😀", 256), Namings: 1 << 20,
		Reaction: "laugh", ReactedAt: remote.Moment{Round: match.MaxScore, Step: match.MaxScore},
	}
	score := match.Score{X: match.MaxScore, O: match.MaxScore, Ties: match.MaxScore}
	g := remote.Game{ID: id, Live: true, Earlier: score, Previous: round, Current: round, X: player, O: player}
	m := message{kind: news, from: rules.X, sender: "aaaaaaaa", number: 1 << 30, game: g}
	if size := len(roomOf(id).seal(m.String(), [nonceSize]byte{})); size > 4096 {
		t.Errorf("it has %d bytes", size)
	}
}

// FuzzParse plays a friend who has the key, and sends anything at all.
func FuzzParse(f *testing.F) {
	w := newWorld(nil)
	host, guest := w.meet("a1 a2")
	w.do(guest, guest.game.Undo().React("wow"))
	w.do(host, host.game.GiveUp().Choose(rules.Ultimate))
	for _, sealed := range w.relay.Kept {
		text, _ := roomOf(id).open(sealed)
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		w := newWorld(t)
		host, _ := w.meet("a1 a2 b1 b2 c1")
		w.relay.Publish(roomOf(id).seal(text, [nonceSize]byte{}))
		w.Pass(2 * time.Minute)
		if _, err := remote.Parse(host.game.String()); err != nil {
			t.Fatalf("the host is left with %v, %v", host.game, err)
		}
		posts := w.relay.Posts
		w.Pass(time.Hour)
		if sent := w.relay.Posts - posts; sent > 15 {
			t.Fatalf("the next hour took %d messages", sent)
		}
	})
}
