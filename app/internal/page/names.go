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
	Shared         string // stands in place of the round

	rename func(rules.Mark)
}

func (p *page) scoreButtons(scene words.Scene) app.UI {
	say := p.say()
	label := func(m rules.Mark) string {
		return ui.TextIf(p.visit.CanName(m), say.Say("score.rename", "name", say.Name(scene, m)))
	}
	shared := ui.TextIf(!scene.Match.Traits().Scores, say.Say("score.shared"))
	if p.visit.InTryOut() {
		shared = say.Say("score.tryOut")
	}
	return &scoreButtons{
		LabelX: label(rules.X), LabelO: label(rules.O), Shared: shared,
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
		return ui.When(label != "", func() app.UI { return ui.IconButton("rename-"+m.String(), label, penIcon, func() { b.rename(m) }) })
	}
	return app.Div().Class("over-scores").Body(over(rules.X, b.LabelX), app.P().Body(ui.Text(b.Shared)), over(rules.O, b.LabelO))
}

// A nameField saves a name as it is typed. Its input keeps the value that it
// opened with, since writing to it would disturb the caret and input methods.
type nameField struct {
	app.Compo
	Label, Placeholder, Fault string

	opened  string
	focused bool
	tooLong bool
	clean   func(string) (string, bool)
	save    func(string)
}

// nameField is for Player 1's name or Player 2's. In a game with a friend it is for one's own there.
func (p *page) nameField(m rules.Mark, focused bool) *nameField {
	say, now := p.say(), p.visit.Table.State().Match
	nameIn := func(settings *save.Settings) *string {
		if m == rules.X {
			return &settings.NameX
		}
		return &settings.NameO
	}
	label, placeholder := say.Say("settings.nameOf", "mark", words.Mark(m)), say.Name(words.Scene{}, m)
	if m == rules.X && now.Mine() != rules.Nobody {
		label, placeholder = say.Say("settings.yourName"), say.Say("name.you")
	}
	f := &nameField{
		Label: label, Placeholder: placeholder, Fault: say.Say("settings.nameTooLong", "number", strconv.Itoa(save.MaxName)),
		opened: *nameIn(new(p.visit.Saved().Settings)), focused: focused, clean: p.visit.CleanName,
		save: func(name string) { p.visit.Configure(func(settings *save.Settings) { *nameIn(settings) = name }) },
	}
	if p.visit.PlaysFriend() {
		f.opened, f.save = p.visit.FriendGame().Me().Name, func(name string) { p.typedName = &name }
	}
	return f
}

// tellName passes on a name for friends, in one message and not one for each key.
func (p *page) tellName() {
	if p.typedName != nil {
		p.visit.Rename(*p.typedName)
		p.typedName = nil
	}
}

// nameQuestion is no dialog, so that play can start without an answer.
func (p *page) nameQuestion() app.UI {
	say, name := p.say(), p.nameField(rules.X, false)
	name.Label, name.Placeholder = say.Say("friend.askName"), say.Say("settings.yourName")
	answer := func(typed string) {
		p.typedName = &typed
		p.tellName()
	}
	submit := func(ctx app.Context, e app.Event) {
		e.PreventDefault()
		if !hasFault(ctx) {
			typed, _ := p.visit.CleanName(ctx.JSSrc().Call("querySelector", "input").Get("value").String())
			answer(typed)
		}
	}
	return app.Elem("form").Class("ask-name").On("submit", submit).Body(
		name,
		app.Button().Type("submit").Class("ttt-button").Body(ui.Text(say.Say("friend.saveName"))),
		ui.Button("skip-name", func() { answer("") }).Body(ui.Text(say.Say("friend.skipName"))),
	)
}

// hasFault reports whether the form that an event came from holds a name that is too long.
func hasFault(ctx app.Context) bool {
	return ctx.JSSrc().Call("querySelector", "[aria-invalid]").Truthy()
}

// onInput puts the old name back for one that is too long, as its start was saved on the way.
func (f *nameField) onInput(ctx app.Context, _ app.Event) {
	name, fits := f.clean(valueOf(ctx))
	f.tooLong = !fits
	if f.tooLong {
		name = f.opened
	}
	f.save(name)
}

func (f *nameField) Render() app.UI {
	input := app.Elem("input").Attr("value", f.opened).Attr("placeholder", f.Placeholder).Dir("auto").Attr("autofocus", f.focused).
		Attr("autocomplete", "off").Attr("enterkeyhint", "done").Aria("invalid", ui.Flag(f.tooLong)).OnInput(f.onInput)
	return app.Div().Body(field(f.Label, input), fault(ui.TextIf(f.tooLong, f.Fault)))
}

func (p *page) renameForm(m rules.Mark) []app.UI {
	done := func(ctx app.Context) {
		if !hasFault(ctx) {
			p.closeDialog()
		}
	}
	return []app.UI{form(p.say().Say("review.done"), done, p.nameField(m, true))}
}
