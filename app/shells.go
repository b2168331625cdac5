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

// Shells pre-renders the site in each language, from the same components that [Run] mounts.
func Shells(version string) []Shell {
	var shells []Shell
	css := page.Stylesheet() + page.LaterStylesheet()
	for _, tag := range words.Tags() {
		file := ui.Must(words.File(tag))
		say := ui.Must(words.Parse(file, ui.Intl{}))
		shells = append(shells, Shell{
			Body:        page.HTML(version, say),
			CSS:         css,
			LaterCSS:    page.LaterStylesheet(),
			EarlyWords:  earlyWordsIn(say),
			Language:    ui.TextIf(tag != words.EnglishTag, string(file)),
			Words:       wordsIn(say),
			KeyPrefix:   save.KeyPrefix,
			LinkPattern: link.Pattern(),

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

func earlyWordsIn(say *words.Language) map[string]string {
	forTwo, alone := play.Scene{}, play.Scene{}
	alone.Match.Opponent = match.Easy
	return map[string]string{
		"nameX": say.Name(forTwo, rules.X), "turnX": say.About("turn", forTwo, rules.X),
		"nameO": say.Name(forTwo, rules.O), "turnO": say.About("turn", forTwo, rules.O),
		"you": say.Name(alone, rules.X), "yourTurn": say.About("turn", alone, rules.X),
		"computer": say.Name(alone, rules.O), "computerComing": say.Say("site.computerComing"),
		"free": say.Say("tile.free"), "loadingGame": say.Say("site.loadingMatch"),
	}
}
