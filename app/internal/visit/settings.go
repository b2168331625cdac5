package visit

import (
	"cmp"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

type (
	// ChooseTheme is the player's choice of light, dark or system colours.
	ChooseTheme save.Theme
	// ChooseLanguage is the tag of the language that the player chose.
	ChooseLanguage string
)

func (ChooseTheme) IsAction()    {}
func (ChooseLanguage) IsAction() {}

// These actions flip a switch in the menu or the settings. The action [screen.Outcomes] is one too.
const (
	numbersSwitch  play.Press = "numbers"
	squareSwitch   play.Press = "square"
	soundSwitch    play.Press = "sound"
	autoNextSwitch play.Press = "auto-next"
	keysSwitch     play.Press = "keys"
)

// ReloadInLanguage reloads into the host's newer build, in a language that this older build could
// no longer fetch.
const ReloadInLanguage play.Press = "reload-language"

type (
	// A LanguageField is the list "Language", with the reason if the last choice failed to load.
	LanguageField struct {
		Languages []words.Named
		Selected  string
		Fault     screen.Fault
		Outdated  bool // Outdated is true if the page must be reloaded to get that language.
	}
	// A ThemeField is the choice between light, dark and system colours.
	ThemeField save.Theme
	Version    string
)

func (LanguageField) IsPart() {}
func (ThemeField) IsPart()    {}
func (Version) IsPart()       {}

// A languageRequest is a language that is being fetched, or that failed to load. The zero value is
// no request.
type languageRequest struct {
	tag              string
	failed, outdated bool
}

// flipSwitch turns a setting on or off. It ignores a press that is not one of the switches.
func (v *Visit) flipSwitch(p play.Press) {
	settings := v.Saved().Settings
	setting := map[play.Press]*bool{
		screen.Outcomes: &settings.ShowOutcomes,
		numbersSwitch:   &settings.ShowNumbers,
		squareSwitch:    &settings.ShowSquare,
		soundSwitch:     &settings.Sound,
		autoNextSwitch:  &settings.AutoNext,
		keysSwitch:      &settings.KeysOnBoard,
	}[p]
	if setting == nil {
		return
	}
	*setting = !*setting
	v.Configure(func(s *save.Settings) { *s = settings })
	if p == soundSwitch {
		v.Sound(v.Top().State().Tune())
	}
}

// describeSettings fills in the settings sheet. Any settings of the open mode come after the common
// ones.
func (v *Visit) describeSettings(s *screen.Screen) {
	say, settings := v.Words, v.Saved().Settings
	language := LanguageField{Languages: v.window.Languages(), Selected: say.Tag(), Outdated: v.request.outdated}
	switch {
	case v.request.outdated:
		language.Fault = screen.Fault(say.Say("settings.languageOutdated"))
	case v.request.failed:
		language.Fault = screen.Fault(say.Say("settings.languageFailed"))
	case v.request.tag != "":
		language.Selected = v.request.tag
	}
	common := []screen.Part{
		language,
		ThemeField(settings.Theme),
		screen.If(!s.Scene.Match.HasFriend(), say.Switch(autoNextSwitch, "settings.autoNext", settings.AutoNext)),
		// WCAG 2.1.4 asks for a way to turn single-key shortcuts off.
		screen.Group{Class: "for-keyboards", Parts: []screen.Part{say.Switch(keysSwitch, "settings.keys", !settings.KeysOnBoard)}},
		say.Button(progressSheet, "progress.title"),
	}
	s.ShowSheet("settings.title", slices.Concat(common, s.SheetBody, []screen.Part{Version(v.window.Version)})...)
}

// loadLanguage fetches a language, and switches to it once it arrives. If chosen is true, the
// player has just picked it, and it is saved.
func (v *Visit) loadLanguage(tag string, chosen bool) {
	use := func(language *words.Language) {
		v.Words.Language, v.request = language, languageRequest{}
		if chosen {
			v.saveLanguage(tag)
		}
	}
	if tag == words.EnglishTag {
		use(words.English(v.window.Intl))
		return
	}
	v.request = languageRequest{tag: tag}
	v.window.LoadLanguage(tag, func(file []byte, outdated bool) {
		switch language, err := words.Parse(file, v.window.Intl); {
		case v.request.tag != tag: // The player has chosen another language meanwhile.
		case err != nil:
			v.request.failed, v.request.outdated = true, outdated
		default:
			use(language)
		}
	})
}

func (v *Visit) saveLanguage(tag string) { v.Configure(func(s *save.Settings) { s.Language = tag }) }

// retryLanguage drops the news that a language failed to load, because the network may be back. If
// the player is still looking at that news, it fetches the language again.
func (v *Visit) retryLanguage() {
	switch {
	case !v.request.failed:
	case v.Sheet == screen.Settings:
		v.loadLanguage(v.request.tag, true)
	default:
		v.request = languageRequest{}
	}
}

// followSavedLanguage switches to a language that the player chose in another tab. If loading it
// fails, it waits for retryLanguage.
func (v *Visit) followSavedLanguage() {
	if tag := v.Saved().Settings.Language; tag != "" && tag != v.Words.Tag() && v.request.tag == "" {
		v.loadLanguage(tag, false)
	}
}

// UseLateLanguage switches to a language whose file arrived after the page had started in another,
// unless the player has chosen a third meanwhile.
func (v *Visit) UseLateLanguage(file []byte) {
	late, err := words.Parse(file, v.window.Intl)
	chosen := cmp.Or(v.request.tag, v.Saved().Settings.Language)
	if err == nil && (chosen == "" || chosen == late.Tag()) {
		v.Words.Language, v.request = late, languageRequest{}
	}
}
