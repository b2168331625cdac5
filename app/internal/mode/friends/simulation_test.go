package friends

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/rules"
)

var seeds = flag.Uint64("seeds", 60, "how many evenings to simulate")

// An evening simulates two friends who act at random, and whose pages reload and crash. Their relay
// loses, repeats, delays and forgets messages, and fails for both or for one. Their links are opened
// late, twice or never.
type evening struct {
	*testing.T
	seed   uint64
	random *rand.Rand
	world  *sitetest.Browser
	relay  *fake.Relay
	id     string
	live   bool

	tabs  []*tab
	links []string

	seen map[sighting]bool

	// results holds each round's ending, once both seats have seen it.
	results map[int]ending

	// mayFork is true if two pairs of devices may each agree on a different ending, so that one
	// ending must give way. That happens if both seats are shared, or if a seat drops its own
	// ending for that of a shared seat.
	mayFork bool

	// shared lists the seats that have two devices.
	shared []rules.Mark
}

type ending struct {
	game  rules.Game
	round match.Round
}

type sighting struct {
	seat   rules.Mark
	number int
	ending
}

func TestEveryEveningEndsInOneGame(t *testing.T) {
	rounds := 0
	for seed := range *seeds {
		e := &evening{T: t, seed: seed, random: rand.New(rand.NewPCG(seed, 17)), seen: map[sighting]bool{}, results: map[int]ending{}}
		e.begin()
		for range 250 {
			e.step()
			e.look()
			e.checkScreens()
			e.pass(time.Duration(e.random.IntN(1500)) * time.Millisecond)
		}
		e.end()
		rounds += len(e.results)
	}
	t.Logf("%d evenings, with %d finished rounds", *seeds, rounds)
	if rounds < 2*int(*seeds) {
		t.Error("too few rounds were finished to show anything")
	}
}

func pick[T any](e *evening, from []T) T { return from[e.random.IntN(len(from))] }

func (e *evening) begin() {
	e.world, e.live = newBrowser(), e.seed%4 != 0
	e.world.Random = e.random
	host := e.world
	e.relay = host.Relay
	if !e.live {
		host.Relay = nil
	}
	if e.seed%4 == 1 {
		host.Storage.Values[sitetest.Key] = version2(rules.X)
		e.tabs = []*tab{host.Open(e, "live="+oldRoom)}
	} else {
		e.tabs = []*tab{host.Open(e, "")}
		e.tabs[0].Do(invite)
	}
	g := open(e.tabs[0]).game
	e.id = g.ID
	seats := [][]rules.Mark{{}, {}, {rules.O}, {rules.X}, {rules.X, rules.O}}[e.seed/4%5]
	e.shared, e.mayFork = seats, len(seats) == 2
	if g.ID == oldRoom {
		guest := host.Another()
		guest.Storage.Values[sitetest.Key] = version2(rules.O)
		e.tabs = append(e.tabs, guest.Open(e, "live="+oldRoom))
	} else {
		seats = append(seats, rules.O)
	}
	for _, seat := range seats {
		e.tabs = append(e.tabs, host.Another().Open(e, link.ToFriend(g, seat)))
	}
	if e.random.IntN(2) == 0 {
		e.tabs = append(e.tabs, host.Open(e, e.tabs[0].Fragment))
	}
	e.relay.Delays = func() (delays []time.Duration) {
		for range pick(e, []int{0, 1, 1, 1, 1, 1, 2}) {
			delays = append(delays, time.Duration(e.random.IntN(3000))*time.Millisecond)
		}
		return delays
	}
}

func (e *evening) step() {
	i, relay := e.random.IntN(len(e.tabs)), e.relay
	me := e.tabs[i]
	switch n := e.random.IntN(50); {
	case n == 0:
		relay.Restart()
	case n == 1:
		fault := e.random.IntN(9)
		relay.Down, relay.Silent, relay.Refuses = fault == 0, fault == 1, fault == 2
	case n == 2:
		e.tabs[i] = me.Reopened()
	case n == 3:
		me.Crash()
		e.tabs[i] = me.Reopened()
	case n == 4:
		me.Do(screen.Back)
		me.Do(resume(e.id))
	case n == 5:
		me.Hear(mode.Woke)
	case n == 6:
		me.B.CutOff = e.random.IntN(3) == 0
	case n == 7:
		relay.Kept = nil
	case n == 8:
		// The player copies the link from the address bar, which the page cannot notice.
		e.links = append(e.links, me.Fragment)
	case n == 9 && e.random.IntN(3) == 0:
		e.waitAndSee()
	case n < 11 || n < 18 && !e.live:
		e.links = append(e.links, open(me).message().Fragment)
		me.Do(mode.Passed{Message: open(me).message()})
	case len(e.links) > 0 && (n < 20 && e.live || n < 28 && !e.live):
		me.Follow(pick(e, e.links[max(0, len(e.links)-4):]))
	default:
		e.press(me)
	}
}

// waitAndSee lets time pass while nobody acts. A page may believe for a while that a friend who was
// cut off is still there. But the test fails if every page keeps saying to wait, with nothing to
// press, or if in the end a player who is ahead has neither a relay nor a button.
func (e *evening) waitAndSee() {
	for _, me := range e.tabs {
		me.Do(play.CloseReview)
	}
	var stuckFor time.Duration
	for range 40 {
		const tick = 5 * time.Second
		e.pass(tick)
		stuckFor += tick
		if slices.ContainsFunc(e.tabs, canGoOn) {
			stuckFor = 0
		}
		e.is(stuckFor > 75*time.Second, false, "that both wait for each other")
	}
	for _, me := range e.tabs {
		e.is(!e.isJoined(me) && e.isStranded(me), false, "that the player who is ahead, and cut off, cannot send")
	}
}

// isJoined reports whether the relay really carries messages between a player and the friend,
// whatever their pages believe.
func (e *evening) isJoined(me *tab) bool {
	reaches := func(other *tab) bool { return other.Match().Seat != me.Match().Seat && !other.B.CutOff }
	works := e.live && !e.relay.Down && !e.relay.Silent && !e.relay.Refuses
	return works && !me.B.CutOff && slices.ContainsFunc(e.tabs, reaches)
}

// isStranded reports whether a player has a step that no device of the friend has, and the screen
// offers no way to send it.
func (e *evening) isStranded(me *tab) bool {
	g := open(me).game
	isLevel := func(other *tab) bool { return open(other).game.Seat != g.Seat && !g.HasPlayFor(open(other).game) }
	return !slices.ContainsFunc(e.tabs, isLevel) && sendOffer(me) == ""
}

// checkScreens runs after every step. A page that does not say that the friend is here must offer to
// send whatever the friend lacks, and must never just wait.
func (e *evening) checkScreens() {
	for _, me := range e.tabs {
		s := me.Screen()
		if corner, _ := s.Corner.(Connection); corner.Friend != "here" && s.Foot != nil && len(me.Stack) == 1 {
			e.is(canGoOn(me), true, "that a player whose friend is away has something to press")
			e.is(e.isStranded(me), false, "that the player who is ahead cannot send")
		}
	}
}

func (e *evening) press(me *tab) {
	switch game := pick(e, rules.Games()); e.random.IntN(24) {
	case 0:
		me.Do(pick(e, []play.Action{giveUp, giveUp, screen.ChooseGame(game)}))
		if me.Sheet != screen.NoSheet {
			me.Press("Give up")
		}
	case 1:
		me.Do(screen.ChooseGame(game))
		me.Do(screen.CloseSheet)
	case 2, 3:
		me.Do(play.Undo)
	case 4, 5, 6:
		me.Do(allow)
	case 7:
		me.Do(decline)
	case 8:
		me.Do(React(pick(e, remote.Reactions())))
	case 9:
		me.Do(screen.Rename{Name: pick(e, []string{"", "Bo", "さくら"})})
	case 10:
		me.Do(pick(e, []play.Press{play.OpenReview, play.CloseReview}))
	default:
		switch {
		case len(me.Stack) > 1:
			me.Do(screen.Back)
		case me.Match().Over():
			me.Do(play.NewRound)
		default:
			me.Do(play.Tap(pick(e, me.Match().Position().Legal())))
		}
	}
}

func (e *evening) pass(d time.Duration) {
	for range 2 {
		e.world.Clock.Pass(d / 2)
		for _, t := range e.tabs {
			t.HearStorage()
		}
		e.look()
	}
}

// look records each result that both players have seen, and checks that it never changes
// afterwards.
func (e *evening) look() {
	for _, t := range e.tabs {
		g := open(t).game
		for number, r := range map[int]remote.Record{g.Number() - 1: g.Previous, g.Number(): g.Current} {
			if !r.Over() {
				continue
			}
			end := ending{r.Game, r.Round}
			e.seen[sighting{g.Seat, number, end}] = true
			e.mayFork = e.mayFork || slices.Contains(e.shared, g.Seat.Other()) && e.endings(g.Seat, number) > 1
			if !r.Seen && !e.seen[sighting{g.Seat.Other(), number, end}] {
				continue
			}
			if first, has := e.results[number]; has && !e.mayFork {
				e.is(end, first, fmt.Sprint("the result of round ", number))
			}
			e.results[number] = end
		}
	}
}

// endings counts the different ways in which a seat has seen a round end.
func (e *evening) endings(seat rules.Mark, number int) (n int) {
	for s := range e.seen {
		if s.seat == seat && s.number == number {
			n++
		}
	}
	return n
}

// end finishes the evening. The relay works properly again or, if there is none, every link is
// delivered.
func (e *evening) end() {
	relay := e.relay
	relay.Delays, relay.Down, relay.Silent, relay.Refuses = nil, false, false, false
	relay.Restart()
	for _, t := range e.tabs {
		t.B.CutOff = false
	}
	for range 3 {
		for _, from := range e.tabs {
			from.Do(play.CloseReview)
			for _, to := range e.tabs {
				if !e.live {
					to.Follow(sent(from))
				}
			}
		}
		for range 20 {
			e.pass(30 * time.Second)
		}
	}
	posts := relay.Posts
	e.pass(time.Minute)
	e.is(relay.Posts <= posts+len(e.tabs), true, "sending at most a question and its answers, once all is said")

	last := e.tabs[0].Match()
	for _, t := range e.tabs {
		m := t.Match()
		m.Seat = last.Seat
		e.is(m, last, "the match")
		if e.live || len(e.shared) == 0 { // By link, two people in one seat agree on a name only at its next move.
			e.is(names(t), names(e.tabs[0]), "the names")
		}
		e.is(open(t).game.Asking(), open(e.tabs[0]).game.Asking(), "the request")
		t.Hear(mode.Focused)
		e.pass(time.Second)
		e.is(open(t).status() == together, e.live, "being connected")
	}
	var score match.Score
	for _, result := range e.results {
		score = score.Plus(result.round.Outcome(result.game))
	}
	if !e.mayFork {
		e.is(last.Score(), score, "the score")
	}
}

func (e *evening) is(got, want any, what string) {
	if got == want {
		return
	}
	var games strings.Builder
	for _, t := range e.tabs {
		fmt.Fprintf(&games, "\n%v %v %v", open(t).game.Seat, open(t).status(), open(t).game)
	}
	e.Fatalf("seed %d: %s is %v, want %v%s", e.seed, what, got, want, &games)
}

// canGoOn reports whether the screen shows this player a move to make, a new round, or a way to reach
// the friend.
func canGoOn(me *tab) bool {
	return me.Screen().Status.State == me.Match().Seat.String() || me.Offers("New round") || sendOffer(me) != ""
}

const oldRoom = "0123456789abcdef0123456789abcdef"

// version2 is a seat's save of release f234c47, at the start of round 2.
func version2(seat rules.Mark) string {
	return fmt.Sprintf(`{"version":2,"game":"classic","vs":"human","settings":{},"friends":[{"game":"classic","vs":"human","x":1,`+
		`"round":{"first":"o","moves":""},"you":"%v","room":%q,"previous":{"first":"x","moves":%q},"joined":true,"name":%q,"choice":1}]}`,
		seat, oldRoom, won, map[rules.Mark]string{rules.X: "Sam", rules.O: "Ann"}[seat])
}
