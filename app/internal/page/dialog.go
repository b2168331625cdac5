package page

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// opener returns what opens a dialog. What each one holds is in sheet.go.
func (p *page) opener(d dialog) func() { return func() { p.dialog = d } }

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
	p.dialog = noDialog
}

func (p *page) dialogNode() app.Value { return p.JSValue().Call("querySelector", "dialog") }
