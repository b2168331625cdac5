package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// scoreButtons lies over the scoreboard, and makes a button of each card that can be renamed.
type scoreButtons struct {
	app.Compo
	LabelX, LabelO string // empty for a card that cannot
	Unscored       string // says why there is no score, in place of the round

	rename func(rules.Mark)
}

func (p *page) scoreButtons(scene words.Scene) app.UI {
	say := p.say()
	label := func(m rules.Mark) string {
		return ui.TextIf(p.visit.CanName(m), say.Say("score.rename", "name", say.Name(scene, m)))
	}
	unscored := ui.TextIf(!scene.Match.Traits().Scores, say.Say("score.shared"))
	if p.visit.InTryOut() {
		unscored = say.Say("score.tryOut")
	}
	return &scoreButtons{
		LabelX: label(rules.X), LabelO: label(rules.O), Unscored: unscored,
		rename: func(m rules.Mark) {
			p.dialog = nameXDialog // also for a player who sits at O
			if m == rules.O && p.visit.Table.State().Match.Mine() == rules.Nobody {
				p.dialog = nameODialog
			}
		},
	}
}

func (b *scoreButtons) Render() app.UI {
	over := func(m rules.Mark, label string) app.UI {
		return ui.When(label != "", func() app.UI {
			return ui.Button("rename-"+m.String(), func() { b.rename(m) }).Class("ttt-tool").Aria("label", label).Title(label)
		})
	}
	return app.Div().Class("over-scores").Body(over(rules.X, b.LabelX), paragraph(b.Unscored).Class("note"), over(rules.O, b.LabelO))
}

// A nameForm saves only when it is submitted, so Escape cancels.
type nameForm struct {
	app.Compo
	Words              *words.Language
	Label, Placeholder string

	opened  string // the input keeps this value, because writing to it would disturb the caret
	inSheet bool
	tooLong bool
	clean   func(string) (string, bool)
	save    func(string)
}

// renameForm is for Player 1's name or Player 2's. In a game with a friend, it edits the name that the friend sees.
func (p *page) renameForm(m rules.Mark) []app.UI {
	say, v := p.say(), &p.visit
	nameIn := func(settings *save.Settings) *string {
		if m == rules.X {
			return &settings.NameX
		}
		return &settings.NameO
	}
	f := &nameForm{
		Words: say, Label: say.Say("settings.nameOf", "mark", words.Mark(m)), Placeholder: say.Name(words.Scene{}, m),
		opened: *nameIn(new(v.Saved().Settings)), inSheet: true, clean: v.CleanName,
	}
	rename := func(name string) { v.Configure(func(settings *save.Settings) { *nameIn(settings) = name }) }
	if v.Table.State().Match.Mine() != rules.Nobody {
		f.Label, f.Placeholder = say.Say("settings.yourName"), say.Say("name.you")
	}
	if v.PlaysFriend() {
		f.opened, rename = v.FriendGame().Me().Name, v.Rename
	}
	f.save = func(name string) {
		p.closeDialog()
		rename(name)
	}
	return []app.UI{f}
}

// nameQuestion is no dialog, so that play can start without an answer.
func (p *page) nameQuestion() app.UI {
	say := p.say()
	return &nameForm{Words: say, Label: say.Say("friend.askName"), Placeholder: say.Say("settings.yourName"), clean: p.visit.CleanName, save: p.visit.Rename}
}

// takeTypedName answers that question with what has been typed. On an iPhone a tap on a
// button leaves the focus in the field, which therefore reports no change.
func (p *page) takeTypedName() {
	input := p.JSValue().Call("querySelector", ".ask-name input")
	if !input.Truthy() {
		return
	}
	if name, fits := p.visit.CleanName(input.Get("value").String()); fits && name != "" {
		p.visit.Rename(name)
	}
}

func (f *nameForm) submit(app.Context) {
	name, fits := f.clean(f.JSValue().Call("querySelector", "input").Get("value").String())
	f.tooLong = !fits
	if fits {
		f.save(name)
	}
}

func (f *nameForm) Render() app.UI {
	say := f.Words
	input := app.Elem("input").Attr("value", f.opened).Attr("placeholder", f.Placeholder).Dir("auto").Attr("autofocus", f.inSheet).
		Attr("autocomplete", "off").Attr("enterkeyhint", "done").Aria("invalid", ui.Flag(f.tooLong))
	tooLong := fault(ui.TextIf(f.tooLong, say.Say("settings.nameTooLong", "number", strconv.Itoa(save.MaxName))))
	if f.inSheet {
		return form(f.submit, field(f.Label, input), tooLong, submitButton(say.Say("review.done")))
	}
	input = input.Aria("label", f.Label).OnChange(func(ctx app.Context, _ app.Event) { f.submit(ctx) })
	return form(f.submit, input, tooLong).Class("ask-name")
}
