//go:build !js

package web

import "strings"

// manifest returns the web app manifest for a language. It has no "id", because even "./" would
// mean the root of an origin that other sites may share. The id then defaults to the start URL, so
// each language installs as a separate app.
func manifest(l language) []byte {
	words := l.shell.Words
	type icon struct {
		Src     string `json:"src"`
		Sizes   string `json:"sizes"`
		Type    string `json:"type"`
		Purpose string `json:"purpose"`
	}
	start := "./" + strings.TrimSuffix(l.Page, "index.html")
	var shortcuts []map[string]string
	if l.shell.ShortcutName != "" {
		shortcuts = append(shortcuts, map[string]string{"name": l.shell.ShortcutName, "url": start + "#" + l.shell.ShortcutFragment})
	}
	return marshal(struct {
		Name        string   `json:"name"`
		ShortName   string   `json:"short_name"`
		Description string   `json:"description"`
		Lang        string   `json:"lang"`
		StartURL    string   `json:"start_url"`
		Scope       string   `json:"scope"`
		Display     string   `json:"display"`
		Background  string   `json:"background_color"`
		Theme       string   `json:"theme_color"`
		Categories  []string `json:"categories"`
		Icons       []icon   `json:"icons"`

		Shortcuts []map[string]string `json:"shortcuts,omitempty"`
	}{
		Name: words.Title, ShortName: words.Title, Description: words.Description, Lang: words.Tag,
		StartURL: start, Shortcuts: shortcuts, Scope: "./", Display: "standalone",
		Background: lightColour, Theme: lightColour,
		Categories: []string{"games"},
		Icons: []icon{
			{"icons/icon-192.png", "192x192", "image/png", "any"},
			{"icons/icon-512.png", "512x512", "image/png", "any"},
			{"icons/maskable-512.png", "512x512", "image/png", "maskable"},
		},
	})
}
