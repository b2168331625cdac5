package app

import (
	"encoding/json"

	"github.com/tictactoe/tictactoe/app/internal/page"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/standin"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// Shells pre-renders the site in each language, from the same components that [Run] mounts.
func Shells(version string) []Shell {
	var shells []Shell
	css, answers := page.Stylesheet()+page.LaterStylesheet(), ui.Must(json.Marshal(standin.Answers()))
	for _, tag := range words.Tags() {
		file := ui.Must(words.File(tag))
		say := ui.Must(words.Parse(file, ui.Intl{}))
		shells = append(shells, Shell{
			Body:      page.HTML(version, say),
			CSS:       css,
			LaterCSS:  page.LaterStylesheet(),
			StandIn:   string(ui.Must(json.Marshal(standin.In(say)))),
			Answers:   string(answers),
			Language:  ui.TextIf(tag != words.EnglishTag, string(file)),
			Words:     wordsIn(say),
			KeyPrefix: save.KeyPrefix,

			ShortcutName:     say.Say("puzzle.today"),
			ShortcutFragment: "puzzle=today",
		})
	}
	return shells
}

func wordsIn(say *words.Language) Words {
	return Words{
		Tag: say.Tag(), Name: say.Say("language.name"), Direction: say.Direction(),
		Title: say.Say("site.title"), Description: say.Say("site.description"),
		NoScript: say.Say("site.noScript"), NotFound: say.Say("site.notFound"), BackToGame: say.Say("site.backToGame"),
		Loading:     say.Say("site.loading", "percent", "%s"),
		Unsupported: say.Say("site.unsupported"), NotLoaded: say.Say("site.notLoaded"), Crashed: say.Say("site.crashed"),
		Retry: say.Say("site.retry"), NoWasm: say.Say("site.noWasm"), FromFile: say.Say("site.fromFile"),
	}
}
