//go:build !js

package web

import (
	"bytes"
	"html/template"
	"regexp"
	"strings"

	"github.com/tictactoe/tictactoe/app"
)

// The page's own background colours, for the browser's bars and the splash screen.
const (
	lightColour = "#f7f3ec"
	darkColour  = "#14161c"
)

// A document is what the HTML templates are filled with. Styles and scripts are
// inline, so that the first response alone can be played on.
type document struct {
	app.Shell
	Build, Wasm, Runtime string
	WasmSize             int

	Content    template.HTML
	Head, Tail string // scripts
}

func (d document) index() ([]byte, error) {
	body, err := mend(d.Body)
	if err != nil {
		return nil, err
	}
	d.Content = template.HTML(body)
	d.Head = "const CLASSIC = " + d.StandIn + ";\n" + trimmed(asset("head.js")+asset("loader.js"))
	d.Tail = trimmed(asset("standin.js"))
	return d.render("index.html")
}

func (d document) notFound() ([]byte, error) {
	d.Tail = trimmed(asset("404.js"))
	return d.render("404.html")
}

func (d document) render(name string) ([]byte, error) {
	d.CSS = trimmed(d.CSS)
	t, err := template.New(name).Funcs(template.FuncMap{
		// Styles and scripts are this project's own files, and hold no player's text.
		"css":    func(s string) template.CSS { return template.CSS(s) },
		"script": func(s string) template.JS { return template.JS(s) },
		"policy": d.policy,
		"light":  func() string { return lightColour },
		"dark":   func() string { return darkColour },
	}).Parse(asset(name))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, d)
	return out.Bytes(), err
}

// policy goes in a meta tag, since GitHub Pages allows no headers.
func (d document) policy() string {
	scripts := []string{"self", "wasm-unsafe-eval"}
	for _, script := range []string{d.Head, d.Tail} {
		if script != "" {
			scripts = append(scripts, integrity([]byte(script)))
		}
	}
	return "default-src 'self'; script-src '" + strings.Join(scripts, "' '") + "'; style-src '" + integrity([]byte(d.CSS)) +
		"'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'"
}

// trimmed drops from CSS or JavaScript the indentation, and the comments that
// start a line. Gzip does the rest of what a minifier would.
func trimmed(code string) string {
	comment := regexp.MustCompile(`(?m)^\s*(//.*|/\*(?s:.*?)\*/)|/\*\* @type .*?\*/ `)
	var lines []string
	for line := range strings.Lines(comment.ReplaceAllString(code, "")) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
