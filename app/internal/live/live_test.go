package live

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/fake"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

type world struct {
	clock *fake.Clock
	relay *fake.Relay
}

func newWorld() world {
	clock := &fake.Clock{}
	return world{clock, &fake.Relay{Clock: clock}}
}

func (w world) start(game match.Remote, name string) *Session {
	s := &Session{Relay: w.relay, Clock: w.clock, OnChange: func() {},
		CleanName: func(name string) (string, bool) { return name, len(name) < 10 }}
	s.Start(game, name)
	return s
}

func invited(seat rules.Mark) match.Remote {
	return match.Remote{Match: match.Match{Mode: match.Live, Seat: seat}, Room: "room"}
}

// meet returns two friends who have played some moves of Classic.
func (w world) meet(moves string) (host, guest *Session) {
	host, guest = w.start(New("room", rules.Classic), "Ann"), w.start(invited(rules.O), "Bo")
	for i, c := range fake.Cells(moves) {
		w.clock.Pass(time.Second)
		tap([]*Session{host, guest}[i%2], c)
	}
	w.clock.Pass(time.Second)
	return host, guest
}

func tap(s *Session, c rules.Cell) { s.Play(s.game.Play(s.game.Round.Played(), c)) }

func shown(s *Session) string {
	g := s.Game()
	return fmt.Sprintf("%v %v %s", g.Game, g.Score(), rules.FormatMoves(g.Round.Moves()))
}

func expect(t *testing.T, want string, sessions ...*Session) {
	t.Helper()
	for _, s := range sessions {
		if got := shown(s); got != want {
			t.Errorf("%v has %q, want %q", s.game.Seat, got, want)
		}
	}
}

func TestAMoveIsOneRequestAndSilenceIsNone(t *testing.T) {
	w := newWorld()
	host, guest := w.meet("a1 a2")
	before := w.relay.Sent
	tap(host, 1)
	w.clock.Pass(time.Hour)
	expect(t, "classic {0 0 0} a1a2b1", host, guest)
	if sent := w.relay.Sent - before; sent != 1 || host.game.FriendName != "Bo" || guest.game.FriendName != "Ann" || host.Connection() != Online {
		t.Errorf("%d requests; %+v", sent, host.game)
	}
}

func TestBothStartTheNextRoundOnce(t *testing.T) {
	w := newWorld()
	host, guest := w.meet("a1 a2 b1 b2 c1")
	host.Play(host.game.NewRound())
	guest.Play(guest.game.NewRound())
	tap(guest, 4)
	w.clock.Pass(time.Second)
	expect(t, "classic {1 0 0} b2", host, guest)
}

func TestTheLatestChoiceOfGameStandsUntilAMove(t *testing.T) {
	w := newWorld()
	host, guest := w.meet("")
	for _, choice := range []struct {
		by   *Session
		game rules.Game
	}{{host, rules.Ultimate}, {guest, rules.Misere}} {
		m := choice.by.game.Match
		m.Game = choice.game
		choice.by.Play(m)
		w.clock.Pass(time.Second)
		expect(t, choice.game.String()+" {0 0 0} ", host, guest)
	}
}

func TestBadMessagesChangeNothing(t *testing.T) {
	w := newWorld()
	host, guest := w.meet("a1 a2 b1 b2")
	last, old := w.relay.Kept[len(w.relay.Kept)-1], slices.Clone(w.relay.Kept)
	forged := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(last) }
	guest.Close() // so that it cannot put anything right
	for _, text := range append(old, "", "hello", "{}", "null", `{"tictactoe":2}`, last+strings.Repeat(" ", maxMessage),
		forged("a1a2b1b2", "a1a2b1b2c3"),   // out of turn
		forged("a1a2b1b2", "a1a2b1b2c3c2"), // with a move made for the host
		forged("a1a2b1b2", "a1a2b1c3"),     // in place of a move that was seen
		forged("a1a2b1b2", "a1a2b1b2a1c2"), // illegal
		forged("a1a2b1b2", "", "[0,0,0]", "[0,1,0]"),
		forged(`"moves":"a1a2b1b2"`, `"previous":"a1a2b1b2c3c2","moves":""`, "[0,0,0]", "[0,1,0]"),
		forged("classic", "misere"),
		forged("Bo", "a name that is too long"),
	) {
		before := host.Game()
		w.relay.Publish(text)
		if w.clock.Pass(time.Second); host.Game() != before || host.Connection() != Online {
			t.Fatalf("%.200s made it %s", text, shown(host))
		}
	}
}

func TestOfTwoMovesFromOneSeatTheOneThatWasSeenStands(t *testing.T) {
	for _, order := range [][]rules.Cell{{4, 8}, {8, 4}} {
		w := newWorld()
		host, guest := w.meet("a1")
		second := w.start(invited(rules.O), "Bo")
		w.clock.Pass(time.Second)
		tap(guest, order[0])
		tap(second, order[1])
		w.clock.Pass(time.Second)
		expect(t, "classic {0 0 0} a1"+order[0].String(), host, guest, second)
	}
}

func TestARefusalIsToldAndRetriedWithBackOff(t *testing.T) {
	for status, want := range map[int]Connection{0: Unreachable, 429: Limited, 503: Refused} {
		w := newWorld()
		host, guest := w.meet("a1 a2")
		w.relay.Refusal, w.relay.Down, w.relay.Sent = status, status == 0, 0
		tap(host, 1)
		if w.clock.Pass(10 * time.Minute); host.Connection() != want || w.relay.Sent > 60 {
			t.Errorf("%d: %v, after %d requests", status, host.Connection(), w.relay.Sent)
		}
		w.relay.Refusal, w.relay.Down = 0, false
		w.clock.Pass(lastRetry + time.Second)
		if expect(t, "classic {0 0 0} a1a2b1", guest); host.Connection() != Online {
			t.Errorf("%d: still %v", status, host.Connection())
		}
	}
}

func TestANewerProtocolIsTold(t *testing.T) {
	w := newWorld()
	w.relay.Publish(`{"tictactoe":2}`)
	s := w.start(invited(rules.O), "")
	if w.clock.Pass(time.Second); s.Connection() != Outdated {
		t.Errorf("got %v", s.Connection())
	}
}

// Up to two devices on each seat play at random over a relay that does its worst.
// Once it behaves and all have reconnected they have one game, and it holds every
// move that was made with no rival.
func TestAllEndInOneGame(t *testing.T) {
	for seed := range uint64(400) {
		random, w := rand.New(rand.NewPCG(seed, 15)), newWorld()
		game := []rules.Game{rules.Classic, rules.Vanishing, rules.Ultimate}[seed%3]
		devices := []*Session{w.start(New("room", game), "Ann"), w.start(invited(rules.O), "Bo"), w.start(invited(rules.O), "Bo"), w.start(invited(rules.X), "Ann")}
		for _, spare := range devices[2+seed/3%3:] {
			spare.Close()
		}
		devices = devices[:2+seed/3%3]
		w.relay.Delays = func() (delays []time.Duration) {
			for range []int{0, 1, 1, 1, 1, 2}[random.IntN(6)] {
				delays = append(delays, time.Duration(random.IntN(3000))*time.Millisecond)
			}
			return delays
		}
		var furthest match.Match
		for range 120 {
			i := random.IntN(len(devices))
			switch s := devices[i]; random.IntN(20) {
			case 0:
				w.relay.Restart()
			case 1:
				w.relay.Down = !w.relay.Down && random.IntN(2) == 0
			case 2:
				s.Close()
				devices[i] = w.start(s.Game(), s.name)
			default:
				if legal := s.game.Position().Legal(); legal == nil {
					s.Play(s.game.NewRound())
				} else if !s.game.TheirTurn() && !isBlank(s.game) {
					tap(s, legal[random.IntN(len(legal))])
				}
				if weigh(s.game, match.Remote{Match: furthest}) > 0 {
					furthest = s.game.Match
				}
			}
			w.clock.Pass(time.Duration(random.IntN(2000)) * time.Millisecond)
		}
		w.relay.Delays, w.relay.Down = nil, false
		w.relay.Restart()
		w.clock.Pass(2 * lastRetry)
		sent := w.relay.Sent
		w.clock.Pass(time.Hour)
		if expect(t, shown(devices[0]), devices...); t.Failed() || w.relay.Sent != sent {
			t.Fatalf("seed %d: %d requests after the end", seed, w.relay.Sent-sent)
		}
		end := devices[0].game
		if end.Number() != furthest.Number() || end.Round.Played() != furthest.Round.Played() || len(devices) == 2 && end.Round != furthest.Round {
			t.Fatalf("seed %d: ended at %s, but play reached %+v", seed, shown(devices[0]), furthest)
		}
	}
}

func FuzzParse(f *testing.F) {
	w := newWorld()
	host, _ := w.meet("a1 a2 b1 b2 c1")
	host.Play(host.game.NewRound())
	for _, text := range w.relay.Kept {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := parse(text)
		if err != nil {
			return
		}
		if again, err := parse(m.String()); again != m && len(m.String()) <= maxMessage {
			t.Fatalf("%+v came back as %+v, %v", m, again, err)
		}
		w := newWorld()
		host, guest := w.meet("a1 a2")
		w.relay.Publish(text)
		w.clock.Pass(time.Minute)
		expect(t, shown(host), guest)
	})
}

func TestAFriendWhoLeavesIsAwayUntilAnyOfTheirDevicesIsBack(t *testing.T) {
	w := newWorld()
	host, guest := w.meet("a1")
	away := func(want bool) {
		t.Helper()
		if w.clock.Pass(time.Second); host.FriendAway() != want {
			t.Errorf("away is %v", !want)
		}
	}
	guest.Leave()
	away(true)
	guest.Reconnect()
	second := w.start(invited(rules.O), "Bo")
	away(false)
	second.Leave()
	away(false)
}
