// Each declaration in this file replaces the one with the same name in go-app: see ../trim.go.

package app

import (
	"net/url"
	"reflect"
	"syscall/js"
)

// The site never shows go-app's not-found page or its default Render. Plain text replaces both,
// because their elements would add to the wasm.
type notFound struct{ Compo }

func (*notFound) Render() UI { return Text("Not Found") }

func (*Compo) Render() UI { return Text("This component has no Render.") }

// Go-app does not listen to the window's events, because the site does that itself.
func (*browser) HandleEvents(Context, func(any)) {}

// This version fills in only the path, because url.go has no parser.
func (w *browserWindow) URL() *url.URL {
	return &url.URL{Path: w.Get("location").Get("pathname").String()}
}

// Go-app looks the document up again for every node that it makes, and each lookup is a call into
// JavaScript.
var jsDocument = Window().Get("document")

func (*browserWindow) createTextNode(text string) Value {
	return jsDocument.Call("createTextNode", text)
}

func (*browserWindow) createElement(tag, namespace string) (Value, error) {
	if namespace != "" {
		return jsDocument.Call("createElementNS", namespace, tag), nil
	}
	return jsDocument.Call("createElement", tag), nil
}

// Go copies a string into JavaScript at every call, which takes longer than setting an attribute
// does. The same few names and values come again and again, so the short ones are copied only once.
var jsStrings = map[string]js.Value{}

func syscallJSArgs(args []any) []any {
	const longest, most = 16, 1000
	converted := make([]any, len(args))
	for i, arg := range args {
		text, isText := arg.(string)
		if value, known := jsStrings[text]; isText && known {
			converted[i] = value
			continue
		}
		value := syscalJSValueOf(arg)
		if isText && len(text) <= longest && len(jsStrings) < most {
			jsStrings[text] = value
		}
		converted[i] = value
	}
	return converted
}

// Go-app compares a component's fields by reflection. Where their type allows ==, that is much
// faster, and it counts for Ultimate's 81 tiles. But == panics on an interface that holds a slice.
// So a component of the site must hold an interface directly, and never inside a struct.
func canUpdateValue(old, next reflect.Value) bool {
	if old.Kind() != reflect.Interface && old.Type().Comparable() {
		return old.Interface() != next.Interface()
	}
	return !reflect.DeepEqual(old.Interface(), next.Interface())
}
