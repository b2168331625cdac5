//go:build !js

package wasm

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestALeftOutDeclarationPanicsAndLosesItsImports(t *testing.T) {
	got, err := trimFile([]byte(`package app
import ("net/http"; "os"; "strings")
func (h *Handler) ServeHTTP(w http.ResponseWriter, name string) { os.Exit(1) }
func kept() string { return strings.ToLower("http.Get") }`), func(string) {})
	const want = `package app import ( "strings" ) ` +
		`func (h *Handler) ServeHTTP(w leftOutType, name string) { panic(leftOut("Handler.ServeHTTP")) } ` +
		`func kept() string { return strings.ToLower("http.Get") }`
	if flat := strings.Join(strings.Fields(string(got)), " "); err != nil || flat != want {
		t.Errorf("got %s, %v", flat, err)
	}
}

func TestAGoAppThatNoLongerMatchesFailsTheBuild(t *testing.T) {
	for source, want := range map[string]string{
		`package app`: "this version has no Handler.initVersion",
		`package app; import "net/http"; func Fresh() { http.Get("") }`: "net/http is used by a declaration that is not listed",
	} {
		err := trimGoApp(t.TempDir(), fstest.MapFS{"pkg/app/http.go": {Data: []byte(source)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheWasmHoldsNoServerAndNoOtherLanguage(t *testing.T) {
	p, err := Compile(os.DirFS("../../.."), "test")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"Get three in a row.": true, "encoding/json.": true,
		"Tres en raya": false, "net/http.": false, "crypto/aes": false, "regexp/syntax.": false, "--_gold": false,
	} {
		if bytes.Contains(p.Wasm, []byte(text)) != want {
			t.Errorf("%q is in the wasm: %v", text, !want)
		}
	}
}
