package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
)

// opener returns what opens a dialog. What each one holds is in sheet.go.
func (p *page) opener(d dialog) func() { return func() { p.dialog = d } }

// modalSheet is the dialog as a visit knows it.
type modalSheet struct{ page *page }

func (s modalSheet) IsOpen() bool { return s.page.dialog != noDialog }

func (s modalSheet) Close() { s.page.closeDialog() }

func (s modalSheet) AskToAdd() { s.page.dialog = addDialog }

// showModal follows a render, as go-app's Open is not modal.
func (p *page) showModal() {
	if p.dialog == noDialog {
		return
	}
	if element := p.dialogNode(); !element.Get("open").Truthy() {
		element.Call("showModal")
	}
}

// closeDialog leaves it to the browser to return the focus.
func (p *page) closeDialog() {
	p.dialogNode().Call("close")
	p.dialogClosed()
}

func (p *page) dialogClosed() {
	if p.dialog == addDialog {
		p.visit.EndOffer()
	}
	p.dialog, p.byHand = noDialog, false
}

// answers ends a dialog that asks something. The harmless answer has the focus. The id
// names what is asked about, as that is its handler's scope.
func answers(no string, cancel func(), yesID, yes string, confirm func()) app.UI {
	return app.Div().Class("buttons").Body(
		ui.Button("cancel", cancel).Attr("autofocus", true).Body(ui.Text(no)),
		ui.Button(yesID, confirm).Body(ui.Text(yes)),
	)
}

func (p *page) dialogNode() app.Value { return p.JSValue().Call("querySelector", "dialog") }
