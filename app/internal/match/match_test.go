package match

import (
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

// played makes moves for whoever is to move, person or computer.
func played(t *testing.T, m Match, text string) Match {
	t.Helper()
	moves, err := rules.ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range moves {
		if m.ComputersTurn() {
			m = m.Answer(c)
		} else {
			m = m.Play(m.Round.Played(), c)
		}
	}
	return m
}

func undo(m Match) Match { return m.Undo(m.Round.Played()) }

func expect(t *testing.T, m Match, first rules.Mark, moves string, score Score, round int) {
	t.Helper()
	if got := rules.FormatMoves(m.Round.Moves()); m.Round.First() != first || got != moves || m.Score() != score || m.Number() != round {
		t.Errorf("got %v first, %q, %v, round %d; want %v, %q, %v, %d", m.Round.First(), got, m.Score(), m.Number(), first, moves, score, round)
	}
}

var againstExpert = Match{Pairing: Pairing{Opponent: Expert}}

func TestARoundScoresOnceAndUndoTakesItBack(t *testing.T) {
	won := played(t, Match{}, "a1 a1 a2 b1 b2 c1 c2")
	expect(t, won, rules.X, "a1a2b1b2c1", Score{X: 1}, 1)
	expect(t, undo(won), rules.X, "a1a2b1b2", Score{}, 1)
	expect(t, undo(won).Redo().Redo(), rules.X, "a1a2b1b2c1", Score{X: 1}, 1)
	expect(t, won.NewRound(), rules.O, "", Score{X: 1}, 2)
	expect(t, undo(won.NewRound()), rules.O, "", Score{X: 1}, 2)
	expect(t, won.NewRound().Reset(), rules.X, "", Score{}, 1)
}

func TestUndoBringsBackAReplacedRoundWithItsPoint(t *testing.T) {
	won := played(t, Match{}, "a1 a2 b1 b2 c1")
	stray := won.Play(2, rules.CellOf(8))
	expect(t, stray.Redo(), rules.X, "a1a2c3", Score{}, 1)
	for name, m := range map[string]Match{
		"at once":               undo(stray),
		"after more moves":      undo(undo(played(t, stray, "b3"))),
		"after a second stray":  undo(undo(stray.Play(1, rules.CellOf(3)))),
		"after New round":       undo(undo(stray.NewRound())),
		"after undoing past it": undo(played(t, stray.Undo(1), "b3")),
	} {
		t.Run(name, func(t *testing.T) { expect(t, m, rules.X, "a1a2b1b2c1", Score{X: 1}, 1) })
	}

	lost := played(t, againstExpert, "a1 a2 b1 b2 c3 c2")
	expect(t, undo(played(t, lost.Play(4, rules.CellOf(3)), "c1")), rules.X, "a1a2b1b2c3c2", Score{O: 1}, 1)
}

func TestUndoWhileViewingTheStartGoesBackToIt(t *testing.T) {
	m := played(t, Match{}, "a1 a2 b1").Undo(0)
	expect(t, m, rules.X, "", Score{}, 1)
	expect(t, m.Redo().Redo().Redo(), rules.X, "a1a2b1", Score{}, 1)
}

func TestUndoBringsBackAClearedRound(t *testing.T) {
	cleared := played(t, Match{}, "b2 a1").NewRound()
	expect(t, cleared, rules.X, "", Score{}, 1)
	expect(t, undo(cleared.NewRound()), rules.X, "b2a1", Score{}, 1)
	expect(t, undo(undo(played(t, cleared, "c3"))), rules.X, "", Score{}, 1)

	// A cleared round can still be brought back after the computer has opened the next one.
	opened := played(t, played(t, againstExpert.SwapStarter(), "a1 b2 c3").NewRound(), "c1")
	expect(t, undo(opened), rules.O, "a1b2c3", Score{}, 1)
}

func TestUndoAndRedoStopOnThePlayersTurn(t *testing.T) {
	m := played(t, againstExpert, "a1 b2 b1 c1")
	expect(t, undo(m), rules.X, "a1b2", Score{}, 1)
	expect(t, undo(undo(m)).Redo(), rules.X, "a1b2", Score{}, 1)
	expect(t, undo(played(t, m, "a3")), rules.X, "a1b2b1c1", Score{}, 1)
	expect(t, undo(undo(played(t, againstExpert.SwapStarter(), "a1 b2 c3"))), rules.O, "a1", Score{}, 1)
}

func TestNobodyMovesForTheOtherSide(t *testing.T) {
	waiting := played(t, againstExpert, "a1")
	if waiting.Play(1, 4) != waiting || againstExpert.Answer(4) != againstExpert || (Match{}).Answer(4) != (Match{}) {
		t.Error("a move was made out of turn")
	}
}

func TestTheStartChangesHandsOnlyBeforeThePlayerMoves(t *testing.T) {
	expect(t, played(t, againstExpert.SwapStarter(), "a1").SwapStarter(), rules.X, "", Score{}, 1)
	expect(t, played(t, Match{}, "a1").SwapStarter(), rules.X, "a1", Score{}, 1)
}

func TestAnUnscoredMatchNeverScores(t *testing.T) {
	won := played(t, Match{Unscored: true}, "a1 a2 b1 b2 c1")
	expect(t, won, rules.X, "a1a2b1b2c1", Score{}, 1)
	expect(t, won.NewRound(), rules.O, "", Score{}, 1)
	expect(t, undo(won).NewRound(), rules.O, "", Score{}, 1)
}

func TestARoundWithAFriendCanOnlyGoOn(t *testing.T) {
	m := WithFriend(rules.Classic, rules.X).Play(0, 0).Answer(3).Play(2, 1)
	if undo(m) != m || m.NewRound() != m || m.Play(2, 8) != m || m.SwapStarter() != m {
		t.Error("a running round was changed")
	}
	won := m.Answer(4).Play(4, 2)
	if next := won.NewRound(); next.Score() != (Score{X: 1}) || next.NewRound() != next {
		t.Errorf("%+v", next)
	}
}

func TestAScoreStopsWhereItIsStillValid(t *testing.T) {
	if s := (Score{MaxScore, MaxScore, MaxScore}).Plus(rules.XWon).Plus(rules.OWon).Plus(rules.Tie); !s.Valid() {
		t.Errorf("%v", s)
	}
}

func TestARoundThatIsGivenUpIsOverAndScores(t *testing.T) {
	m := played(t, Match{}, "b2 a1")
	m.Round.GaveUp = rules.X
	expect(t, m, rules.X, "b2a1", Score{O: 1}, 1)
	expect(t, m.NewRound(), rules.O, "", Score{O: 1}, 2)
	if m.Play(2, 8) != m {
		t.Error("it was played on")
	}
}

func TestARememberedPositionIsNeverThatOfAnotherRound(t *testing.T) {
	moves := []rules.Cell{4, 0}
	for _, game := range []rules.Game{rules.Classic, rules.Misere} {
		for _, first := range []rules.Mark{rules.X, rules.O} {
			for played := range 3 {
				round, _ := NewRound(game, first, moves[:played], moves[played:])
				want, _ := game.Start(first).Play(moves[:played]...)
				if got, again := round.Position(game), round.Position(game); got != want || again != want {
					t.Errorf("%v, %v first, after %d:\n%v\n%v", game, first, played, got, again)
				}
			}
		}
	}
}
