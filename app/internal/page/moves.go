package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// moveList is the review's moves, between the buttons that step through them. While the
// board shows a forced win, its moves take the place of the round's later ones.
type moveList struct {
	app.Compo
	Words *words.Language

	Moves []listedMove // from the start, which is no move
	Shown int

	followed      int // 1 more than the move that was last scrolled to
	view, viewWin func(move int)
	step          func(by int)
}

type listedMove struct {
	mark            rules.Mark
	cell, label     string
	mistake         string // what it did, if it is one
	deciding, ofWin bool
}

func (p *page) moveList(scene words.Scene) app.UI {
	say, t, round := p.say(), &p.visit.Table, scene.Match.Round
	cells := round.Moves()
	if scene.ShowsForcedWin() {
		cells = scene.View.ForcedWin.AllMoves()
	}
	deciding, _ := scene.Review.Deciding()
	moves := []listedMove{{}}
	for i, c := range cells {
		number := i + 1
		move := listedMove{mark: round.Mover(i), cell: words.Cell(scene.Match.Game, c), ofWin: scene.ShowsForcedWin() && number > scene.Shown()}
		move.label = say.Say("review.move", "number", strconv.Itoa(number), "name", say.Name(scene, move.mark), "cell", move.cell)
		if mistake, found := scene.Review.Mistake(number); found && !move.ofWin {
			move.mistake, move.deciding = say.Mistake(scene, mistake), number == deciding.Move
		}
		moves = append(moves, move)
	}
	return &moveList{Words: say, Moves: moves, Shown: scene.OnBoard().Played(), view: t.ViewMove, viewWin: t.ViewForcedWin, step: t.Step}
}

// OnMount takes the focus, as the review replaces the button that opened it.
func (l *moveList) OnMount(ctx app.Context) {
	ctx.Defer(func(ctx app.Context) {
		ui.FocusFirst(browser.Document(), ".review")
		l.follow(ctx)
	})
}

func (l *moveList) OnUpdate(ctx app.Context) { ctx.Defer(l.follow) }

// follow scrolls the list to the move shown. ScrollIntoView would scroll the page as well.
func (l *moveList) follow(app.Context) {
	list := l.JSValue().Call("querySelector", "ol")
	item := list.Get("children").Index(l.Shown)
	if l.followed == l.Shown+1 || !item.Truthy() {
		return
	}
	l.followed = l.Shown + 1
	box, frame := item.Call("getBoundingClientRect"), list.Call("getBoundingClientRect")
	offCentre := func(start, end string) float64 {
		return (box.Get(start).Float() + box.Get(end).Float() - frame.Get(start).Float() - frame.Get(end).Float()) / 2
	}
	list.Call("scrollBy", offCentre("left", "right"), offCentre("top", "bottom"))
}

// choose leaves the list as it is, under the finger.
func (l *moveList) choose(n int) {
	l.followed = n + 1
	if n < len(l.Moves) && l.Moves[n].ofWin {
		l.viewWin(n)
	} else {
		l.view(n)
	}
}

func (l *moveList) Render() app.UI {
	say := l.Words
	stepper := func(id, outline string, by int, ok bool) app.UI {
		return ui.Usable(ui.IconButton(id, say.Say("review."+id), outline, func() { l.step(by) }), ok).DataSet("repeats", true)
	}
	items := make([]app.UI, len(l.Moves))
	for n, move := range l.Moves {
		button := ui.Button("move", func() { l.choose(n) }).Class("ttt-tool").DataSet("move", n).Aria("current", ui.Flag(n == l.Shown)).
			Aria("label", move.label).Aria("description", move.mistake).
			DataSet("mistake", ui.Flag(move.mistake != "")).DataSet("deciding", ui.Flag(move.deciding)).DataSet("line", ui.Flag(move.ofWin))
		if n == 0 {
			button.Body(ui.Text(say.Say("review.start")))
		} else {
			button.Body(ui.Badge(move.mark), app.Span().Attr("translate", "no").Text(move.cell))
		}
		items[n] = app.Elem("li").Body(button)
	}
	return app.Div().Class("moves").Body(
		stepper("previous", previousIcon, -1, l.Shown > 0),
		app.Elem("ol").Aria("label", say.Say("review.moves")).Body(items...),
		stepper("next", nextIcon, +1, l.Shown < len(l.Moves)-1),
	)
}
