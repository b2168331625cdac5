package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Intl is the browser's grammar. What is rendered outside a browser gets none.
type Intl struct{}

// Plural returns the plural form that goes with a number.
func (Intl) Plural(tag string, n int) (form string) {
	form = "other"
	if app.IsClient {
		_ = try(func() { form = intl("PluralRules", tag).Call("select", n).String() }) // a file may have a bad tag
	}
	return form
}

// List joins items as "a, b and c".
func (Intl) List(tag string, items []string) (list string) {
	list = strings.Join(items, ", ")
	if app.IsClient && len(items) > 1 {
		values := make([]any, len(items))
		for i, item := range items {
			values[i] = item
		}
		_ = try(func() { list = intl("ListFormat", tag).Call("format", values).String() })
	}
	return list
}

// Characters counts text as a reader does.
func Characters(text string) int {
	return app.Window().Get("Array").Call("from", intl("Segmenter", "en").Call("segment", text)).Length()
}

func intl(kind, tag string) app.Value { return app.Window().Get("Intl").Get(kind).New(tag) }
