package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
)

// A Do is the function that receives the actions that buttons send.
type Do func(play.Action)

// EmptyButton returns a button with no content that sends an action. The id becomes its data-do
// attribute, for scripts and styles. The action is also the handler's scope, because go-app keeps
// an element's old handler unless the scope changes.
func (do Do) EmptyButton(id string, action play.Action) app.HTMLButton {
	press := func(app.Context, app.Event) { do(action) }
	return app.Button().Type("button").Class("ttt-button").DataSet("do", id).OnClick(press, app.EventScope(fmt.Sprintf("%T %[1]v", action)))
}

// idOf returns the data-do attribute for the button that sends an action.
func idOf(action play.Action) string {
	if closing, ok := action.(screen.Closing); ok {
		action = closing.Then
	}
	return fmt.Sprint(action)
}

func (do Do) Button(b screen.Button) app.HTMLButton {
	send := do
	if b.ToBoard {
		send = func(a play.Action) {
			do(a)
			focusBoard()
		}
	}
	// An absent button gets aria-disabled and not disabled, because a disabled button loses the
	// focus without any event.
	button := send.EmptyButton(idOf(b.Action), b.Action).
		Attr("aria-disabled", Flag(b.Absent)).
		Attr("aria-description", b.Description).
		Attr("data-primary", Flag(b.Look == screen.Filled)).
		Attr("data-waits", Flag(b.Waits)).
		Attr("data-repeats", Flag(b.Repeats)).
		Attr("data-focus", Flag(b.Focused))
	switch b.Look {
	case screen.IconOnly:
		return button.Class("ttt-tool").Aria("label", b.Label).Title(b.Label).Body(Icon(b.Icon))
	case screen.Tool:
		button.Class("ttt-tool")
	case screen.MenuItem:
		button.Class("item")
	case screen.SwitchOff, screen.SwitchOn:
		button.Class("item", "switch").Aria("pressed", b.Look == screen.SwitchOn)
	}
	if b.Description != "" {
		// The label is set as the button's name, because the stylesheet may show the description,
		// which would then become part of the name.
		button.Aria("label", b.Label)
	}
	return button.Body(When(b.Icon != "", func() app.UI { return Icon(b.Icon) }), Text(b.Label))
}

// Row draws the buttons under the board.
func (do Do) Row(row screen.Row) app.UI {
	buttons := make([]app.UI, len(row))
	for i, b := range row {
		buttons[i] = When(b.Action != nil, func() app.UI { return do.Button(b) })
	}
	return app.Div().Class("ttt-controls").DataSet("places", len(row)).Body(buttons...)
}

// Icon draws an outline as an SVG that screen readers skip.
func Icon(outline screen.Icon) app.UI {
	return app.Raw(`<svg class="ttt-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(outline) + `"/></svg>`)
}
