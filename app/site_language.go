package app

import (
	"cmp"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// A languageRequest is a language that is on its way, or did not come. The zero value is none.
type languageRequest struct {
	tag string
	err error
}

// languageField is the select "Language", and why the last choice in it failed.
func (s *page) languageField() app.UI {
	say := s.say()
	var options []app.UI
	for _, l := range browser.Languages() {
		options = append(options, option(l.Tag, l.Name, l.Tag == s.selectedLanguage()).Lang(l.Tag).Attr("translate", "no"))
	}
	outdated, cause := errors.Is(s.request.err, browser.ErrOutdated), ""
	if outdated {
		cause = say.Say("settings.languageOutdated")
	} else if s.request.err != nil {
		cause = say.Say("settings.languageFailed")
	}
	return app.Div().Class("language").Body(
		field(say.Say("settings.language"), dropDown("language", say.Say("settings.language"), options, s.chooseLanguage)),
		fault(cause),
		ui.When(outdated, func() app.UI {
			return ui.Button("reload-language", s.reloadInLanguage).Body(ui.Text(say.Say("notice.reload")))
		}),
	)
}

func (s *page) selectedLanguage() string {
	if s.request.tag != "" && s.request.err == nil {
		return s.request.tag
	}
	return s.say().Tag()
}

func (s *page) chooseLanguage(tag string) { s.loadLanguage(tag, s.saveLanguage) }

func (s *page) saveLanguage(tag string) {
	s.visit.Configure(func(settings *save.Settings) { settings.Language = tag })
}

func (s *page) reloadInLanguage() {
	s.saveLanguage(s.request.tag)
	browser.ReloadNewBuild()
}

// followSavedLanguage loads a language that another tab has chosen. After a failure
// it waits for the player, as it runs at every render.
func (s *page) followSavedLanguage() {
	tag := s.visit.Saved().Settings.Language
	if tag != "" && tag != s.say().Tag() && s.request.tag == "" {
		s.loadLanguage(tag, func(string) {})
	}
}

// useLateLanguage gives way to a language that the player has chosen meanwhile.
func (s *page) useLateLanguage(file []byte) {
	late, err := words.Parse(file, ui.Intl{})
	chosen := cmp.Or(s.request.tag, s.visit.Saved().Settings.Language)
	if err == nil && (chosen == "" || chosen == late.Tag()) {
		s.language, s.request = late, languageRequest{}
	}
}

// loadLanguage changes the page's language once its file is here.
func (s *page) loadLanguage(tag string, loaded func(tag string)) {
	if tag == words.EnglishTag {
		s.language, s.request = words.English(ui.Intl{}), languageRequest{}
		loaded(tag)
		s.ctx.Update()
		return
	}
	s.request = languageRequest{tag: tag}
	browser.LoadLanguage(tag, func(file []byte, err error) {
		s.dispatch(func() {
			if s.request.tag == tag && s.useLanguage(file, err) {
				loaded(tag)
			}
		})
	})
}

func (s *page) useLanguage(file []byte, loadErr error) bool {
	language, err := words.Parse(file, ui.Intl{})
	if err != nil {
		s.request.err = errors.Join(loadErr, err)
		// A failure can come before any render has seen the choice, and then no render would undo it.
		if list := s.JSValue().Call("querySelector", "#language"); list.Truthy() {
			list.Set("value", s.say().Tag())
		}
		return false
	}
	s.language, s.request = language, languageRequest{}
	return true
}
