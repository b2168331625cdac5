//go:build !js

package wasm

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"
)

func TestWhatIsLeftOutTakesItsMethodsAndImportsWithIt(t *testing.T) {
	trimmer := trimmer{names: []string{"Handler", "Context.Exit", "limit"}, found: map[string]bool{}}
	got, err := trimmer.trim([]byte(`package app
import ("net/http"; "os"; "strings")
var limit = os.Getpid()
type Handler struct{ http.Handler }
func (h *Handler) Close() {}
func (Context) Exit() { os.Exit(1) }
func (Context) Kept() string { return strings.ToLower("http.Get") }`))
	const want = `package app import ( "strings" ) func (Context) Kept() string { return strings.ToLower("http.Get") }`
	if flat := strings.Join(strings.Fields(string(got)), " "); err != nil || flat != want {
		t.Errorf("got %s, %v", flat, err)
	}
}

func TestAGoAppThatNoLongerMatchesFailsTheBuild(t *testing.T) {
	for source, want := range map[string]string{
		`package app`: "this version has no http.go",
		`package app; import "net/http"; func Fresh() { http.Get("") }`: "net/http is used by a declaration that is not listed",
	} {
		_, err := trimGoApp(fstest.MapFS{"pkg/app/app.go": {Data: []byte(source)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestUsingWhatIsLeftOutFailsTheBuild(t *testing.T) {
	_, err := Build(".", "./testdata/greedy", "")
	for _, name := range []string{"app.Handler", "app.RouteWithRegexp", "ctx.SetState", "ctx.DeviceID", "ctx.Encrypt", "missing method Render"} {
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("the error does not name %s: %v", name, err)
		}
	}
}

func TestAProgramKeepsItsOwnVersionUnlessGivenOne(t *testing.T) {
	for given, want := range map[string]string{"": "its own version", "a given version": "a given version"} {
		if module, err := Build(".", "./testdata/versioned", given); err != nil || !bytes.Contains(module, []byte(want)) {
			t.Errorf("with %q, the wasm lacks %q (%v)", given, want, err)
		}
	}
}

func TestTheWasmHoldsNoServer(t *testing.T) {
	module, err := Build(".", "./client", "test")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"syscall/js.": true, "net/http.": false, "crypto/aes": false, "regexp/syntax.": false, "encoding/json.Marshal": false, "encoding/json.Unmarshal": false, "ContourIntegral;": false,
	} {
		if bytes.Contains(module, []byte(text)) != want {
			t.Errorf("%q is in the wasm: %v", text, !want)
		}
	}
}
