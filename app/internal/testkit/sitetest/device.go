package sitetest

import (
	"context"
	"time"
	"unicode/utf8"

	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// An Entry is a place in a tab's history.
type Entry struct{ Fragment, state string }

// A History is a fake tab's current entry, and the earlier entries that Back leads to.
type History struct {
	Entry
	Earlier   []Entry
	goingBack bool
}

func (h *History) Current() (fragment, state string) { return h.Fragment, h.state }

func (h *History) Replace(fragment, state string) { h.Entry = Entry{fragment, state} }

func (h *History) Push() { h.Earlier = append(h.Earlier, h.Entry) }

func (h *History) Back() { h.goingBack = true }

func (t *Tab) device() visit.Window {
	b, port := t.B, port{t}
	device := visit.Window{
		Device: mode.Device{
			Storage: port, Key: Key, Lock: port, Clock: port,
			Thinker:    fake.Thinker{Clock: port, OnPuzzle: func() { b.PuzzleWork++ }, OnMove: func(r computer.Rung) { b.LastRung = r }},
			LinkTo:     func(fragment string) string { return "#" + fragment },
			Random:     fake.Random(b.Random),
			Hidden:     func() bool { return b.InBackground },
			Characters: utf8.RuneCountInString,
			Chime:      func(pitches ...float64) { t.Tones += len(pitches) },
			Today:      func() puzzle.Date { return b.Today },
		},
		History: &t.History, Intl: fake.Intl{},
		LinkIn: func(tag, fragment string) string { return "https://example.org/play/" + tag + ".html#" + fragment },
		Share: func(_, text, url string, passed func(bool), _ func()) {
			t.Shared = text + url
			passed(true)
		},
		Languages: func() []words.Named { return []words.Named{{Tag: "en", Name: "English"}} },
		LoadLanguage: func(tag string, done func([]byte, bool)) {
			file, _ := words.File(tag) // A tag that has no file acts as a failed download.
			if b.Offline {
				file = nil
			}
			port.After(context.Background(), time.Second/2, func() { done(file, false) })
		},
		PersistStorage: func() { b.Persisted = true },
		CanInstall:     func() bool { return true },
		Install:        func() bool { return false },
	}
	if b.Relay != nil {
		device.Relay, device.RelayHost = port, "ntfy.example"
	}
	if b.Framed {
		return device.InFrame()
	}
	return device
}

// A port connects a tab to its browser's fakes. As on the real page, every callback goes through
// Visit.Apply.
type port struct{ tab *Tab }

func (p port) finish(f func()) {
	if !p.tab.crashed {
		p.tab.Apply(f)
	}
}

func (p port) Get(key string) (string, error) { return p.tab.B.Storage.Get(key) }

func (p port) Set(key, value string) error {
	return p.write(func() error { return p.tab.B.Storage.Set(key, value) })
}

func (p port) Remove(key string) error {
	return p.write(func() error { return p.tab.B.Storage.Remove(key) })
}

func (p port) write(f func() error) error {
	if p.tab.crashed {
		return nil
	}
	p.tab.B.writes++
	return f()
}

func (p port) Now() time.Time { return p.tab.B.Clock.Now() }

func (p port) After(ctx context.Context, d time.Duration, f func()) {
	p.tab.B.Clock.After(ctx, d, func() { p.finish(f) })
}

func (p port) Request(ctx context.Context, steal bool, report func(bool)) {
	p.tab.B.Lock.Request(ctx, steal, func(hasLock bool) { p.finish(func() { report(hasLock) }) })
}

func (p port) Listen(ctx context.Context, room string, opened func(), heard func(string), ended func()) {
	if p.tab.B.CutOff {
		p.After(ctx, time.Second, ended)
		return
	}
	hear := func(text string) {
		if !p.tab.B.CutOff {
			p.finish(func() { heard(text) })
		}
	}
	p.tab.B.Relay.Listen(ctx, room, func() { p.finish(opened) }, hear, func() { p.finish(ended) })
}

func (p port) Send(ctx context.Context, room, text string, failed func(refused bool)) {
	if p.tab.B.CutOff {
		p.After(ctx, time.Second, func() { failed(false) })
		return
	}
	p.tab.B.Relay.Send(ctx, room, text, func(refused bool) { p.finish(func() { failed(refused) }) })
}

func (p port) SendLast(room, text string) {
	if !p.tab.crashed && !p.tab.B.CutOff {
		p.tab.B.Relay.SendLast(room, text)
	}
}
