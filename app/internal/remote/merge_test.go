package remote

import (
	"math/rand/v2"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

// act does one random thing that a player can do.
func act(g Game, random *rand.Rand) Game {
	switch legal := g.Match().Position().Legal(); random.IntN(14) {
	case 0:
		return g.GiveUp()
	case 1:
		return g.Choose(rules.Games()[random.IntN(3)])
	case 2:
		return g.Undo()
	case 3:
		return g.Allow()
	case 4:
		return g.Decline()
	case 5:
		return g.React(Reactions()[random.IntN(4)])
	case 6:
		return g.Rename([]string{"", "Bo", "さくら"}[random.IntN(3)])
	default:
		if g.Current.Over() {
			return g.NewRound()
		}
		return g.Play(legal[random.IntN(len(legal))])
	}
}

// history returns every copy of a game that two friends send during random play. Each friend may
// receive any copy at any time.
func history(random *rand.Rand) (sent []Game) {
	var devices [2]Game
	devices[0], devices[1] = meet("")
	for range 80 {
		g := &devices[random.IntN(2)]
		if len(sent) > 0 && random.IntN(3) > 0 {
			*g = g.Merge(sent[max(0, len(sent)-1-random.IntN(4))])
		}
		*g = act(*g, random).Sent()
		sent = append(sent, *g)
	}
	return sent
}

func TestMergeDependsOnNoOrderAndNoRepeats(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 15))
		sent := history(random)
		sent = sent[:1+random.IntN(len(sent))]
		mergeAll := func() Game {
			all := Game{ID: id}
			for _, g := range sent {
				all = all.Merge(g)
			}
			return all
		}
		inOrder := mergeAll()
		sent = append(sent, sent[:len(sent)/2]...)
		random.Shuffle(len(sent), func(i, j int) { sent[i], sent[j] = sent[j], sent[i] })
		if shuffled := mergeAll(); shuffled != inOrder {
			t.Fatalf("seed %d:\nin order %v\nshuffled %v", seed, inOrder, shuffled)
		}
	}
}

func TestACopyFromRoundsAgoRenamesNobody(t *testing.T) {
	x, o := meet("a1 a2 b1 b2 c1")
	visitor := Game{ID: id}.Sit(rules.O).Rename("Zed")
	x, _ = exchange(x, o.NewRound().Play(0).GiveUp().NewRound())
	x = x.Play(0).GiveUp().NewRound() // O has no move in either of the two rounds that are left.
	if name := x.Merge(visitor).O.Name; name != "" || x.Number() != 4 {
		t.Errorf("in round %d, O is called %q", x.Number(), name)
	}
}

func TestPlayInTurnNeverConflicts(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 15))
		var earlier []Game
		x, o := meet("")
		for range 60 {
			x, o = exchange(act(x, random), o)
			x, o = o, x
			for _, g := range earlier {
				if g.Conflicts(x) || x.Conflicts(g) {
					t.Fatalf("seed %d: %v\nconflicts with %v", seed, x, g)
				}
			}
			earlier = append(earlier, x)
		}
	}
}

func TestTwoGamesNeverTouch(t *testing.T) {
	x, _ := meet("")
	other, _ := meet("a1 a2")
	other.ID = id[1:] + "0"
	if x.Merge(other) != x {
		t.Error("they merged")
	}
}

func TestAStaleDeviceOverturnsNoResult(t *testing.T) {
	_, stale := meet("a1 a2 b1 b2 c3") // In this position O could win on c2.
	x, o := meet("a1 a2 b1 b2 c3 a3")
	unconfirmed := x.Play(cell("c1"))
	x, o = exchange(unconfirmed, o)
	won := stale.Play(cell("c2"))
	for _, late := range []Game{won, won.NewRound().Play(0), stale.GiveUp().Choose(rules.Ultimate)} {
		expect(t, "classic {1 0 0} a1a2b1b2c3a3c1", x.Merge(late), o.Merge(late), unconfirmed.Merge(late), late.Merge(x))
	}
}

func TestOfTwoMovesFromOneSeatTheOneThatWasSeenStands(t *testing.T) {
	for _, order := range [][2]string{{"b2", "c3"}, {"c3", "b2"}} {
		x, o := meet("a1")
		first, second := o.Play(cell(order[0])), o.Play(cell(order[1]))
		x = x.Merge(first).Merge(second)
		expect(t, "classic {0 0 0} a1"+order[0], x, first.Merge(second).Merge(x), second.Merge(x))
	}
}
