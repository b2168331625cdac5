package computer

import (
	"math"

	"github.com/tictactoe/tictactoe/rules"
)

const (
	// luckHorizon is how many turns of each player are looked at to work out a node's luck. Five
	// turns cover a whole game of Classic.
	luckHorizon = 5
	// pauseEvery is how many positions the solver visits before it lets its caller run other work.
	pauseEvery = 128
)

// A solution is the graph of all a game's positions, with the value of each.
//
// The solver works backwards from the final positions. A position that it never reaches from a win
// or a loss is a tie, so Vanishing's cycles need no special care. Nor does its move limit, because
// a win in n moves holds as long as at least n moves are left.
type solution struct {
	nodes []node  // nodes is indexed by [rules.Position.Index]. A node that play cannot reach stays zero.
	inner []int32 // inner lists the nodes in which the game is not over.
	edges []int32
}

type node struct {
	first, end int32 // The node's children are edges[first:end].

	// result and moves say how best play ends for the player to move, and after how many moves. In
	// a tie, moves is meaningless.
	result Result
	moves  uint8

	// luck is the chance that a perfect player beats a random player within luckHorizon turns, if
	// the random player is to move here. Expert uses it to choose among equally good moves.
	luck float64
}

// valueToEnter returns the value of a move that leads to the node, for the player who makes it.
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

// explore finds every position, and judges the final ones. It goes breadth first, so that it meets
// each position long before Vanishing's move limit would end the game.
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

// resultOf returns the result of a finished game for the player to move. For an unfinished game it
// returns Tie.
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

// settle marks the positions that are won or lost in exactly the given number of moves, and reports
// whether there were any. All shorter wins and losses must be marked already.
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
	// toMove is each node's chance that the perfect player wins, if the perfect player is to move
	// there.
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

// An option is a legal move, with the position that it leads to and its value.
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
