package puzzle

import (
	"errors"
	"sync"
	"time"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// PerDay is how many puzzles a date has.
const PerDay = 3

// ErrNumber means that a puzzle's number is not from 0 to PerDay-1.
var ErrNumber = errors.New("the date has no puzzle of that number")

// openers lists the games that take turns as a date's first puzzle. Pick 15 is Classic in disguise,
// so the two share Classic's 42 puzzles, which therefore last for 63 days.
var openers = [...]struct {
	game, stock rules.Game

	// sharers is how many openers use the same stock of puzzles, and nth is this one's place among
	// them.
	sharers, nth int
}{
	{game: rules.Classic, stock: rules.Classic, sharers: 2},
	{game: rules.Misere, stock: rules.Misere, sharers: 1},
	{game: rules.Pick15, stock: rules.Classic, sharers: 2, nth: 1},
}

// turnOf returns the index in openers of the game of a date's first puzzle.
func turnOf(date Date) uint { return uint(date) % uint(len(openers)) }

// week sets how hard the second and third puzzles are on each weekday.
var week = [...]struct {
	vanishing int // vanishing is the number of moves in which the Vanishing puzzle is won.
	ultimate  wish
}{
	time.Monday:    {3, wish{goal: 2, fewest: 4, most: 6}},
	time.Tuesday:   {3, wish{goal: 2, fewest: 7, most: 20}},
	time.Wednesday: {3, wish{goal: 3, fewest: 4, most: 6}},
	time.Thursday:  {3, wish{goal: 3, fewest: 5, most: 9}},
	time.Friday:    {4, wish{goal: 3, fewest: 6, most: 20}},
	time.Saturday:  {4, wish{goal: 4, fewest: 5, most: 20}},
	time.Sunday:    {4, wish{goal: 4, fewest: 6, most: 20}},
}

// Games returns the games of a date's three puzzles, the easiest first. It is quick, because it
// does not make the puzzles.
func Games(date Date) [PerDay]rules.Game {
	return [...]rules.Game{openers[turnOf(date)].game, rules.Vanishing, rules.Ultimate}
}

// A Maker makes the daily puzzles, and caches the work that different dates share. It is safe for
// concurrent use, and its zero value is ready to use.
type Maker struct {
	// Engine, if set, returns a game's engine. Set it to share engines that you keep anyway, because
	// making one is slow.
	Engine func(rules.Game) *computer.Engine

	mutex  sync.Mutex
	stocks map[rules.Game]stock
}

func (m *Maker) engine(game rules.Game) *computer.Engine {
	if m.Engine == nil {
		return computer.New(game, nil)
	}
	return m.Engine(game)
}

// Daily returns one of a date's puzzles, numbered from 0. X is to move, has exactly one right first
// move, and cannot win sooner than the goal.
//
// If more is not nil, Daily calls it often, and returns [computer.ErrStopped] once more returns
// false.
func (m *Maker) Daily(date Date, number int, more func() bool) (Puzzle, error) {
	if !date.HasPuzzles() {
		return Puzzle{}, ErrDate
	}
	if number < 0 || number >= PerDay {
		return Puzzle{}, ErrNumber
	}
	if more == nil {
		more = func() bool { return true }
	}
	d, today, opener := diceFor(date, number), week[date.Time().Weekday()], openers[turnOf(date)]
	p := Puzzle{Game: Games(date)[number], First: rules.X}
	var err error
	switch number {
	case 0:
		p.Goal = 2
		p.Moves, err = m.fromStock(opener.stock, p.Goal, int(date)/len(openers)*opener.sharers+opener.nth, d, more)
	case 1:
		p.Goal = today.vanishing
		p.Moves, err = m.fromStock(p.Game, p.Goal, int(date), d, more)
	case 2:
		p.Goal = today.ultimate.goal
		p.Moves, err = fromPlay(m.engine(p.Game), today.ultimate, d, more)
	}
	if err != nil {
		return Puzzle{}, err
	}
	if len(p.Moves)%2 == 1 {
		p.First = rules.O
	}
	return p, nil
}

// fromStock returns the next of a game's puzzles in a fixed cycle, so that no puzzle comes again
// before all the others have had their turn.
func (m *Maker) fromStock(game rules.Game, goal, count int, d *dice, more func() bool) ([]rules.Cell, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.stocks[game] == nil {
		s, err := takeStock(m.engine(game), game, more)
		if err != nil {
			return nil, err
		}
		if m.stocks == nil {
			m.stocks = map[rules.Game]stock{}
		}
		m.stocks[game] = s
	}
	all := m.stocks[game][goal]
	return turned(all[count%len(all)], d), nil
}
