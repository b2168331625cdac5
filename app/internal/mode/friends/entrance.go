package friends

import (
	"slices"
	"strconv"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
)

// entrance opens a game with a friend: from a link, from the sheet "Play a friend", or from the
// list of saved games in that sheet.
type entrance struct {
	tab *mode.Tab

	// invitation is the id of a game that was still waiting for its guest when the page
	// opened.
	invitation string

	// toForget is the id of the game that the sheet "Forget this game?" asks about.
	toForget string
}

// invitationLife is for how long the page offers to resume an invitation that nobody has answered.
const invitationLife = 12 * time.Hour

func Entrance(tab *mode.Tab) mode.Entrance {
	e := &entrance{tab: tab}
	// The guest may have joined since, but only the relay knows that. The relay is not contacted
	// until the player resumes the game.
	for _, f := range slices.Backward(tab.Saved().Friends) {
		if f.Inviting() && tab.Relay != nil && f.PlayedAt > tab.Clock.Now().Add(-invitationLife).Unix() {
			e.invitation = f.ID
		}
	}
	return e
}

const (
	invite            play.Press = "invite"
	forget            play.Press = "forget-it"
	dismissInvitation play.Press = "dismiss-invitation"

	friendsSheet screen.Sheet = "friend"
	forgetSheet  screen.Sheet = "forget"
)

// These actions hold a saved game's id.
type (
	resume      string
	askToForget string
)

func (resume) IsAction()      {}
func (askToForget) IsAction() {}

// current returns the game that is open, on top or beneath another mode, or else nil.
func (e *entrance) current() *Mode {
	for _, open := range e.tab.Stack {
		if m, ok := open.(*Mode); ok {
			return m
		}
	}
	return nil
}

func (e *entrance) Do(a play.Action) play.Action {
	switch a := a.(type) {
	case resume:
		if saved, found := e.tab.Saved().Friend(string(a)); found {
			return mode.Open{Mode: e.open(saved.Game)}
		}
	case askToForget:
		e.toForget = string(a)
		return forgetSheet
	}
	switch a {
	case invite:
		g := remote.New(e.tab.RandomHex(remote.IDLength), e.tab.Top().State().Match.Game)
		return mode.Open{Mode: e.open(g)}
	case forget:
		// Forgetting a game also forgets the seat, so a player who opened the wrong side's link can
		// start again.
		e.tab.Store.Update(func(s save.Data) save.Data { return s.WithoutFriend(e.toForget) })
		return friendsSheet
	case dismissInvitation:
		e.invitation = ""
	}
	return a
}

func (e *entrance) Open(l link.Link, memo string) (mode.Mode, error) {
	linked := l.FriendGame
	switch {
	case l.Kind != link.Friend:
		return nil, nil
	case linked.ID == "":
		return e.open(e.fromPosition(l.Match)), nil
	}
	saved, isSaved := e.tab.Saved().Friend(linked.ID)
	if !isSaved {
		saved.Game = e.takeSeat(linked, memo)
	}
	m := e.open(saved.Game)
	// An address with a memo was written by this device, and is not merged. The save is newer, and
	// may have taken a move back.
	if memo == "" || !isSaved {
		m.takeLink(linked)
	}
	return m, nil
}

// fromPosition returns the saved game that a link with a seat and no id belongs to, or else a new
// game.
func (e *entrance) fromPosition(position match.Match) remote.Game {
	for _, saved := range e.tab.Saved().Friends {
		if saved.CameFrom(position) {
			return saved.Game
		}
	}
	return remote.FromPosition(position, e.tab.RandomHex(remote.IDLength))
}

// takeSeat returns an empty game with the link's id, in which this device has a seat. A device that
// remembers its seat keeps it. Any other takes the seat that the link gives.
func (e *entrance) takeSeat(linked remote.Game, memo string) remote.Game {
	seat, found := e.tab.Saved().Seat(linked.ID)
	if !found {
		seat, found = save.ParseSeat(memo)
	}
	if !found || seat.ID != linked.ID {
		seat = save.Seat{Mark: linked.Seat}
	}
	return remote.Game{ID: linked.ID, Live: linked.Live}.Sit(seat.Mark)
}

// open returns the mode for a game. If the game is already open, it returns the same mode, so that
// the connection to the relay stays.
func (e *entrance) open(g remote.Game) *Mode {
	m := e.current()
	if m == nil || m.game.ID != g.ID {
		m = &Mode{Base: mode.NewBase(e.tab, g.Match()), game: g}
		saveGame(e.tab, g)
	}
	m.change(m.introduce)
	return m
}

// takeLink merges the game in a link into this device's game.
func (m *Mode) takeLink(linked remote.Game) {
	mine := m.latest()
	bringsPlay := linked.HasPlayFor(mine)
	if m.session != nil && mine.Friend().Joined && bringsPlay {
		m.session.HeardByLink()
	}
	var problem string
	switch {
	case mine.Conflicts(linked):
		problem = "notice.conflict"
	case !linked.Blank() && mine.Ahead(linked):
		problem = "notice.oldLink"
	}
	// A link with a problem and no new step must not even bring a name, which may be someone else's.
	if problem == "" || bringsPlay || !mine.Friend().Joined {
		m.change(func(g remote.Game) remote.Game { return m.introduce(g.Merge(linked.WithCleanNames(m.cleanName))) })
	}
	m.alert(problem)
}

func (e *entrance) Describe(s *screen.Screen) {
	say := s.Words
	if choices, shown := s.Foot.(screen.Choices); shown {
		choices.Friend = screen.Button{Action: friendsSheet, Label: say.Say("step.friend"), Look: screen.Tool}
		if slices.ContainsFunc(e.tab.Saved().Friends, func(f save.Friend) bool { return friendWaits(f.Game) }) {
			choices.Friend.Waits, choices.Friend.Description = true, say.Say("friend.games")
		}
		s.Foot = choices
	}
	if invited, _ := e.tab.Saved().Friend(e.invitation); invited.Inviting() && e.tab.Fresh && e.tab.ShowsOwnMatch() {
		goOn := say.Button(resume(invited.ID), "notice.resume")
		s.News = append(s.News, say.Notice("notice.invitation", goOn, say.Dismiss(dismissInvitation)))
	}

	switch s.Sheet {
	case friendsSheet:
		s.ShowSheet("step.friend", e.waysToPlay(say)...)
	case forgetSheet:
		saved, _ := e.tab.Saved().Friend(e.toForget)
		s.ShowSheet("forget.title", e.summary(saved), say.Text("forget.text"), screen.Answers(
			say.Button(friendsSheet, "button.cancel"),
			say.Button(forget, "forget.yes"),
		))
	}
}

// friendWaits reports whether the friend is waiting for this player. The cheap checks come first,
// because this runs for every saved game at each render.
func friendWaits(g remote.Game) bool {
	r := g.Current
	return g.Unsent && g.WaitsForFriend() || g.Friend().Joined && r.Played() > 0 && r.Mover(r.Played()) == g.Seat && !r.Over()
}

func (e *entrance) waysToPlay(say screen.Words) []screen.Part {
	note := say.Say("friend.linkNote")
	if e.tab.Relay != nil {
		note = say.Both(say.Say("friend.newNote"), relayNote(e.tab))
	}
	parts := []screen.Part{
		say.IconButton(screen.Closing{Then: invite}, "friend.new", screen.SendIcon, screen.Filled),
		screen.Note(note),
		screen.If(len(e.tab.Saved().Friends) > 0, say.Heading("friend.games")),
	}
	for _, f := range e.tab.Saved().Friends {
		row := e.summary(f)
		row.Resume, row.Forget = screen.Closing{Then: resume(f.ID)}, askToForget(f.ID)
		parts = append(parts, row)
	}
	return append(parts, say.Item(screen.Paste, "friend.open", screen.LinkIcon))
}

// relayNote says which relay carries the game.
func relayNote(tab *mode.Tab) string {
	return tab.Words.Say("relay.used", "host", tab.Words.Isolate(tab.RelayHost))
}

// A Summary describes a saved game in a few words. In the list of games it also has the actions
// that resume and forget the game.
type Summary struct {
	Game                  rules.Game
	Title, Standing, Kind string
	PlayedAt              int64 // PlayedAt is in Unix seconds, or 0 if it is not known.
	Resume, Forget        play.Action
}

func (Summary) IsPart() {}

// summary says who the friend in a saved game is, the score, and how the game stood when this
// device last saw it.
func (e *entrance) summary(f save.Friend) Summary {
	say, scene := e.tab.Words, play.SceneOf(f.Match())
	scene.NameX, scene.NameO = f.X.Name, f.O.Name
	standing := say.Status(scene).Headline
	switch {
	case f.Unsent && f.WaitsForFriend():
		standing = sendLabel(say, f.Game)
	case f.Inviting() || f.Match().TheirTurn():
		standing = say.Say("friend.noAnswer") // The friend may have moved since, and only the relay knows.
	}
	mine, theirs := scene.Match.Score().X, scene.Match.Score().O
	if f.Seat == rules.O {
		mine, theirs = theirs, mine
	}
	return Summary{
		Game: f.Current.Game,
		Title: say.Say(
			"friend.score", "mine", strconv.Itoa(mine), "theirs", strconv.Itoa(theirs),
			"name", say.Isolate(say.Name(scene, f.Seat.Other())),
		),
		Standing: standing,
		Kind:     say.Game(f.Current.Game) + " · " + say.Count("friend.moves", f.Current.Played()),
		PlayedAt: f.PlayedAt,
	}
}
