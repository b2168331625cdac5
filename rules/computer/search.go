package computer

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

const (
	// maxTree limits the search tree to 4 MB. Once the tree is full it stops growing, but the
	// playouts go on.
	maxTree = 1 << 18
	// batch is how many playouts a search makes before it asks its caller whether to go on.
	batch = 32
	// ripe is how many playouts a leaf of the tree must have had before it gets children.
	ripe = 3
	// exploration sets how much the search favours a move that it has seldom tried over one that
	// scores well.
	exploration = 0.5
)

// A branch is a move in the search tree. Its score and proof are those of the
// player who makes the move.
type branch struct {
	visits, score float32
	first         int32 // first is the index of the branch's first child in tree.branches.
	children      uint8
	move          move
	proof         Result // proof is set once the move's result is certain.
}

// A tree is a Monte Carlo search that also proves endings, so that a forced win
// or loss is never averaged away.
type tree struct {
	root     bitboard
	branches []branch // branches never grows past its capacity, so pointers into it stay valid.
	dice     dice
}

func newTree(p rules.Position, capacity int, seed uint64) *tree {
	t := &tree{root: newBitboard(p), branches: make([]branch, 1, capacity), dice: dice(seed | 1)}
	t.expand(&t.branches[0], &t.root)
	return t
}

// search returns the best move that it finds in at most so many playouts.
func search(p rules.Position, playouts int, random *rand.Rand, more func() bool) rules.Cell {
	// Each playout adds at most 81 branches, so a short search needs only a small tree.
	t := newTree(p, min(maxTree, 81*(playouts+2)), random.Uint64())
	for n := 1; n <= playouts && !t.decided(); n++ {
		t.grow()
		if n%batch == 0 && more != nil && !more() {
			break
		}
	}
	return t.best().cell()
}

// decided reports whether more playouts could not change the choice.
func (t *tree) decided() bool { return t.branches[0].proof != 0 || t.branches[0].children == 1 }

func (t *tree) childrenOf(b *branch) []branch { return t.branches[b.first:][:b.children] }

// grow makes one more playout from the root, and adds its result to the tree.
func (t *tree) grow() {
	board := t.root
	t.visit(&t.branches[0], &board)
}

// visit goes down the tree from a branch, whose move is already on the board, and makes one
// playout. It returns the score for the player who made that move.
func (t *tree) visit(b *branch, board *bitboard) (score float32) {
	if b.proof == 0 && b.children == 0 && b.visits >= ripe {
		t.expand(b, board)
	}
	switch {
	case b.proof != 0:
		score = float32(b.proof-Loss) / 2
	case b.children == 0:
		score = 1 - playout(*board, &t.dice)
	default:
		child := t.choose(b)
		board.play(child.move)
		score = 1 - t.visit(child, board)
		if child.proof != 0 {
			t.prove(b)
		}
	}
	b.visits++
	b.score += score
	return score
}

// expand gives a branch its children in random order, if the tree has room.
func (t *tree) expand(b *branch, board *bitboard) {
	var room [81]move
	moves := board.appendMoves(room[:0])
	if len(t.branches)+len(moves) > cap(t.branches) {
		return
	}
	b.first, b.children = int32(len(t.branches)), uint8(len(moves))
	for left := len(moves); left > 0; left-- {
		i := t.dice.below(left)
		t.branches = append(t.branches, newBranch(*board, moves[i]))
		moves[i] = moves[left-1]
	}
	t.prove(b)
}

// newBranch returns the branch for a move. Its result is proved at once if the move ends the game,
// or lets the opponent win with the next move.
func newBranch(board bitboard, m move) branch {
	board.play(m)
	b := branch{move: m}
	switch {
	case board.lost():
		b.proof = Win
	case board.open == 0:
		b.proof = Tie
	case board.deciders(board.turn)&board.open != 0:
		b.proof = Loss
	}
	return b
}

// prove records a branch's result once it is certain: when one reply is proved to win, or when
// every reply is proved.
func (t *tree) prove(b *branch) {
	best, settled := Loss, true
	for _, child := range t.childrenOf(b) {
		best, settled = max(best, child.proof), settled && child.proof != 0
	}
	if best == Win || settled {
		b.proof = Win + Loss - best
	}
}

// choose picks the child to try next, by its upper confidence bound.
func (t *tree) choose(b *branch) *branch {
	var chosen *branch
	best := float32(-1)
	reach := exploration * float32(math.Sqrt(math.Log(float64(b.visits+1))))
	children := t.childrenOf(b)
	for i := range children {
		child := &children[i]
		if child.proof == Loss {
			continue
		}
		if child.visits == 0 {
			return child
		}
		if bound := child.score/child.visits + reach/float32(math.Sqrt(float64(child.visits))); bound > best {
			chosen, best = child, bound
		}
	}
	return chosen
}

// best returns a move that is proved to win, or else the move with the highest total score. If
// every move is proved to lose, it returns the one that took longest to refute.
func (t *tree) best() move {
	var chosen move
	best := float32(math.Inf(-1))
	for _, child := range t.childrenOf(&t.branches[0]) {
		merit := child.score
		switch child.proof {
		case Win:
			return child.move
		case Loss:
			merit = -1 / (1 + child.visits)
		}
		if merit > best {
			chosen, best = child.move, merit
		}
	}
	return chosen
}

// share returns the score that the player of a branch's move can expect, from 0 to 1.
func (b *branch) share() float64 {
	if b.proof != 0 {
		return float64(b.proof-Loss) / 2
	}
	return float64(b.score / max(b.visits, 1))
}

// ranking returns the moves from the best to the worst, and the score that the best can expect.
func (t *tree) ranking() (moves []rules.Cell, share float64) {
	// A proved result counts for more than any score from playouts. If the root is proved to be a
	// tie, every move is proved.
	merit := func(b branch) float64 {
		if b.proof == Win || b.proof == Loss || t.branches[0].proof == Tie {
			return (b.share() - 0.5) * math.MaxFloat32
		}
		return float64(b.score)
	}
	children := slices.Clone(t.childrenOf(&t.branches[0]))
	slices.SortStableFunc(children, func(a, b branch) int { return cmp.Compare(merit(b), merit(a)) })
	for _, child := range children {
		moves = append(moves, child.move.cell())
	}
	return moves, children[0].share()
}
