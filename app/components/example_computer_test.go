package components_test

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A solo keeps its own position, and has the computer play O.
type solo struct {
	app.Compo
	position rules.Position
	engine   *computer.Engine
	ctx      app.Context
}

func (s *solo) Render() app.UI {
	return app.Main().Body(
		&components.Status{Position: s.position, ComputerPlays: rules.O},
		&components.Board{Position: s.position, OnPlay: s.onPlay, Waiting: s.position.Mover() == rules.O},
	)
}

func (s *solo) onPlay(_ app.Context, c rules.Cell) {
	if next, err := s.position.Play(c); err == nil && s.position.Mover() == rules.X {
		s.position = next
		s.answer()
	}
}

// A handler's context will not do, because go-app drops a Dispatch once that element has gone.
func (s *solo) OnMount(ctx app.Context) { s.ctx = ctx }

func (s *solo) answer() {
	asked, began, woke := s.position, time.Now(), time.Now()
	more := func() bool {
		if time.Since(woke) > 8*time.Millisecond {
			time.Sleep(time.Millisecond) // The browser draws only while Go sleeps.
			woke = time.Now()
		}
		return time.Since(began) < time.Second
	}
	s.ctx.Async(func() {
		c, err := s.engine.Move(asked, computer.Expert, rand.New(rand.NewPCG(rand.Uint64(), 0)), more)
		s.ctx.Dispatch(func(app.Context) {
			if err == nil && s.position == asked { // A new round may have begun.
				s.position, _ = asked.Play(c)
			}
		})
	})
}

// This example runs outside a browser, where go-app calls OnPreRender in place of OnMount.
func (s *solo) OnPreRender(ctx app.Context) { s.ctx = ctx }

func ExampleBoard_computer() {
	s, page := &solo{engine: computer.New(rules.Classic, nil)}, app.NewTestEngine()
	if err := page.Load(s); err != nil {
		panic(err)
	}
	page.ConsumeAll()
	s.onPlay(app.Context{}, rules.CellAt(0, 0))
	page.ConsumeAll()

	fmt.Println(s.position)
	// Output:
	// x..
	// .o.
	// ...
}
