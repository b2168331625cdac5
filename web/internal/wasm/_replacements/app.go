// Each declaration in this file replaces the one with the same name in go-app: see ../trim.go.

package app

import (
	"bytes"
	"strings"
)

// Go-app's engine still has a field of this type, so an empty one must exist. No method of Context
// uses it any more.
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

// The router still mentions this type, but never has such a route, because RouteWithRegexp is
// deleted.
type regexpRoute struct {
	regexp       interface{ MatchString(string) bool }
	newComponent func() Composer
}

// This version escapes five characters itself. The original uses package html, which would add a
// table of 2,000 entities to the wasm.
func (m nodeManager) encodeText(w *bytes.Buffer, depth int, t *text) {
	if t.value == "" {
		return
	}
	m.encodeIndent(w, depth)
	w.WriteString(strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;").Replace(t.value))
}

// A browser never calls this, and the original would link in the code for writing to files.
func serverLog(string, ...any) {}
