// Each declaration here takes the place of go-app's own of that name: see ../trim.go.

package app

import (
	"bytes"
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
