package visit

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
)

// The visit adds these parts to the screen of any mode.
type (
	// Logo is shown in the own match, in the place where other modes have their back button.
	Logo struct{}
	// A SiteLink is the URL that opens the whole site from a frame.
	SiteLink string
	// A Picture illustrates a game in "How to play".
	Picture rules.Game
	// MagicSquare is the picture of the magic square in "How to play".
	MagicSquare struct{}
	// A PasteForm is the field for pasting a link. It sends a [Paste].
	PasteForm struct{ Fault screen.Fault }
)

func (Logo) IsPart()        {}
func (SiteLink) IsPart()    {}
func (Picture) IsPart()     {}
func (MagicSquare) IsPart() {}
func (PasteForm) IsPart()   {}

const (
	// ShowAll leaves "Board only".
	ShowAll play.Press = "show-all"

	showBoardOnly play.Press = "board-only"
	readBoard     play.Press = "read-board"
	install       play.Press = "install"

	installSheet screen.Sheet = "install-steps"
)

// Screen returns what the page shows now. It changes nothing.
func (v *Visit) Screen() screen.Screen {
	settings := v.Saved().Settings
	s := screen.Screen{
		Words: v.Words, PageTitle: v.Words.Say("site.title"), Theme: string(settings.Theme),
		BoardOnly: v.layout != wholePage || v.Framed, Framed: v.Framed, DigitKeys: !settings.KeysOnBoard,
		WayOut: v.wayOut(), Sheet: v.Sheet,
	}
	for _, m := range v.Stack[:len(v.Stack)-1] {
		m.DescribeBeneath(&s)
	}
	v.Top().Describe(&s)
	if s.BoardOnly {
		s.Title = nil
	}
	// The foot of the screen is hidden in a review, which needs the room. "Board only" hides the
	// choice of games and opponents too.
	if _, hasChoices := s.Foot.(screen.Choices); s.Scene.View.Reviewing || s.BoardOnly && hasChoices {
		s.Foot = nil
	}
	for _, entrance := range v.entrances {
		entrance.Describe(&s)
	}
	v.describeNotices(&s)
	v.describeSheet(&s)
	return s
}

func (v *Visit) wayOut() screen.Part {
	switch {
	case v.Framed:
		return SiteLink(v.window.LinkIn(v.Words.Tag(), v.fullSiteFragment()))
	case v.layout != wholePage:
		return v.Words.Tool(ShowAll, "button.showAll", screen.CloseIcon, true)
	case !v.ShowsOwnMatch():
		return v.Words.IconButton(screen.Back, "step.back", screen.BackIcon, screen.IconOnly)
	default:
		return Logo{}
	}
}

// fullSiteFragment returns the link that carries on a frame's game in the whole site. A frame saves
// nothing, so a round that has begun must travel in the link, as a shared game. A game with a friend
// takes its own address, because the link that anyone may have holds no seat.
func (v *Visit) fullSiteFragment() string {
	if v.Top().State().Match.HasFriend() {
		return v.Top().Address().Fragment
	}
	return v.Top().ShareMessage().Fragment
}

// describeSheet fills in the sheets that every mode has, such as the menu. It keeps whatever the
// mode and the entrances have already put into the sheet, and adds the common items around that.
func (v *Visit) describeSheet(s *screen.Screen) {
	switch say := v.Words; s.Sheet {
	case screen.Menu:
		v.describeMenu(s)
	case screen.Help:
		describeHelp(s)
	case screen.Settings:
		v.describeSettings(s)
	case screen.Link:
		// A player who has just been told to copy the link must not find a second thing to copy.
		embed := screen.If(!v.byHand && !v.Offline.Gone, v.embedLine())
		s.ShowSheet("button.share", append([]screen.Part{v.linkCard(), embed}, s.SheetBody...)...)
	case screen.Paste:
		s.ShowSheet("friend.open", PasteForm{screen.Fault(linkFault(say, v.pasteFault))})
	case progressSheet:
		v.describeProgress(s)
	case addSheet:
		v.describeOffer(s)
	case installSheet:
		s.ShowSheet("install.button", say.Text("install.steps"), say.Text("install.storage"))
	}
}

func (v *Visit) describeMenu(s *screen.Screen) {
	say, settings := v.Words, v.Saved().Settings
	first := []screen.Part{
		say.Item(screen.Share, "button.share", screen.LinkIcon),
		screen.If(!s.BoardOnly, say.Item(screen.Closing{Then: showBoardOnly}, "button.boardOnly", screen.EnlargeIcon)),
		say.Item(screen.Closing{Then: readBoard}, "button.read", screen.SpeechIcon),
	}
	last := []screen.Part{numbersButton(s), say.Switch(soundSwitch, "settings.sound", settings.Sound)}
	if !v.Framed {
		last = append(last,
			say.Item(screen.Settings, "settings.title", screen.SettingsIcon),
			screen.If(v.window.CanInstall(), say.Item(install, "install.button", screen.InstallIcon)),
			screen.If(v.Offline.First && slices.Contains(v.Offline.Languages, say.Tag()), screen.Note(say.Say("site.offline"))),
		)
	}
	s.ShowSheet("button.menu", screen.Group{Class: "menu", Parts: slices.Concat(first, s.SheetBody, last)})
}

// numbersButton returns the switch that shows the magic square's numbers in the game on screen.
func numbersButton(s *screen.Screen) screen.Button {
	if s.Scene.OffersSquare() {
		return s.Words.Switch(squareSwitch, "button.square", s.Scene.ShowsNumbers())
	}
	return s.Words.Switch(numbersSwitch, "button.numbers", s.Scene.ShowsNumbers())
}

func (v *Visit) install() {
	if !v.window.Install() {
		v.showSheet(installSheet)
	}
}

func describeHelp(s *screen.Screen) {
	say, game := s.Words, s.Scene.Match.Game
	parts := []screen.Part{Picture(game), screen.Heading(say.Game(game)), say.Text("rules." + game.String())}
	tips := func(first, second, third string) screen.Group {
		return screen.Group{Class: "tips", Parts: []screen.Part{say.Text(first), say.Text(second), say.Text(third)}}
	}
	switch game {
	case rules.Classic:
		parts = append(parts, say.Heading("never.title"), tips("never.win", "never.start", "never.fork"))
	case rules.Ultimate:
		parts = append(parts, say.Heading("strategy.title"), tips("strategy.send", "strategy.choice", "strategy.lines"))
	}
	if game == rules.Classic || game.Gridless() && (s.Scene.Practised() || s.Scene.ShowsSquare()) {
		parts = append(parts, say.Heading("help.trickTitle"), MagicSquare{}, screen.Text(say.Say("help.trick", "switch", numbersButton(s).Label)))
	}
	parts = append(parts, s.SheetBody...)
	keys := []screen.Part{say.Heading("help.keysTitle"), say.Text("help.keys"), screen.If(!s.Framed, say.Text("help.siteKeys"))}
	s.ShowSheet("help.title", append(parts, screen.Group{Class: "for-keyboards", Parts: keys})...)
}
