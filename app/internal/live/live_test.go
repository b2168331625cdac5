package live

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/friend"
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
	game  friend.Game
	saves int
}

func (w *world) start(game friend.Game) *device {
	w.tabs++
	d := &device{game: game}
	d.Session = &Session{
		Relay: w.relay, Clock: w.Clock, Tab: fmt.Sprint(w.tabs), OnEvent: func() {},
		Random:    fake.Random(rand.New(rand.NewPCG(uint64(w.tabs), 15))),
		CleanName: func(name string) (string, bool) { return strings.TrimSpace(name), true },
		Game:      func() friend.Game { return d.game },
		Save: func(g friend.Game) {
			if g != d.game {
				d.game, d.saves = g, d.saves+1
			}
		},
	}
	d.Start()
	w.Pass(time.Second)
	return d
}

func invited() friend.Game {
	return friend.Game{ID: id, Live: true}.Sit(rules.O)
}

// meet returns two friends who have played some moves of Classic.
func (w *world) meet(moves string) (host, guest *device) {
	host = w.start(friend.New(id, rules.Classic, true).Rename("Ann"))
	guest = w.start(invited())
	for i, c := range fake.Cells(moves) {
		w.tap([]*device{host, guest}[i%2], c)
	}
	return host, guest
}

func (w *world) do(d *device, next friend.Game) {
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
	w.is(len(w.relay.Kept) > 240 && late.saves == 1 && late.Status().Friend == Unknown, true)
	w.Pass(answerWait)
	w.is(late.Status().Friend, Away)
}

func TestANewStreamCostsNoMessageAndMissesNone(t *testing.T) {
	w := newWorld(t)
	host, guest := w.meet("a1")
	w.costs(1, func() {
		host.Offline()
		w.is(host.Status().Connection, Unreachable)
		w.tap(guest, 4)
		host.Wake()
		w.Pass(time.Second)
	})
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

func TestADeviceThatCannotHearSaysSoAndSendsLittle(t *testing.T) {
	w := newWorld(t)
	w.relay.Silent = true
	host := w.start(friend.New(id, rules.Classic, true))
	w.Pass(time.Hour)
	w.is(host.Status().Connection, Deaf)
	w.is(w.relay.Posts, 10)
	w.relay.Silent = false
	w.Pass(time.Minute)
	w.is(host.Status().Connection, Online)
}

func TestAFailureIsToldKeepsTheStreamAndIsRetried(t *testing.T) {
	for status, want := range map[int]Connection{0: Unreachable, 503: Rejected} {
		w := newWorld(t)
		host, guest := w.meet("a1 a2")
		guest.Close()
		listens := w.relay.Listens
		w.relay.Status, w.relay.Down = status, status == 0
		w.costs(25, func() {
			w.tap(host, 1)
			w.Pass(10 * time.Minute)
		})
		w.is(host.Status().Connection, want)
		w.is(w.relay.Listens, listens)
		w.relay.Status, w.relay.Down = 0, false
		w.Pass(maxRetry)
		w.is(host.Status().Connection, Online)
	}
}

func TestARefusedRequestIsTriedAgainAfterTenSecondsAndThenAtDoublingWaits(t *testing.T) {
	for _, tc := range []struct {
		code    int
		request func(*world, *device)
		want    Connection
	}{
		{42901, func(w *world, d *device) { w.tap(d, 1) }, Limited},
		{42908, func(w *world, d *device) { w.tap(d, 1) }, Spent},
		// Here the relay refuses the stream.
		{42901, func(w *world, d *device) { d.Wake(); w.tap(d, 1) }, Limited},
	} {
		w := newWorld(t)
		host, guest := w.meet("a1 a2")
		guest.Close()
		before := w.relay.Posts + w.relay.Listens
		w.relay.Status, w.relay.Code = 429, tc.code
		tc.request(w, host)
		for i, wait := range []time.Duration{10, 20, 40, 80} {
			host.Wake()
			w.Pass((wait - 2) * time.Second)
			w.is(w.relay.Posts+w.relay.Listens-before, i+1)
			w.is(host.Status().Connection, tc.want)
			if wait == 80 {
				w.relay.Status = 0
			}
			w.Pass(2 * time.Second)
		}
		w.is(host.game.Refusals, 0)
		w.shows("classic {0 0 0} a1a2b1", w.start(guest.game))
	}
}

func TestAReloadWaitsOutARefusal(t *testing.T) {
	w := newWorld(t)
	host, guest := w.meet("a1 a2")
	guest.Close()
	host.Close()
	before := w.relay.Listens
	host = w.start(host.game.WithRefusals(2))
	w.Pass(15 * time.Second)
	w.is(w.relay.Listens, before)
	w.Pass(10 * time.Second)
	w.is(host.Status().Connection, Online)
}

func TestALostNetworkIsNotBlamedOnAnEarlierRefusal(t *testing.T) {
	w := newWorld(t)
	host, _ := w.meet("a1 a2")
	w.relay.Status = 429
	w.tap(host, 1)
	w.relay.Status, w.relay.Down = 0, true
	w.Pass(10 * time.Minute)
	w.is(host.Status().Connection, Unreachable)
}
