//go:build !js

package web

import "github.com/tictactoe/tictactoe/app"

// manifest has no id: even "./" would mean the root of an origin that other sites
// may share, while the default is the start URL.
func manifest(shell app.Shell) []byte {
	type icon struct {
		Src     string `json:"src"`
		Sizes   string `json:"sizes"`
		Type    string `json:"type"`
		Purpose string `json:"purpose"`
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
	}{
		Name: shell.Words.Title, ShortName: shell.Words.Title, Description: shell.Words.Description, Lang: shell.Words.Tag,
		StartURL: "./", Scope: "./", Display: "standalone",
		Background: lightColour, Theme: lightColour,
		Categories: []string{"games"},
		Icons: []icon{
			{"icons/icon-192.png", "192x192", "image/png", "any"},
			{"icons/icon-512.png", "512x512", "image/png", "any"},
			{"icons/maskable-512.png", "512x512", "image/png", "maskable"},
		},
	})
}
