package site

import (
	"slices"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

var say = words.English(fake.Intl{})

func TestEveryKindOfThingHasItsWords(t *testing.T) {
	var all []string
	for _, sending := range []visit.Sending{visit.Invite, visit.Send, visit.SendLink, visit.SendAgain} {
		all = append(all, say.Say("step."+string(sending)))
	}
	for _, c := range []live.Connection{live.Unreachable, live.Limited, live.Refused, live.Spent, live.Deaf, live.Paused} {
		all = append(all, Trouble(say, c, "host"))
	}
	for _, r := range friend.Reactions() {
		all = append(all, say.Say("reaction."+string(r)))
	}
	for _, purpose := range []visit.Purpose{visit.ShowGame, visit.YourMove, visit.Result, visit.Join, visit.Solve, visit.SolveDay, visit.MoveProgress} {
		if text := Message(say, visit.Message{Purpose: purpose}); !strings.Contains(text, "tic-tac-toe") {
			t.Errorf("%q does not say what its link is", text)
		}
	}
	if slices.Contains(all, "") || strings.Contains(strings.Join(all, ""), words.Missing) {
		t.Errorf("got %q", all)
	}
}

func TestBadLinksNameTheirCause(t *testing.T) {
	for fragment, want := range map[string]string{
		"moves=b2b2":                            "Move 2, b2, is already taken.",
		"moves=b2d1":                            "Move 2, d1, is off the board.",
		"moves=b2z9":                            "Move 2, “z9”, can’t be read.",
		"moves=b%":                              "Move 1, “b%”, can’t be read.",
		"moves=a1a2b1b2c1c2":                    "Move 6, c2, comes after the game is over.",
		"game=ultimate&moves=d4i9":              "Move 2, i9, isn’t in the board that the move before it picked.",
		"game=ultimate&moves=d4c3g7c2g4c1g1b2":  "Move 8, b2, is in a board that’s closed.",
		"game=chess":                            "There’s no game called “chess”.",
		"vs=call this number to claim a prize":  "There’s no opponent called “call this number…”.",
		"first=%ff":                             "The first player must be x or o, not “\ufffd”.",
		"you=me":                                "Your side must be x or o, not “me”.",
		"goal=8":                                "The goal must be from 1 to 7 moves, or to 4 in Ultimate, not “8”.",
		"game=ultimate&goal=5":                  "The goal must be from 1 to 7 moves, or to 4 in Ultimate, not “5”.",
		"moves=a1a2b1b2c1&goal=1":               "That game is over, so there’s nothing to solve.",
		"puzzle=2026-02-30":                     "“2026-02-30” isn’t a date from 2026-01-01 to 2099-12-31.",
		"moves=b2b1&goal=":                      "The link has been cut off or changed.",
		"progress=0000":                         "The link has been cut off or changed.",
		"live=abc":                              "The link has been cut off or changed.",
		"moves=a1&moves=b2":                     "It has two different values for “moves”.",
		"moves=" + strings.Repeat("a1", 50_000): "It has over 4,096 characters.",
	} {
		_, err := link.Parse(fragment)
		if got := LinkFault(say, err); got != want {
			t.Errorf("%.40s: got %q, want %q", fragment, got, want)
		}
	}
	for err, want := range map[error]string{visit.ErrNoWin: "no forced win", computer.ErrUnproved: "more than 200000 positions"} {
		if got := LinkFault(say, err); !strings.Contains(got, want) {
			t.Errorf("%v: got %q", err, got)
		}
	}
}

func TestTheListSaysWithWhomTheScoreAndWhoseTurn(t *testing.T) {
	invited := friend.New(strings.Repeat("a", friend.IDLength), rules.Misere, true)
	sam := invited.Rename("Sam").Play(0).GiveUp().NewRound().Sent().Sit(rules.O, "")
	sam.Live = false
	for game, want := range map[friend.Game]Row{
		invited:            {"You 0 – 0 Friend", "Invite your friend", "Misère, live · 0 moves"},
		sam:                {"You 1 – 0 Sam", "Your turn", "Misère, by link · 0 moves"},
		sam.Play(4):        {"You 1 – 0 Sam", "Send your move", "Misère, by link · 1 move"},
		sam.Play(4).Sent(): {"You 1 – 0 Sam", "Sam’s turn", "Misère, by link · 1 move"},
	} {
		if got := FriendRow(say, game); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAResultHasTheDateTheSquaresAndTheStreak(t *testing.T) {
	result := visit.DayResult{Date: puzzle.FirstDate, Tallies: [...]match.Tally{"s", "xhs", "u"}, Streak: 4}
	const want = "Tic-tac-toe puzzles, 2026-01-01\n🟩 🟥🟨🟩 ✅\n🔥 4 days in a row!"
	if got := Message(say, visit.Message{Purpose: visit.Boast, Result: result}); got != want {
		t.Errorf("got %q", got)
	}
}
