package page

import (
	"cmp"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// languageField is the select "Language", and why the last choice in it failed.
func (p *page) languageField() app.UI {
	say := p.say()
	var options []app.UI
	for _, l := range browser.Languages() {
		options = append(options, option(l.Tag, l.Name, l.Tag == p.selectedLanguage()).Lang(l.Tag).Attr("translate", "no"))
	}
	outdated, cause := errors.Is(p.request.err, browser.ErrOutdated), ""
	if outdated {
		cause = say.Say("settings.languageOutdated")
	} else if p.request.err != nil {
		cause = say.Say("settings.languageFailed")
	}
	return app.Div().Class("language").Body(
		field(say.Say("settings.language"), dropDown("language", say.Say("settings.language"), options, p.chooseLanguage)),
		fault(cause),
		ui.When(outdated, func() app.UI {
			return ui.Button("reload-language", p.reloadInLanguage).Body(ui.Text(say.Say("notice.reload")))
		}),
	)
}

func (p *page) selectedLanguage() string {
	if p.request.tag != "" && p.request.err == nil {
		return p.request.tag
	}
	return p.say().Tag()
}

func (p *page) chooseLanguage(tag string) { p.loadLanguage(tag, p.saveLanguage) }

func (p *page) saveLanguage(tag string) {
	p.visit.Configure(func(settings *save.Settings) { settings.Language = tag })
}

func (p *page) reloadInLanguage() {
	p.saveLanguage(p.request.tag)
	browser.ReloadNewBuild()
}

// followSavedLanguage loads a language that another tab has chosen. After a failure
// it waits for the player, as it runs at every render.
func (p *page) followSavedLanguage() {
	tag := p.visit.Saved().Settings.Language
	if tag != "" && tag != p.say().Tag() && p.request.tag == "" {
		p.loadLanguage(tag, func(string) {})
	}
}

// useLateLanguage gives way to a language that the player has chosen meanwhile.
func (p *page) useLateLanguage(file []byte) {
	late, err := words.Parse(file, ui.Intl{})
	chosen := cmp.Or(p.request.tag, p.visit.Saved().Settings.Language)
	if err == nil && (chosen == "" || chosen == late.Tag()) {
		p.language, p.request = late, languageRequest{}
	}
}

// loadLanguage changes the page's language once its file is here.
func (p *page) loadLanguage(tag string, loaded func(tag string)) {
	if tag == words.EnglishTag {
		p.language, p.request = words.English(ui.Intl{}), languageRequest{}
		loaded(tag)
		p.ctx.Update()
		return
	}
	p.request = languageRequest{tag: tag}
	browser.LoadLanguage(tag, func(file []byte, err error) {
		p.dispatch(func() {
			if p.request.tag == tag && p.useLanguage(file, err) {
				loaded(tag)
			}
		})
	})
}

func (p *page) useLanguage(file []byte, loadErr error) bool {
	language, err := words.Parse(file, ui.Intl{})
	if err != nil {
		p.request.err = errors.Join(loadErr, err)
		// A failure can come before any render has seen the choice.
		p.resetSelect("language", p.say().Tag())
		return false
	}
	p.language, p.request = language, languageRequest{}
	return true
}
