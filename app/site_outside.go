package app

import (
	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// outside is what was last told to the document around the root, which go-app does not manage.
type outside struct {
	theme           save.Theme
	title, language string
	wanted          string // the language last asked for
	failed          bool   // and it did not come
}

// updateOutside runs after each render.
func (s *site) updateOutside() {
	say, settings, m := s.say(), s.visit.Saved().Settings, s.visit.Table.State().Match
	was, now := s.outside, &s.outside
	now.theme, now.language, now.title = settings.Theme, say.Tag(), say.Say("site.title")
	if m.Kind == match.Live && s.visit.Live().Joined && !m.Over() && !m.TheirTurn() {
		now.title = say.Say("site.yourTurn")
	}
	if now.theme != was.theme || was.title == "" {
		browser.SetTheme(string(now.theme))
	}
	if now.title != was.title {
		browser.Document().Set("title", now.title)
	}
	if now.language != was.language {
		browser.SetLanguage(say.Tag(), say.Direction())
		browser.KeepOffline(func(news browser.Offline) { s.dispatch(func() { s.offline = news }) })
	}
	// Another tab has chosen a language.
	if tag := settings.Language; tag != "" && tag != now.language && now.wanted == "" {
		s.loadLanguage(tag, func() {})
	}
	s.showModal()
}

// loadLanguage changes the page's language once its file is here.
func (s *site) loadLanguage(tag string, loaded func()) {
	s.outside.wanted, s.outside.failed = tag, false
	use := func(file []byte) {
		s.dispatch(func() {
			if s.outside.wanted != tag {
				return
			}
			language, err := ParseLanguage(file)
			if s.outside.failed = err != nil && tag != english().Tag(); !s.outside.failed {
				s.language, s.outside.wanted = language, ""
				loaded()
			}
		})
	}
	if tag == english().Tag() {
		use(nil) // which parses as the zero Language
	} else {
		browser.LoadLanguage(tag, use)
	}
}
