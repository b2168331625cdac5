package save

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

// A model is a match kept the obvious way: two stacks, and a score that is
// counted up and down as moves come and go.
type model struct {
	pairing      match.Pairing
	first        rules.Mark
	done, undone []rules.Cell
	points       map[rules.Outcome]int
	round        int
	replaced     []model // replaced holds the rounds that Undo can bring back, the newest last.
	after        int     // after is how many moves a replaced round shares with its successor, or -1.
}

func newModel(p match.Pairing) *model {
	return &model{pairing: p, first: rules.X, points: map[rules.Outcome]int{}, round: 1}
}

func (m *model) position() rules.Position {
	p, _ := m.pairing.Game.Start(m.first).Play(m.done...)
	return p
}

func (m *model) computersTurn() bool {
	return m.pairing.Opponent != match.Human && m.position().Turn() == rules.O
}

func (m *model) push(c rules.Cell) {
	m.done = append(slices.Clone(m.done), c)
	m.points[m.position().Outcome()]++
}

func (m *model) pop() {
	m.points[m.position().Outcome()]--
	last := len(m.done) - 1
	m.done, m.undone = m.done[:last], slices.Concat(m.done[last:], m.undone)
}

// peoplesMoves counts how many of the round's first n moves a person makes.
func (m *model) peoplesMoves(n int) int {
	switch {
	case m.pairing.Opponent == match.Human:
		return n
	case m.first == rules.X:
		return (n + 1) / 2
	default:
		return n / 2
	}
}

func (m *model) undo() {
	shared := -1
	if m.peoplesMoves(len(m.done)) > 0 {
		for m.pop(); m.computersTurn(); {
			m.pop()
		}
		shared = len(m.done)
	}
	if last := len(m.replaced) - 1; last >= 0 && m.replaced[last].after == shared {
		rest := m.replaced[:last]
		*m = m.replaced[last]
		m.replaced = rest
	}
}

func (m *model) keepForUndo(after int) {
	kept := *m
	kept.points, kept.after = maps.Clone(m.points), after
	m.replaced = append(slices.Clone(m.replaced[max(len(m.replaced)-3, 0):]), kept)
}

// play makes a person's move after the first n.
func (m *model) play(n int, c rules.Cell) {
	if last := len(m.replaced) - 1; last >= 0 && m.replaced[last].after == -1 {
		m.replaced = nil
	}
	if last := len(m.replaced) - 1; n < len(m.done) {
		m.keepForUndo(n)
	} else if last >= 0 {
		m.replaced[last].after = min(m.replaced[last].after, n)
	}
	for len(m.done) > n {
		m.pop()
	}
	m.push(c)
	m.undone = nil
}

func (m *model) redo() {
	for again := true; again && len(m.undone) > 0; again = m.computersTurn() {
		m.push(m.undone[0])
		m.undone = m.undone[1:]
	}
}

func (m *model) newRound() {
	if m.position().Outcome() != rules.Undecided {
		m.first, m.round, m.replaced = m.first.Other(), m.round+1, nil
	} else if m.peoplesMoves(len(m.done)+len(m.undone)) > 0 {
		m.keepForUndo(-1)
	}
	m.done, m.undone = nil, nil
}

// A run plays at random on the real store and on a model of each pairing.
type run struct {
	storage *fake.Storage
	store   *Store
	models  map[match.Pairing]*model
}

func (r *run) both() (match.Match, *model) {
	m := r.store.Data().Match()
	if r.models[m.Pairing] == nil {
		r.models[m.Pairing] = newModel(m.Pairing)
	}
	return m, r.models[m.Pairing]
}

func (r *run) save(t *rapid.T, s Data) {
	r.store.Save(s)
	if err := r.store.Err(); err != nil {
		t.Fatal(err)
	}
}

func (r *run) change(actual func(match.Match) match.Match, modelled func(*model)) func(*rapid.T) {
	return func(t *rapid.T) {
		m, model := r.both()
		r.save(t, r.store.Data().With(actual(m)))
		modelled(model)
	}
}

func (r *run) moves(t *rapid.T) {
	m, model := r.both()
	for range rapid.IntRange(1, 12).Draw(t, "moves") {
		legal := model.position().Legal()
		if legal == nil {
			break
		}
		c := rapid.SampledFrom(legal).Draw(t, "cell")
		if model.computersTurn() {
			m = m.Answer(c)
			model.push(c)
			model.undone = nil
		} else {
			m = m.Play(len(model.done), c)
			model.play(len(model.done), c)
		}
	}
	r.save(t, r.store.Data().With(m))
}

// branch tries any cell at all, from any position of the round.
func (r *run) branch(t *rapid.T) {
	m, model := r.both()
	n, c := rapid.IntRange(0, len(model.done)).Draw(t, "from"), rules.Cell(rapid.IntRange(0, 12).Draw(t, "cell"))
	r.save(t, r.store.Data().With(m.Play(n, c)))
	then := *model
	then.done = model.done[:n]
	if !then.computersTurn() && slices.Contains(then.position().Legal(), c) {
		model.play(n, c)
	}
}

func (r *run) switchPairing(t *rapid.T) {
	s := r.store.Data()
	s.Pairing.Game = rapid.SampledFrom(rules.Games()).Draw(t, "game")
	s.Pairing.Opponent = rapid.SampledFrom([]match.Opponent{match.Human, match.Expert}).Draw(t, "opponent")
	r.save(t, s)
}

func (r *run) reload(t *rapid.T) {
	before := r.store.Data()
	r.store = NewStore(r.storage, key)
	r.store.Load()
	if r.store.Damage().Found || r.store.Data().Match() != before.Match() {
		t.Fatalf("%+v came back as %+v", before.Match(), r.store.Data().Match())
	}
}

func (r *run) check(t *rapid.T) {
	m, model := r.both()
	score := match.Score{X: model.points[rules.XWon], O: model.points[rules.OWon], Ties: model.points[rules.Tie]}
	if m.Position() != model.position() || m.Score() != score || m.Number() != model.round ||
		!slices.Equal(m.Round.Moves(), model.done) || !slices.Equal(m.Round.Undone(), model.undone) {
		t.Fatalf("the match is %+v with score %v, the model %+v", m, m.Score(), model)
	}
}

func TestLongRunsAgreeWithAModel(t *testing.T) {
	fake.Seed(200)
	rapid.Check(t, func(t *rapid.T) {
		r := &run{storage: fake.NewStorage(), models: map[match.Pairing]*model{}}
		r.store = NewStore(r.storage, key)
		t.Repeat(map[string]func(*rapid.T){
			"":       r.check,
			"moves":  r.moves,
			"branch": r.branch,
			"switch": r.switchPairing,
			"reload": r.reload,
			"undo":   r.change(func(m match.Match) match.Match { return m.Undo(m.Round.Played()) }, (*model).undo),
			"redo":   r.change(match.Match.Redo, (*model).redo),
			"round":  r.change(match.Match.NewRound, (*model).newRound),
		})
	})
}
