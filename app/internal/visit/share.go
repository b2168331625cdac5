package visit

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
)

// A LinkCard shows a link to share, with its QR code and the button that sends it.
type LinkCard struct {
	URL, Text string // Text, if set, must be sent together with the URL.
	Send      screen.Part
	Result    string // Result says what became of the link, such as that it was copied.

	Loopback   bool // Loopback is true if the link works on this device only.
	Dead       bool // Dead is true if the site is no longer at the link's address.
	ByHand     bool // ByHand is true if the player has to select and copy the link.
	IsProgress bool
}

// An EmbedLine is the HTML that puts a board into another site's page.
type EmbedLine string

func (LinkCard) IsPart()  {}
func (EmbedLine) IsPart() {}

const (
	// CopiedByHand tells the visit that the player has selected and copied a [LinkCard]'s link.
	CopiedByHand play.Press = "copied-by-hand"

	sendLink    play.Press = "send-link"
	addProgress play.Press = "add"

	progressSheet screen.Sheet = "progress"
	addSheet      screen.Sheet = "add-progress"
)

// An offer is another device's progress, from a link that the player has opened.
type offer struct {
	fragment string
	progress progress.Progress

	// added is true from when the player adds the progress until the player dismisses the notice
	// about it, moves or changes mode.
	added bool
}

// send shares a link or copies it. If the browser can do neither, a sheet shows the link for the
// player to copy by hand.
func (v *Visit) send(m mode.Message) {
	passed := func(copied bool) { v.pass(mode.Passed{Message: m, Copied: copied}) }
	byHand := func() { v.Sheet, v.message, v.byHand = cmp.Or(v.Sheet, screen.Link), m, true }
	v.window.Share(m.Title, m.Text, v.LinkTo(m.Fragment), passed, byHand)
}

func (v *Visit) passed(p mode.Passed) {
	v.byHand, v.Copied = false, mode.Message{}
	if p.Copied {
		v.Copied = p.Message
	}
}

// shownMessage returns the link that the open sheet shows.
func (v *Visit) shownMessage() mode.Message {
	if v.Sheet != progressSheet {
		return v.message
	}
	fragment, _ := link.ToProgress(v.Saved().Progress)
	return mode.Message{Fragment: fragment, Title: v.Words.Say("share.progress")}
}

func (v *Visit) linkCard() LinkCard {
	say, m := v.Words, v.shownMessage()
	card := LinkCard{
		URL: v.LinkTo(m.Fragment), Text: m.Text, IsProgress: v.Sheet == progressSheet,
		Loopback: v.Loopback, Dead: v.Offline.Gone, ByHand: v.byHand || v.Framed,
		Send: say.IconButton(sendLink, "step.sendLink", screen.SendIcon, screen.Filled),
	}
	switch {
	case card.ByHand:
		card.Send, card.Result = nil, say.Say("share.byHand")
	case v.Copied == m:
		card.Result = v.CopiedNews()
	}
	return card
}

// embedLine returns the line for whatever is on the board. It never holds a friend's link, which
// would let every reader play in that game. The frame loads lazily, because each running board takes
// some 20 MB of memory.
func (v *Visit) embedLine() EmbedLine {
	address := v.window.LinkIn(v.Words.Tag(), link.BoardOnly(v.Top().ShareMessage().Fragment))
	title := strings.ReplaceAll(v.Words.Say("site.title"), `"`, "&quot;")
	return EmbedLine(`<iframe src="` + address + `" title="` + title +
		`" width="400" height="560" loading="lazy" style="border: 0; max-width: 100%"></iframe>`)
}

// describeProgress fills in "Move my progress". The sheet shows this device's link, and also lets
// the player paste another device's, because an installed app has no address bar.
func (v *Visit) describeProgress(s *screen.Screen) {
	say, earned := v.Words, v.Saved().Progress
	_, since := link.ToProgress(earned)
	howTo := "progress.text"
	if v.Offline.Gone {
		howTo = "progress.gone"
	}
	s.ShowSheet("progress.title",
		say.Text(howTo),
		v.amountOf(earned),
		screen.If(since != 0, screen.Fault(say.Say("progress.since", "date", say.Isolate(since.String())))),
		v.linkCard(),
		say.IconButton(screen.Paste, "friend.open", screen.LinkIcon, screen.Outlined),
		screen.Note(say.Say("progress.openNote")),
	)
}

func (v *Visit) amountOf(p progress.Progress) screen.Strong {
	return screen.Strong(v.Words.Say("progress.has", "stars", strconv.Itoa(p.StarCount()), "days", strconv.Itoa(p.Days.DateCount())))
}

func (v *Visit) offerProgress(fragment string, p progress.Progress) {
	v.offer = offer{fragment: fragment, progress: p}
	v.showSheet(addSheet)
}

func (v *Visit) describeOffer(s *screen.Screen) {
	say, note := v.Words, "progress.keeps"
	if v.offer.isIn(v.Saved()) {
		note = "progress.known"
	}
	s.ShowSheet("progress.ask", v.amountOf(v.offer.progress), say.Text(note), screen.Answers(
		say.Button(screen.Cancel, "button.cancel"),
		say.Button(screen.Closing{Then: addProgress}, "progress.add"),
	))
}

func (o offer) isIn(s save.Data) bool { return s.Plus(o.progress) == s.Progress }

func (v *Visit) addOffered() {
	v.Store.Update(func(s save.Data) save.Data {
		s.Progress = s.Plus(v.offer.progress)
		return s
	})
	v.offer.added = true
}

// goToNewSite opens the site at its new address, with the player's stars and puzzles in the link.
func (v *Visit) goToNewSite() {
	var fragment string
	if earned := v.Saved().Progress; earned != (progress.Progress{}) {
		fragment, _ = link.ToProgress(earned)
	}
	v.window.FollowMove(fragment)
}
