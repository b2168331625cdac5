//go:build !js

package web

import "strings"

// manifest returns the web app manifest for a language. It has no "id", because even "./" would
// mean the root of an origin that other sites may share. The id then defaults to the start URL, so
// each language installs as a separate app.
func manifest(l language) []byte {
	say, start := l.shell.Say, "./"+strings.TrimSuffix(l.Page, "index.html")
	icon := func(name, sizes, purpose string) map[string]string {
		return map[string]string{"src": "icons/" + name, "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	return marshal(map[string]any{
		"name":             say("site.title"),
		"short_name":       say("site.title"),
		"description":      say("site.description"),
		"lang":             l.Tag,
		"start_url":        start,
		"scope":            "./",
		"display":          "standalone",
		"background_color": lightColour,
		"theme_color":      lightColour,
		"categories":       []string{"games"},
		"shortcuts":        []map[string]string{{"name": say("puzzle.today"), "url": start + "#puzzle=today"}},
		"icons": []map[string]string{
			icon("icon-192.png", "192x192", "any"),
			icon("icon-512.png", "512x512", "any"),
			icon("maskable-512.png", "512x512", "maskable"),
		},
	})
}
