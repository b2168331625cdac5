package page

import (
	"reflect"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/mode/friends"
	"github.com/tictactoe/tictactoe/app/internal/mode/puzzles"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// A drawer turns the parts of a screen into go-app elements.
type drawer struct {
	say *words.Language
	do  ui.Do
}

// A partView wraps a part of a screen in a component. Go-app renders a component again only if an
// exported field has changed, so it skips a part that is the same as before.
type partView struct {
	app.Compo
	Part  screen.Part
	Words *words.Language
	do    ui.Do
}

// view draws a part as a component of its own, which go-app skips while the part stays the same.
func (d drawer) view(part screen.Part) app.UI {
	return ui.When(part != nil, func() app.UI { return &partView{Part: part, Words: d.say, do: d.do} })
}

// CompoID stops go-app from reusing the elements of one type of part for another type.
func (v *partView) CompoID() string { return reflect.TypeOf(v.Part).String() }

func (v *partView) Render() app.UI { return drawer{v.Words, v.do}.draw(v.Part) }

func (d drawer) all(parts []screen.Part) []app.UI {
	drawn := make([]app.UI, len(parts))
	for i, part := range parts {
		drawn[i] = d.draw(part)
	}
	return drawn
}

// draw returns the elements for a part. Unlike view, it builds them again at every render.
func (d drawer) draw(part screen.Part) app.UI {
	switch part := part.(type) {
	case screen.Title:
		return paragraph(string(part)).Class("title")
	case screen.Heading:
		return app.Elem("h3").Body(ui.Text(string(part)))
	case screen.Text:
		return paragraph(string(part))
	case screen.Strong:
		return app.B().Body(ui.Text(string(part)))
	case screen.Note:
		return paragraph(string(part)).Class("note")
	case screen.Fault:
		return ui.When(part != "", func() app.UI { return paragraph(string(part)).Class("fault").Role("alert") })
	case screen.Button:
		return d.do.Button(part)
	case screen.Row:
		return d.do.Row(part)
	case screen.Group:
		return app.Div().Class(part.Class).Body(d.all(part.Parts)...)
	case screen.GameSelect:
		return d.gameSelect(rules.Game(part))
	case screen.NameForm:
		return &nameForm{Form: part, Words: d.say, do: d.do}
	case screen.Choices:
		return app.Div().Class("choices").Body(d.view(opponents(part)), d.view(cards{part.Game, part.Stars, part.ShowStars}))
	case screen.Review:
		return d.review(part)
	case screen.Chart:
		return d.chart(part)

	case header:
		return d.header(part)
	case renamers:
		return d.renamers(part)
	case notices:
		return d.notices(part)
	case opponents:
		return d.opponents(part)
	case cards:
		return d.cards(part)

	case visit.Logo:
		return app.Div().Class("logo").Body(ui.Badge(rules.X), ui.Badge(rules.O))
	case visit.SiteLink:
		return app.Elem("a").Class("ttt-button", "ttt-tool").Attr("href", string(part)).Attr("target", "_blank").
			Body(ui.Icon(screen.EnlargeIcon), ui.Text(d.say.Say("button.openSite")))
	case visit.Picture:
		return d.picture(rules.Game(part))
	case visit.MagicSquare:
		return d.magicSquare()
	case visit.PasteForm:
		return d.pasteForm(part)
	case visit.LinkCard:
		return d.linkCard(part)
	case visit.EmbedLine:
		return app.Div().Class("embed").
			Body(paragraph(d.say.Say("share.embed")).Class("note"), linkText(string(part)).DataSet("embed", true))
	case visit.LanguageField:
		return d.languageField(part)
	case visit.ThemeField:
		return d.themeField(save.Theme(part))
	case visit.Version:
		return app.P().Class("note", "version").
			Body(ui.Text(d.say.Say("settings.version")), app.Span().Attr("translate", "no").Text(string(part)))

	case friends.Connection:
		return d.connection(part)
	case friends.Foot:
		return d.withFriend(part)
	case friends.Bubble:
		return d.bubbles(part)
	case friends.Summary:
		return d.savedGame(part)

	case puzzles.TodayButton:
		return d.today(part)
	case puzzles.Streak:
		return d.streak(part)
	case puzzles.DateTitle:
		return d.dateTitle(part)
	case puzzles.Strip:
		return d.strip(part)
	case puzzles.Calendar:
		return d.calendar(part)

	default: // The part is nil, because TestEveryPartIsDrawn finds a case above for every type.
		return app.Text("")
	}
}

func paragraph(s string) app.HTMLP { return app.P().Body(ui.Text(s)) }

func (d drawer) iconButton(action play.Action, labelKey string, icon screen.Icon) app.HTMLButton {
	return d.do.Button(screen.Button{Action: action, Label: d.say.Say(labelKey), Icon: icon, Look: screen.IconOnly})
}
