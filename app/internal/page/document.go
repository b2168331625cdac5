package page

import "github.com/tictactoe/tictactoe/app/internal/browser"

// updateDocument runs after each render.
func (p *page) updateDocument() {
	say, settings, g := p.say(), p.visit.Saved().Settings, p.visit.FriendGame()
	was, now := p.document, &p.document
	now.theme, now.language, now.title = settings.Theme, say.Tag(), say.Say("site.title")
	if p.visit.IsLive() && g.Friend().Joined && !g.Current.Over() && !g.WaitsForFriend() {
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
		browser.KeepOffline(func(news browser.Offline) { p.dispatch(func() { p.offline = news }) })
	}
	p.followSavedLanguage()
	p.followFriend()
	p.followBoardOnly()
	p.showModal()
	p.visit.PrepareBack()
}
