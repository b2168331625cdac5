package visit

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

var seeds = flag.Uint64("seeds", 120, "how many evenings to simulate")

// An evening is two friends who do anything at all, over a relay that does its worst and
// in links that are opened late, twice or never.
type evening struct {
	*testing.T
	seed   uint64
	random *rand.Rand
	world  *browser
	id     string
	live   bool

	tabs  []*tab
	old   *oldPage // O's, until it is reloaded
	links []string

	seen    map[sighting]bool
	results map[int]ending // by round, once both seats have seen it
	// A takeback may cross an answer to that move, and someone must then catch up: if a host
	// changes game unasked, or if one device of a shared seat allows it.
	mayCross bool
	// Two pairs of devices can each agree on a round, and one must give way: if both seats
	// are shared, or if a seat drops its own ending before it knows that the other is.
	mayFork bool
	shared  []rules.Mark // the seats that have two devices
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
	e.world.random = e.random
	host := e.world
	switch {
	case e.seed%4 == 1:
		e.old = beginInOldRelease(host)
		e.tabs = []*tab{host.open(e, e.old.link(rules.X))}
	case e.live:
		e.tabs = []*tab{host.open(e, "")}
		e.tabs[0].PlayLive()
	default:
		e.tabs = []*tab{host.open(e, "")}
		e.tabs[0].PlayByLink()
	}
	g := e.tabs[0].FriendGame()
	e.id = g.ID
	seats := [][]rules.Mark{{}, {}, {rules.O}, {rules.X}, {rules.X, rules.O}}[e.seed/4%5]
	e.shared, e.mayFork = seats, len(seats) == 2
	if e.old == nil {
		seats = append(seats, rules.O)
	}
	for _, seat := range seats {
		e.tabs = append(e.tabs, host.another().open(e, link.Whole(g, seat)))
	}
	if e.random.IntN(2) == 0 {
		e.tabs = append(e.tabs, host.open(e, e.tabs[0].fragment))
	}
	host.relay.Delays = func() (delays []time.Duration) {
		for range pick(e, []int{0, 1, 1, 1, 1, 1, 2}) {
			delays = append(delays, time.Duration(e.random.IntN(3000))*time.Millisecond)
		}
		return delays
	}
}

func (e *evening) step() {
	i, relay := e.random.IntN(len(e.tabs)), e.world.relay
	me := e.tabs[i]
	switch n := e.random.IntN(50); {
	case n == 0:
		relay.Restart()
	case n == 1:
		fault := e.random.IntN(9)
		relay.Down, relay.Silent, relay.Status = fault == 0, fault == 1, map[int]int{2: 429}[fault]
	case n == 2:
		e.tabs[i] = me.reopened()
	case n == 3:
		me.crash()
		e.tabs[i] = me.b.load(&tab{t: e, history: me.history}, "")
	case n == 4:
		me.BackToOwn()
		me.Resume(e.id)
	case n == 5:
		me.Wake()
	case n == 6 && e.old != nil:
		e.old.move(e.random)
	case n == 7 && e.old != nil:
		e.reloadOldPage()
	case n == 8:
		e.links = append(e.links, me.fragment) // copied from the address bar, which no page can notice
	case n == 9 && e.random.IntN(3) == 0:
		e.waitAndSee()
	case n < 11 || n < 18 && !e.live:
		e.links = append(e.links, me.Turn().Fragment)
		me.Passed(me.Turn(), false)
	case len(e.links) > 0 && (n < 20 && e.live || n < 28 && !e.live):
		me.follow(pick(e, e.links[max(0, len(e.links)-4):]))
	default:
		e.press(me)
	}
}

// waitAndSee has nobody touch anything. A message may be on its way or lost for a moment, but
// the two sides may not go on being told to wait, with no way to send.
func (e *evening) waitAndSee() {
	if e.old != nil {
		return
	}
	var stuckFor time.Duration
	for range 60 {
		const tick = 5 * time.Second
		e.pass(tick)
		stuckFor += tick
		if slices.ContainsFunc(e.tabs, (*tab).canGoOn) {
			stuckFor = 0
		}
		e.is(stuckFor > 75*time.Second, false, "that both wait for each other")
	}
}

// canGoOn reports whether it is this player's move, or the page offers a way to reach the friend.
func (t *tab) canGoOn() bool {
	return !t.FriendGame().Match().TheirTurn() || t.Sending() != "" || t.Status().Friend == live.Ahead
}

func (e *evening) press(me *tab) {
	switch game := pick(e, rules.Games()); e.random.IntN(24) {
	case 0:
		me.GiveUp(me.Surrender(pick(e, []rules.Game{game, me.match().Game})))
	case 1:
		e.mayCross = e.mayCross || me.Inviting() && me.match().Begun()
		me.ChooseGame(game)
	case 2, 3:
		me.Undo()
	case 4, 5, 6:
		g := me.FriendGame()
		e.mayCross = e.mayCross || g.Allow() != g && slices.Contains(e.shared, g.Seat)
		me.Allow()
	case 7:
		me.Refuse()
	case 8:
		me.React(pick(e, friend.Reactions()))
	case 9:
		me.Rename(pick(e, []string{"", "Bo", "さくら"}))
	case 10:
		me.ToggleReview()
		if me.FriendGame().Paused() {
			me.GoLive()
		}
	default:
		if me.match().Over() {
			me.Table.NewRound()
		} else {
			me.Table.Play(pick(e, me.match().Position().Legal()))
		}
	}
}

func (e *evening) reloadOldPage() {
	b := e.world.another()
	b.storage.Values[key] = e.old.save(rules.O)
	me := b.open(e, e.old.link(rules.O))
	e.is(me.Damage().Found || me.match().Round != e.old.round, false, "the old page's save opens whole")
	e.tabs, e.old = append(e.tabs, me), nil
}

func (e *evening) pass(d time.Duration) {
	for range 2 {
		e.world.clock.Pass(d / 2)
		for _, t := range e.tabs {
			t.Refresh()
		}
		e.look()
	}
}

// look notes each result that both seats have seen, and that no round ever gets a second.
func (e *evening) look() {
	for _, t := range e.tabs {
		g := t.FriendGame()
		for number, r := range map[int]friend.Round{g.Number() - 1: g.Previous, g.Number(): g.Current} {
			if !r.Over() {
				continue
			}
			end := ending{r.Game, r.Round}
			e.seen[sighting{g.Seat, number, end}] = true
			unaware := slices.Contains(e.shared, g.Seat.Other()) && !g.Friend().Devices.Several()
			e.mayFork = e.mayFork || unaware && e.endings(g.Seat, number) > 1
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

// end lets the relay behave or, without one, has every link passed round.
func (e *evening) end() {
	if e.old != nil {
		e.reloadOldPage()
	}
	relay := e.world.relay
	relay.Delays, relay.Down, relay.Silent, relay.Status = nil, false, false, 0
	relay.Restart()
	for range 3 {
		for _, from := range e.tabs {
			from.CloseReview()
			from.GoLive()
			if e.mayCross && from.Status().Friend == live.Ahead {
				from.CatchUp()
			}
			for _, to := range e.tabs {
				if !e.live {
					to.follow(from.send())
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

	last := e.tabs[0].match()
	for _, t := range e.tabs {
		m := t.match()
		m.Seat = last.Seat
		e.is(m, last, "the match")
		e.is(fmt.Sprint(t.Names()), fmt.Sprint(e.tabs[0].Names()), "the names")
		e.is(t.FriendGame().Asking(), e.tabs[0].FriendGame().Asking(), "the request")
		e.is(t.Status() == together, e.live, "being connected")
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
		fmt.Fprintf(&games, "\n%v %v %v", t.FriendGame().Seat, t.Status(), t.FriendGame())
	}
	e.Fatalf("seed %d: %s is %v, want %v%s", e.seed, what, got, want, &games)
}

// An oldPage is O on release f234c47, in the second round of a game that began there. It
// cannot read today's messages, so it has one move to make until it is reloaded.
type oldPage struct {
	world *browser
	round match.Round
}

const oldRoom, oldFirstRound = "0123456789abcdef0123456789abcdef", "a1a2b1b2c1"

func beginInOldRelease(host *browser) *oldPage {
	p := &oldPage{host, match.StartedBy(rules.O)}
	host.storage.Values[key] = p.save(rules.X)
	p.say(2)
	return p
}

func (*oldPage) link(seat rules.Mark) string { return fmt.Sprintf("live=%s&you=%v", oldRoom, seat) }

func (p *oldPage) move(random *rand.Rand) {
	if p.round.Played() > 0 {
		p.say(3)
		return
	}
	p.round, _ = match.NewRound(rules.Classic, rules.O, []rules.Cell{rules.Cell(random.IntN(9))}, nil)
	p.say(1)
}

func (p *oldPage) say(kind int) {
	p.world.relay.Publish(fmt.Sprintf(`{"tictactoe":1,"kind":%d,"at":1,"from":"o","name":"Sam","joined":true,"friend":"Ann",`+
		`"game":"classic","choice":1,"score":[1,0,0],"previous":%q,"moves":%q}`, kind, oldFirstRound, rules.FormatMoves(p.round.Moves())))
}

func (p *oldPage) save(seat rules.Mark) string {
	return fmt.Sprintf(`{"version":2,"game":"classic","vs":"human","settings":{},"friends":[{"game":"classic","vs":"human","x":1,`+
		`"round":{"first":"o","moves":%q},"you":"%v","room":%q,"previous":{"first":"x","moves":%q},"joined":true,"name":%q,"choice":1}]}`,
		rules.FormatMoves(p.round.Moves()), seat, oldRoom, oldFirstRound, map[rules.Mark]string{rules.X: "Sam", rules.O: "Ann"}[seat])
}
