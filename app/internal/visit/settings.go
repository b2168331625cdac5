package visit

import (
	"cmp"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// The actions of the settings.
type (
	// ChooseTheme is a choice of colours.
	ChooseTheme save.Theme
	// ChooseLanguage is a choice of language, by its tag.
	ChooseLanguage string
	// LateLanguage is the file of the player's language, which was too slow for the page and has come after all.
	LateLanguage []byte
)

// The switches, beside [screen.Outcomes].
const (
	numbersSwitch  play.Press = "numbers"
	soundSwitch    play.Press = "sound"
	autoNextSwitch play.Press = "auto-next"
	keysSwitch     play.Press = "keys"
)

// ReloadInLanguage opens the host's newer build, in the language that this build could not load.
const ReloadInLanguage play.Press = "reload-language"

// The parts of the settings.
type (
	// A LanguageField is the select "Language", and why the last choice in it failed.
	LanguageField struct {
		Languages []words.Named
		Selected  string
		Fault     screen.Fault
		Outdated  bool // only a reload can bring the language
	}
	// A ThemeField is the choice of colours.
	ThemeField save.Theme
	// Version is the program's version.
	Version string
)

// A languageRequest is a language that is on its way, or did not come. The zero value is none.
type languageRequest struct {
	tag              string
	failed, outdated bool
}

// flipSwitch does nothing for a press that is no switch.
func (v *Visit) flipSwitch(p play.Press) {
	settings := v.Saved().Settings
	setting := map[play.Press]*bool{
		screen.Outcomes: &settings.ShowOutcomes,
		numbersSwitch:   &settings.ShowNumbers,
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

// describeSettings puts the mode's own settings, if it has any, after all the others.
func (v *Visit) describeSettings(s *screen.Screen) {
	say, settings := v.Words, v.Saved().Settings
	language := LanguageField{Languages: v.device.Languages(), Selected: say.Tag(), Outdated: v.request.outdated}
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
	s.ShowSheet("settings.title", slices.Concat(common, s.SheetBody, []screen.Part{Version(v.device.Version)})...)
}

// loadLanguage changes the language once its file is here. It saves a language that the player has just chosen.
func (v *Visit) loadLanguage(tag string, chosen bool) {
	use := func(language *words.Language) {
		v.Words.Language, v.request = language, languageRequest{}
		if chosen {
			v.saveLanguage(tag)
		}
	}
	if tag == words.EnglishTag {
		use(words.English(v.device.Intl))
		return
	}
	v.request = languageRequest{tag: tag}
	v.device.LoadLanguage(tag, func(file []byte, outdated bool) {
		switch language, err := words.Parse(file, v.device.Intl); {
		case v.request.tag != tag: // The player has chosen another meanwhile.
		case err != nil:
			v.request.failed, v.request.outdated = true, outdated
		default:
			use(language)
		}
	})
}

func (v *Visit) saveLanguage(tag string) { v.Configure(func(s *save.Settings) { s.Language = tag }) }

// followSavedLanguage loads a language that another tab has chosen. After a failure it waits for the player.
func (v *Visit) followSavedLanguage() {
	if tag := v.Saved().Settings.Language; tag != "" && tag != v.Words.Tag() && v.request.tag == "" {
		v.loadLanguage(tag, false)
	}
}

// useLateLanguage gives way to a language that the player has chosen meanwhile.
func (v *Visit) useLateLanguage(file []byte) {
	late, err := words.Parse(file, v.device.Intl)
	chosen := cmp.Or(v.request.tag, v.Saved().Settings.Language)
	if err == nil && (chosen == "" || chosen == late.Tag()) {
		v.Words.Language, v.request = late, languageRequest{}
	}
}
