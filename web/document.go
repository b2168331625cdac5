//go:build !js

package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"html/template"
	"net/url"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"

	"github.com/tictactoe/tictactoe/app"
)

// These repeat the page's background colours, for the browser's bars and the splash screen.
const (
	lightColour = "#f7f3ec"
	darkColour  = "#14161c"
)

// A language is the site in one language. Its exported fields are written into every page as JSON.
type language struct {
	Tag       string `json:"tag"`
	Name      string `json:"name"`
	Direction string `json:"direction"`
	Page      string `json:"page"`
	Manifest  string `json:"manifest"`

	// Pack names the file that turns another language's page into this language's.
	Pack string `json:"pack"`

	// Integrity is that file's hash. It tells the file from an error page, even one that is JSON.
	Integrity string `json:"integrity"`

	shell app.Shell
	pack  pack
}

// A pack holds everything in a page that depends on its language.
type pack struct {
	Body  string            `json:"body,omitempty"`
	Words map[string]string `json:"words"` // Words holds the scripts' text.
	File  string            `json:"file"`  // File is the language's file, for the wasm.
}

func newLanguage(shell app.Shell) (language, error) {
	tag := shell.Say("language.tag")
	l := language{
		Tag: tag, Name: shell.Say("language.name"), Direction: shell.Say("language.direction"),
		Page: tag + ".html", Manifest: tag + ".webmanifest", shell: shell,
	}
	var file bytes.Buffer
	// This fails only for the default language, whose file is empty.
	_ = json.Compact(&file, []byte(shell.Language))
	body, err := mend(shell.Body)
	l.pack = pack{Body: body, Words: shell.ScriptWords, File: file.String()}
	return l, err
}

// asHome returns the language as the site's home page, which changes to the browser's language.
func (l language) asHome() language {
	l.Page, l.Manifest = "index.html", "manifest.webmanifest"
	return l
}

// A document holds the values for the HTML templates. Styles and scripts are inline, so that a
// player can start with nothing but the first response.
type document struct {
	Languages          []language
	Build, Wasm, Relay string
	WasmSize           int
	URL                URL

	Own           language
	CSS, LaterCSS template.CSS
	Body          template.HTML

	// Scripts has three entries: one for the head, one that follows the pre-rendered page, and one
	// for the very end.
	Scripts []template.JS
}

// code holds the styles and scripts of every page. They are safe to write unescaped, because they
// are this project's own files and hold no player's text.
type code struct{ css, laterCSS, head, game, last, notFound, worker string }

func minified(shell app.Shell, runtime []byte) (c code, err error) {
	m := minify.New()
	m.AddFunc("css", css.Minify)
	m.AddFunc("js", js.Minify)
	shrink := func(kind string, parts ...string) string {
		text, minifyErr := m.String(kind, strings.Join(parts, "\n"))
		err = errors.Join(err, minifyErr)
		return text
	}
	c = code{
		css:      shrink("css", shell.CSS),
		laterCSS: shrink("css", shell.LaterCSS),
		head:     shrink("js", assets("head.js", "takeover.js", "language.js", "fault.js", "loader.js")),
		game:     shrink("js", assets("game/double-tap.js", "game/early.js")),
		last:     shrink("js", asset("offline.js"), string(runtime)),
		notFound: shrink("js", asset("404.js")),
		worker:   shrink("js", asset("sw.js")),
	}
	return c, err
}

func assets(names ...string) (text string) {
	for _, name := range names {
		text += asset(name) + "\n"
	}
	return text
}

func (d document) page(l language, c code) ([]byte, error) {
	d.Own, d.Body = l, template.HTML(l.pack.Body)
	d.CSS, d.LaterCSS = template.CSS(c.css), template.CSS(c.laterCSS)
	l.pack.Body = ""
	d.Scripts = []template.JS{
		script(c.head, "KEY_PREFIX", l.shell.KeyPrefix, "LINK_PATTERN", l.shell.LinkPattern, "LANGUAGES", d.Languages),
		script(c.game, "PACK", l.pack),
		script(c.last),
	}
	return d.render("index.html")
}

func (d document) notFound(c code) ([]byte, error) {
	words := map[string][]string{}
	for _, l := range d.Languages {
		words[l.Tag] = []string{l.Direction, l.shell.Say("site.title"), l.shell.Say("site.notFound"), l.shell.Say("site.backToGame")}
	}
	d.Own, d.CSS, d.Relay = d.Languages[0], template.CSS(c.css), ""
	d.Scripts = []template.JS{script(c.notFound, "NOT_FOUND", words)}
	return d.render("404.html")
}

// script puts constant declarations in front of some JavaScript. The constants are given in pairs
// of a name and a value.
func script(code string, constants ...any) template.JS {
	var b strings.Builder
	for i := 0; i < len(constants); i += 2 {
		b.WriteString("const " + constants[i].(string) + "=" + string(marshal(constants[i+1])) + ";")
	}
	return template.JS(b.String() + code)
}

// marshal returns a value as JSON, with "<" escaped so that it is safe inside a script element. It
// panics on an error, which this package's own values never cause.
func marshal(v any) []byte {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return text
}

func (d document) render(name string) ([]byte, error) {
	t, err := template.New(name).Funcs(template.FuncMap{
		"policy":    d.policy,
		"say":       d.Own.shell.Say,
		"address":   d.URL.of,
		"published": func() bool { return d.URL != URL{} },
		"light":     func() string { return lightColour },
		"dark":      func() string { return darkColour },
	}).Parse(asset(name))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, d)
	return out.Bytes(), err
}

// policy returns the Content-Security-Policy. It goes in a meta tag, because GitHub Pages allows no
// custom headers.
func (d document) policy() string {
	scripts, connect := "'self' 'wasm-unsafe-eval'", "'self'"
	for _, script := range d.Scripts {
		scripts += " '" + integrity([]byte(script)) + "'"
	}
	if u, err := url.Parse(d.Relay); err == nil && u.Host != "" {
		connect += " " + u.Scheme + "://" + u.Host
	}
	styles := "'" + integrity([]byte(d.CSS)) + "' '" + integrity([]byte(d.LaterCSS)) + "'"
	return "default-src 'self'; script-src " + scripts + "; connect-src " + connect + "; style-src " + styles +
		"; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'"
}
