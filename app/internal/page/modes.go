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

// A registered mode is a mode's entrance, and the function that draws the mode's own parts if it
// has any.
type registered struct {
	entrance func(*mode.Tab) mode.Entrance
	draw     func(drawer, screen.Part) app.UI // draw returns nil for a part that does not belong to the mode.
}

// modes is the only place that lists the modes. A link is offered to each mode in this order, until
// one opens it.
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
