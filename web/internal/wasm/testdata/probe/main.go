// Probe prints the results of things that a smaller build could get wrong, so that a test can
// compare two builds.
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"github.com/maxence-charriere/go-app/v10/pkg/errors"
)

type noRender struct{ app.Compo }

func do(f func()) app.EventHandler { return func(app.Context, app.Event) { f() } }

// same compares two handlers as go-app does. Go-app keeps the old handler if it finds them the
// same.
func same(a, b app.EventHandler) bool {
	return reflect.ValueOf(a).Pointer() == reflect.ValueOf(b).Pointer()
}

func main() {
	var c noRender
	var first, second string
	fmt.Println("a helper's handlers are the same:", same(do(runtime.GC), do(runtime.Gosched)))
	fmt.Println("go-app's handlers are the same:", same(c.ValueTo(&first), c.ValueTo(&second)))
	_, renders := app.UI(&c).(app.Composer)
	fmt.Println("a component needs no Render:", renders)
	fmt.Println("elements in the not-found page:", strings.Count(app.HTMLString(app.NotFound), "<"))
	fmt.Println("an error:", errors.New("failed").WithTag("tries", 3))
	defer func() { fmt.Println("recovered:", recover()) }()
	runtime.ReadMemStats(nil)
}
