// Each declaration here takes the place of go-app's own of that name: see ../trim.go.

package app

import (
	"bytes"
	"net/url"
	"strings"
)

// The engine holds a store of states, but no method of Context leads there any more.
type stateManager struct {
	Observe func(Context, string, any) Observer
	Get     func(Context, string, any)
	Set     func(Context, string, any) State
	Delete  func(Context, string)
}

type (
	Observer struct{}
	State    struct{}
)

func (stateManager) Cleanup()                              {}
func (stateManager) CleanupExpiredPersistedStates(Context) {}

// Without RouteWithRegexp there is never one of these.
type regexpRoute struct {
	regexp       interface{ MatchString(string) bool }
	newComponent func() Composer
}

// Package html would bring its table of 2,000 entities, only to have five characters escaped.
func (m nodeManager) encodeText(w *bytes.Buffer, depth int, t *text) {
	if t.value == "" {
		return
	}
	m.encodeIndent(w, depth)
	w.WriteString(strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;").Replace(t.value))
}

// A browser never calls this, and the original would link in writing to files.
func serverLog(string, ...any) {}

// The browser reads the list, so that encoding/json need not be linked for it.
func (*engineX) internalURL(address *url.URL) bool {
	list := Getenv("GOAPP_INTERNAL_URLS")
	if list == "" {
		return false
	}
	prefixes := Window().Get("JSON").Call("parse", list)
	for i := 0; prefixes.Truthy() && i < prefixes.Length(); i++ {
		if strings.HasPrefix(address.String(), prefixes.Index(i).String()) {
			return true
		}
	}
	return false
}
