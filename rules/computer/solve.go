package computer

import (
	"math"

	"github.com/tictactoe/tictactoe/rules"
)

const (
	// luckHorizon is how many turns of each player luck looks ahead: all of a
	// Classic game.
	luckHorizon = 5
	// pauseEvery is how many positions are visited between two pauses.
	pauseEvery = 128
)

// A solution is the graph of a game's positions, with the value of each.
//
// It is solved backwards from the final positions, so cycles need no special
// care: what is never reached from a win or a loss is a tie. A move limit needs
// none either, as a win in n moves stands exactly when n moves are left.
type solution struct {
	nodes []node  // by [rules.Position.Index]; one that play cannot reach stays zero
	inner []int32 // the nodes that have a move
	edges []int32
}

type node struct {
	first, end int32 // the node's children are edges[first:end]

	// For the player to move. A tie's moves mean nothing.
	result Result
	moves  uint8

	// luck is the chance that perfect play beats random play within the horizon,
	// when the random player is to move here.
	luck float64
}

// valueToEnter is the value of the move that leads to the node.
func (n *node) valueToEnter() Value { return Value{Win + Loss - n.result, int(n.moves) + 1} }

func solve(game rules.Game, pause func()) *solution {
	s := &solution{nodes: make([]node, game.Indexes())}
	s.explore(game.Start(rules.X), pause)
	for moves := 1; s.settle(moves, pause); {
		moves++
	}
	s.weighLuck(pause)
	return s
}

// explore finds every position, and judges the final ones. It goes breadth first,
// so that it meets each long before the game's move limit would end it.
func (s *solution) explore(start rules.Position, pause func()) {
	level, deeper := []rules.Position{start}, []rules.Position(nil)
	s.nodes[start.Index()].result = Tie
	for ; len(level) > 0; level, deeper = deeper, level[:0] {
		for i, p := range level {
			if i%pauseEvery == 0 {
				pause()
			}
			n := &s.nodes[p.Index()]
			n.first = int32(len(s.edges))
			for _, c := range p.Legal() {
				next := after(p, c)
				child := next.Index()
				if unseen := s.nodes[child].result == 0; unseen {
					s.nodes[child].result = resultOf(next)
					deeper = append(deeper, next)
				}
				s.edges = append(s.edges, int32(child))
			}
			n.end = int32(len(s.edges))
			if n.first < n.end {
				s.inner = append(s.inner, int32(p.Index()))
			}
		}
	}
}

// resultOf is a finished game's result for the player to move, and otherwise Tie.
func resultOf(p rules.Position) Result {
	switch p.Outcome().Winner() {
	case p.Turn():
		return Win
	case p.Turn().Other():
		return Loss
	default:
		return Tie
	}
}

// sweep visits every position that has a move.
func (s *solution) sweep(pause func(), visit func(i int, n *node, children []int32)) {
	for visited, i := range s.inner {
		if visited%(16*pauseEvery) == 0 {
			pause()
		}
		n := &s.nodes[i]
		visit(int(i), n, s.edges[n.first:n.end])
	}
}

// settle marks the positions that are won or lost in exactly so many moves,
// given all the shorter ones, and reports whether there were any.
func (s *solution) settle(moves int, pause func()) (found bool) {
	s.sweep(pause, func(_ int, n *node, children []int32) {
		if n.result != Tie {
			return
		}
		best := Loss
		for _, child := range children {
			best = max(best, s.nodes[child].valueToEnter().within(moves).Result)
		}
		if best != Tie {
			n.result, n.moves, found = best, uint8(moves), true
		}
	})
	return found
}

// weighLuck fills in each node's luck, looking one turn further on every pass.
func (s *solution) weighLuck(pause func()) {
	// The same chance as luck, but with the perfect player to move.
	toMove := make([]float64, len(s.nodes))
	for i := range s.nodes {
		if n := &s.nodes[i]; n.first == n.end && n.result == Win {
			toMove[i] = 1
		} else if n.first == n.end && n.result == Loss {
			n.luck = 1
		}
	}
	for range luckHorizon {
		s.sweep(pause, func(i int, _ *node, children []int32) {
			best := math.MinInt
			for _, child := range children {
				c := &s.nodes[child]
				if rank := c.valueToEnter().rank(); rank > best || rank == best && c.luck > toMove[i] {
					best, toMove[i] = rank, c.luck
				}
			}
		})
		s.sweep(pause, func(_ int, n *node, children []int32) {
			sum := 0.0
			for _, child := range children {
				sum += toMove[child]
			}
			n.luck = sum / float64(len(children))
		})
	}
}

// An option is a legal move, with what the solution knows of it.
type option struct {
	cell  rules.Cell
	next  rules.Position
	value Value
	luck  float64
}

func (s *solution) options(p rules.Position) []option {
	var options []option
	for _, c := range p.Legal() {
		next := after(p, c)
		n := &s.nodes[next.Index()]
		value := n.valueToEnter().within(p.Game().MaxMoves() - p.Played())
		options = append(options, option{cell: c, next: next, value: value, luck: n.luck})
	}
	return options
}

// after plays a move that is known to be legal.
func after(p rules.Position, c rules.Cell) rules.Position {
	next, err := p.Play(c)
	if err != nil {
		panic(err)
	}
	return next
}
