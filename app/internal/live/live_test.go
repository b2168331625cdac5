package live

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

const id = "0123456789abcdef0123456789abcdef"

type world struct {
	*testing.T
	*fake.Clock
	relay *fake.Relay
	tabs  int
}

func newWorld(t *testing.T) *world {
	clock := &fake.Clock{}
	return &world{T: t, Clock: clock, relay: &fake.Relay{Clock: clock}}
}

type device struct {
	*Session
	game  remote.Game
	saves int
}

func (w *world) start(game remote.Game) *device {
	w.tabs++
	d := &device{game: game}
	d.Session = &Session{
		Relay: w.relay, Clock: w.Clock, Name: fmt.Sprint(w.tabs), OnEvent: func() {},
		Random:    fake.Random(rand.New(rand.NewPCG(uint64(w.tabs), 15))),
		CleanName: func(name string) (string, bool) { return strings.TrimSpace(name), true },
		Game:      func() remote.Game { return d.game },
		Save: func(g remote.Game) {
			if g != d.game {
				d.game, d.saves = g, d.saves+1
			}
		},
	}
	d.Start()
	w.Pass(time.Second)
	return d
}

func invited() remote.Game {
	return remote.Game{ID: id, Live: true}.Sit(rules.O)
}

// meet returns two friends who have played some moves of Classic.
func (w *world) meet(moves string) (host, guest *device) {
	host = w.start(remote.New(id, rules.Classic).Rename("Ann"))
	guest = w.start(invited())
	for i, c := range fake.Cells(moves) {
		w.tap([]*device{host, guest}[i%2], c)
	}
	return host, guest
}

func (w *world) do(d *device, next remote.Game) {
	d.game = next
	d.Changed()
	w.Pass(time.Second)
}

func (w *world) tap(d *device, c rules.Cell) { w.do(d, d.game.Play(c)) }

func (w *world) shows(want string, devices ...*device) {
	w.Helper()
	for _, d := range devices {
		m := d.game.Match()
		w.is(strings.TrimSpace(fmt.Sprintf("%v %v %s", m.Game, m.Score(), rules.FormatMoves(m.Round.Moves()))), want)
	}
}

func (w *world) is(got, want any) {
	w.Helper()
	if got != want {
		w.Fatalf("got %v, want %v", got, want)
	}
}

// costs checks how many messages f takes.
func (w *world) costs(want int, f func()) {
	w.Helper()
	before := w.relay.Posts
	f()
	w.is(w.relay.Posts-before, want)
}

var together = Status{Online, Here}

func TestMeetingIsThreeMessagesAMoveIsOneAndAResultOneMore(t *testing.T) {
	w := newWorld(t)
	var host, guest *device
	w.costs(3+9+1, func() { host, guest = w.meet("a1 b1 c1 b2 a2 c2 b3 a3 c3") })
	w.shows("classic {0 0 1} a1b1c1b2a2c2b3a3c3", host, guest)
	w.is([2]Status{host.Status(), guest.Status()}, [2]Status{together, together})
	w.is(guest.game.X.Name, "Ann")
}

func TestASlowHourIsFiveQuestionsAndTheirAnswers(t *testing.T) {
	for _, moves := range []string{"", "a1", "a1 a2 b1 b2 c1"} {
		w := newWorld(t)
		host, guest := w.meet(moves)
		w.costs(10, func() { w.Pass(time.Hour) })
		w.is([2]Status{host.Status(), guest.Status()}, [2]Status{together, together})
	}
}

func TestALostNetworkShowsWithinAsLongAgainAsTheWaitHasLasted(t *testing.T) {
	for _, moves := range []string{"a1", "a1 a2", "a1 a2 b1 b2 c1"} {
		for waited := time.Duration(0); waited < time.Hour; waited += waited/8 + time.Second {
			for gone := range 2 {
				w := newWorld(t)
				host, guest := w.meet(moves)
				devices := []*device{host, guest}
				w.Pass(waited)
				devices[gone].Close()
				limit := waited + 2*time.Minute
				if waited < 50*time.Second {
					limit = 75 * time.Second
				}
				w.Pass(limit)
				w.is(devices[1-gone].Status().Friend, Away)
				w.start(devices[gone].game)
				w.is(devices[1-gone].Status(), together)
			}
		}
	}
}

func TestAFriendWhoLeavesIsAwayUnlessAnotherOfTheirDevicesStays(t *testing.T) {
	w := newWorld(t)
	host, guest := w.meet("a1")
	w.start(invited()).Leave()
	w.Pass(time.Second)
	w.is(host.Status().Friend, Here)
	guest.lose() // A browser ends the stream like this when it leaves the page.
	guest.Leave()
	w.Pass(time.Second)
	w.is(host.Status().Friend, Away)
}

func TestAReplayIsSavedOnceAndShowsNobodyAsHere(t *testing.T) {
	w := newWorld(t)
	host, guest := w.meet("")
	for range 40 {
		for _, c := range fake.Cells("a1 a2 b1 b2 c1") {
			w.tap(host, c)
			w.tap(guest, c)
		}
		w.do(host, host.game.NewRound())
	}
	host.Close()
	guest.Close()
	late := w.start(invited())
	w.is(late.game.Earlier, host.game.Earlier)
	if kept := len(w.relay.Kept); kept <= 240 || late.saves != 1 || late.Status().Friend != Unknown {
		t.Errorf("a replay of %d messages was saved %d times, and left %v", kept, late.saves, late.Status())
	}
	w.Pass(answerWait)
	w.is(late.Status().Friend, Away)
}

func TestANewStreamCostsNoMessageAndMissesNone(t *testing.T) {
	for _, reopen := range []func(*Session){(*Session).Wake, (*Session).broke} {
		w := newWorld(t)
		host, guest := w.meet("a1")
		w.Pass(20 * time.Second)
		w.costs(1, func() {
			host.closeStream() // The stream dies, and the session is not told yet.
			w.tap(guest, 4)
			reopen(host.Session)
			w.Pass(time.Second)
		})
		w.shows("classic {0 0 0} a1b2", host)
		w.is(host.Status(), together)
	}
}

func TestADeviceThatComesBackOnlineWaitsForNoTimer(t *testing.T) {
	w := newWorld(t)
	host, guest := w.meet("a1")
	host.Offline()
	w.is(host.Status().Connection, Unreachable)
	w.tap(guest, 4)
	host.Wake()
	w.Pass(time.Second)
	w.shows("classic {0 0 0} a1b2", host)
	w.is(host.Status(), together)
}

func TestASilentStreamIsReopened(t *testing.T) {
	w := newWorld(t)
	host, guest := w.meet("a1")
	w.relay.Silent = true
	w.tap(guest, 4)
	w.Pass(50 * time.Second)
	w.relay.Silent = false
	w.Pass(10 * time.Second)
	w.shows("classic {0 0 0} a1b2", host)
}

func TestEveryFailureIsTriedAgainAfterTenSecondsAndThenAtDoublingWaits(t *testing.T) {
	for name, tc := range map[string]struct {
		fail  func(*fake.Relay)
		takes time.Duration // takes is how long a try lasts before it has failed.
		want  Connection
	}{
		"a refused message": {func(r *fake.Relay) { r.Refuses = true }, 0, Refused},
		"a refused stream":  {func(r *fake.Relay) { r.Refuses = true; r.Restart() }, 0, Unreachable},
		"no answer":         {func(r *fake.Relay) { r.Down = true }, 0, Unreachable},
		"no echo":           {func(r *fake.Relay) { r.Silent = true }, echoWait, Unreachable},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			host, guest := w.meet("a1 a2")
			guest.Close()
			tc.fail(w.relay)
			w.Pass(100 * time.Millisecond)
			w.tap(host, 1)
			for _, seconds := range []time.Duration{10, 20, 40, 80, 160, 320, 640, 640} {
				before := len(w.relay.Saw)
				w.Pass(tc.takes + (seconds-2)*time.Second)
				w.is(len(w.relay.Saw), before)
				w.is(host.Status().Connection, tc.want)
				w.Pass(2 * time.Second)
				if len(w.relay.Saw) == before {
					t.Fatalf("there was no try after %d s", seconds)
				}
			}
			w.relay.Refuses, w.relay.Down, w.relay.Silent = false, false, false
			w.Pass(2 * lastRetry)
			w.is(host.Status().Connection, Online)
			w.shows("classic {0 0 0} a1a2b1", w.start(guest.game))
		})
	}
}

func TestARefusedDeviceStillHearsAndDoesNotHurry(t *testing.T) {
	w := newWorld(t)
	host, guest := w.meet("a1")
	w.relay.Refuses = true
	w.do(host, host.game.React("wow"))
	w.relay.Refuses = false
	w.costs(1, func() {
		host.Wake()
		w.tap(guest, 4)
	})
	w.shows("classic {0 0 0} a1b2", host)
	w.is(w.relay.Listens, 2)
}
