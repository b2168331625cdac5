package words

import (
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func TestAPuzzleSaysItsGoalAndWhyAMoveIsWrong(t *testing.T) {
	for _, tc := range [][3]string{
		{"moves=b2b1&goal=3", ".0.0.", "X to play and win in 3|Get three in a row.|Moves left: 3"},
		{"first=o&moves=b2b1&goal=3", "a1c3.0.0.", "Yes! Now win in 2|Get three in a row.|Moves left: 2"},
		{"moves=b2b1&goal=3", "b3.0.0.", "The computer is thinking…|Get three in a row.|"},
		{"moves=b2b1&goal=3", "b3a1.1.0.", "Not that one|O answers like this, and you can’t win in time.|"},
		{"moves=b2b1&goal=3", "a1c3c2a2.1.0.", "Not that one|O blocks, and then you can’t win in time.|"},
		{"moves=b2b1&goal=3", "b3a1.3.0.", "Not that one|After this answer, it’s O who can force a win.|"},
		{"moves=b2b1&goal=1", "b3a1.1.0.", "Not that one|That was your last move, and it doesn’t win.|"},
		{"game=ultimate&goal=2", "e5d4.1.0.", "Not that one|O sends you to the highlighted board, and from there you can’t win in time.|"},
		{"moves=b2b1&goal=3", "a1c3a2c2a3.0.0.", "Solved!|That’s three in a row.|"},
		{"moves=a1b1b2c3a3b3&goal=1", "c2c1.2.0.", "Not that one|You could still win, but not fast enough.|"},
		{"moves=a1a2b1b2&goal=1", "c3c2.1.0.", "Not that one|That let O win.|"},
		{"game=misere&moves=b1a1a2c1c2c3&goal=1", "b2.0.0.", "Not that one|Oops, you got three in a row.|"},
		{"moves=b2b1&goal=3", ".0.1.", "X to play and win in 3|It’s one of the yellow ones.|a1 and c1 and a2"},
		{"moves=b2b1&goal=3", ".0.2.", "X to play and win in 3|Take the top left.|top left"},
	} {
		l, _ := link.Parse(tc[0])
		attempt, _ := match.ParseAttempt(tc[1])
		scene := SceneOf(l.WithAttempt(attempt))
		if scene.Match.Task.Hints > 0 {
			scene.View.Hint = computer.Hint{Reason: computer.ForcesWin}
		}
		if s := say.Status(scene); strings.Join([]string{s.Headline, s.Detail, s.Spoken}, "|") != tc[2] {
			t.Errorf("%q: got %+v", tc, s)
		}
	}
}
