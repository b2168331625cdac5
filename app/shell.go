package app

import (
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/page"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// A Shell is the pre-rendered site in one language, which shows before the wasm runs. It is all
// that package web knows about the program. The format of its contents may change between releases.
type Shell struct {
	// Body is the HTML of a first visit.
	Body string

	// CSS is what the first paint needs, and LaterCSS is the rest.
	CSS, LaterCSS string

	// Language is the language's file. It is empty for English, which the wasm contains.
	Language string

	// Say returns one of the language's sentences, such as "site.title".
	Say func(key string, blanks ...string) string

	// ScriptWords holds the text that the scripts in web/static show.
	ScriptWords map[string]string

	// KeyPrefix, followed by the site's path, is the key of the save in localStorage. The page
	// reads settings.theme and settings.language from that JSON before its first paint.
	KeyPrefix string

	// LinkPattern is a regular expression for the fragments that only the wasm can show.
	LinkPattern string
}

// Shells pre-renders the site in each language, English first, from the same components that [Run]
// mounts.
func Shells(version string) []Shell {
	var shells []Shell
	for _, tag := range words.Tags() {
		file := ui.Must(words.File(tag))
		say := ui.Must(words.Parse(file, ui.Intl{}))
		shells = append(shells, Shell{
			Body:        page.HTML(version, say),
			CSS:         page.Stylesheet(),
			LaterCSS:    page.LaterStylesheet(),
			Language:    ui.TextIf(tag != words.EnglishTag, string(file)),
			Say:         say.Say,
			ScriptWords: scriptWords(say),
			KeyPrefix:   save.KeyPrefix,
			LinkPattern: link.Pattern(),
		})
	}
	return shells
}

func scriptWords(say *words.Language) map[string]string {
	var forTwo, alone play.Scene
	alone.Match.Opponent = match.Easy
	all := map[string]string{
		"nameX": say.Name(forTwo, rules.X), "turnX": say.About("turn", forTwo, rules.X),
		"nameO": say.Name(forTwo, rules.O), "turnO": say.About("turn", forTwo, rules.O),
		"you": say.Name(alone, rules.X), "yourTurn": say.About("turn", alone, rules.X),
		"computer": say.Name(alone, rules.O), "free": say.Say("tile.free"),
		"loading": say.Say("site.loading", "percent", "%s"), "loadingGame": say.Say("site.loadingMatch"),
	}
	for _, name := range []string{"title", "computerComing", "retry", "notLoaded", "noWasm", "fromFile", "unsupported", "crashed"} {
		all[name] = say.Say("site." + name)
	}
	return all
}
