package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/mode/friends"
	"github.com/tictactoe/tictactoe/app/internal/mode/own"
	"github.com/tictactoe/tictactoe/app/internal/mode/puzzles"
	"github.com/tictactoe/tictactoe/app/internal/mode/shared"
	"github.com/tictactoe/tictactoe/app/internal/screen"
)

// A registered mode has its entrance and, if it has parts of its own, what draws them.
type registered struct {
	entrance func(*mode.Tab) mode.Entrance
	draw     func(drawer, screen.Part) app.UI // returns nil for a part that is not the mode's
}

// modes is the one place that lists them. A link goes to the first entrance that opens it.
func modes() []registered {
	return []registered{
		{own.Entrance, nil},
		{shared.Entrance, nil},
		{friends.Entrance, drawFriends},
		{puzzles.Entrance, drawPuzzles},
	}
}

func entrances() (all []func(*mode.Tab) mode.Entrance) {
	for _, m := range modes() {
		all = append(all, m.entrance)
	}
	return all
}
