package site

import (
	"cmp"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// Scene returns all that the status line speaks of.
func Scene(say *words.Language, v *visit.Visit) words.Scene {
	x, o := v.Names()
	s := words.Scene{State: v.Table.State(), NameX: x, NameO: o, Star: v.Star(), Stars: v.Saved().Progress().StarCount(), Finale: v.Finale()}
	if s.Match.IsPuzzle() {
		s.Prompt, s.News = aboutPuzzle(say, v)
		return s
	}
	switch {
	case v.Inviting():
		s.Prompt = say.Say("friend.invite")
	case v.MustSend():
		s.Prompt = send(say, s.Match, v.FriendGame())
	case v.FriendGame().FriendAsks():
		s.Prompt = say.Say("asks.prompt")
	}
	switch {
	case v.FriendWentOn():
		s.News = say.Say("review.overtaken")
	case v.InTryOut() && s.Match.Opponent == match.Human && !s.Match.Over():
		s.News = say.Say("review.bothSides")
	case !s.Overtaken:
		s.News = cmp.Or(takeback(say, s, v), aboutLinks(say, s, v), aboutFriend(say, s, v), aboutOpponent(say, s, v))
	}
	return s
}

// aboutOpponent says, at the start of the own match, what a new player may not know of the opponents.
func aboutOpponent(say *words.Language, s words.Scene, v *visit.Visit) string {
	m := s.Match
	firstMove := m.Traits().Stars && m.Opponent == match.Human && m.Number() == 1 && m.Round.Played() == 1
	opponentsInSight := !v.BoardOnly() && !s.View.Reviewing
	lineIsFree := !s.Options.ShowNumbers && !games.HasSmallBoards(m.Game) // Ultimate needs it to say where to play
	switch {
	case s.Star == match.StarOpen && s.Stars > 0 && m.Unbeatable() && !m.Begun():
		return say.Both(say.Say("goal."+m.Game.String()), say.Say("star.openTie"))
	case firstMove && opponentsInSight && lineIsFree:
		return say.Say("guide.alone")
	default:
		return ""
	}
}

// Sending returns the label of the button that passes a link to the friend.
func Sending(say *words.Language, v *visit.Visit) string {
	if v.Sending() == visit.Send {
		return send(say, v.Table.State().Match, v.FriendGame())
	}
	return say.Say("step." + string(v.Sending()))
}

// Meanwhile says what a friend has done behind a review or a try-out, if anything.
func Meanwhile(say *words.Language, v *visit.Visit) string {
	g, hidden := v.HiddenGame()
	switch {
	case !hidden:
		return ""
	case g.Current.GaveUp == g.Seat.Other():
		return say.Say("review.friendGaveUp")
	case g.FriendAsks():
		return say.Say("review.friendAsks")
	case g.Current.Played() > 0 && !g.WaitsForFriend():
		return say.Say("review.friendMoved")
	default:
		return ""
	}
}

// send returns the label for passing a match to the friend in a link. It speaks of a move
// only if the news can be nothing else. A seated link has no game g.
func send(say *words.Language, m match.Match, g friend.Game) string {
	aboutTakeback := g.Current.Request != friend.NotAsked || g.Current.Takebacks > 0 && !g.Unsent
	if m.Round.Played() == 0 || m.Round.GaveUp != rules.Nobody || aboutTakeback {
		return say.Say("step.sendLink")
	}
	return say.Say("step.send")
}

func takeback(say *words.Language, s words.Scene, v *visit.Visit) string {
	switch g := v.FriendGame(); {
	case g.Asking() != rules.Nobody && v.MustSend():
		return say.Both(say.About("asks", s, g.Asking()), say.Say("friend.undelivered"))
	case g.Asking() != rules.Nobody:
		return say.About("asks", s, g.Asking())
	case g.Current.Request == friend.Refused && s.Match.TheirTurn():
		return say.Say("friend.refused")
	case v.Notices.TakenBack == g.Moment() && !v.MustSend():
		return say.Say("friend.takenBack")
	default:
		return ""
	}
}

func aboutLinks(say *words.Language, s words.Scene, v *visit.Visit) string {
	m := s.Match
	switch {
	case v.Inviting():
		return aboutInvitation(say, v)
	case v.Notices.Copied != "" && v.Notices.Copied != visit.ShowGame && v.Notices.Copied != visit.MoveProgress:
		return say.Say("share.copied")
	case v.MustSend() && v.FriendGame().Undelivered:
		return say.Say("friend.undelivered")
	case v.MustSend() && m.Round.Played() == 0:
		return say.Say("friend.startNote")
	case v.MustSend() && m.Round.GaveUp != rules.Nobody:
		return say.Say("friend.tellNote")
	case v.MustSend():
		return say.Say("friend.sendNote")
	case v.Notices.Sent && (!v.IsLive() || v.NeedsLinks()), m.HasFriend() && !v.IsLive() && m.TheirTurn():
		return say.Say("friend.sent")
	default:
		return ""
	}
}

func aboutInvitation(say *words.Language, v *visit.Visit) string {
	var news string
	switch {
	case v.Notices.Copied != "":
		news = say.Say("share.copied")
	case v.Status().Troubled() && v.MustSend() && v.FriendGame().Current.Played() > 0:
		news = say.Say("friend.sendNote")
	}
	if v.OnLoopback() {
		return say.Both(news, say.Say("friend.loopback"))
	}
	return cmp.Or(news, say.Say("friend.inviteNote"))
}

func aboutFriend(say *words.Language, s words.Scene, v *visit.Visit) string {
	g, m := v.FriendGame(), s.Match
	goal := say.Say("goal." + m.Game.String())
	switch {
	case v.IsLive() && !g.Friend().Joined:
		return say.Say("friend.waiting")
	case v.Status().Friend == live.Away:
		return say.Say("friend.away")
	case v.Status().Friend == live.Here && (g.Untouched() || v.Notices.Arrived):
		// Either friend may still change the game, so its rule is said too.
		return say.Both(say.Say("friend.here", "mark", words.Mark(g.Seat)), goal)
	case !g.BetweenRounds():
		return ""
	case g.Previous.Game != m.Game:
		return say.Both(previous(say, s, g.Previous), goal)
	default:
		return previous(say, s, g.Previous)
	}
}

func previous(say *words.Language, s words.Scene, r friend.Round) string {
	switch {
	case r.GaveUp != rules.Nobody:
		return say.About("gaveUpLast", s, r.GaveUp)
	case r.Outcome() == rules.Tie:
		return say.Say("previous.tie")
	default:
		return say.About("previous", s, r.Outcome().Winner())
	}
}

// Hooks returns the values of data-live and data-friend, which are empty where they do not apply.
func Hooks(v *visit.Visit) (connection, presence string) {
	status, joined := v.Status(), v.FriendGame().Friend().Joined
	switch {
	case !v.IsLive():
		return "", ""
	case !joined && !status.Troubled():
		connection = "waiting"
	case status.Connection == live.Online:
		connection = "connected"
	default:
		connection = "offline"
	}
	switch {
	case !joined:
		return connection, ""
	case status.Friend == live.Here || status.Friend == live.Ahead:
		return connection, "here"
	default:
		return connection, "away"
	}
}

// Connection says in a word or two how a game with a friend travels, or how a live one stands.
func Connection(say *words.Language, v *visit.Visit) string {
	status := v.Status()
	connection, presence := Hooks(v)
	switch {
	case !v.IsLive() || status.Friend == live.ByLink || status.Connection == live.Paused:
		return say.Say("level.link")
	case connection == "waiting" || status.Troubled():
		return say.Say("live." + connection)
	case status.Connection == live.Connecting || status.Friend == live.Unknown:
		return say.Say("live.connecting")
	case presence == "away":
		return say.Say("live.away")
	default:
		return say.Say("live.connected")
	}
}

// Trouble says why moves cannot get through to a friend.
func Trouble(say *words.Language, c live.Connection, host string) string {
	return say.Say("relay."+string(c), "host", say.Isolate(host))
}

// A Row is what the list of games says of one.
type Row struct{ Title, Standing, Kind string }

// FriendRow says with whom a game is, its score, and whose turn it is.
func FriendRow(say *words.Language, g friend.Game) Row {
	s := words.SceneOf(g.Match())
	s.NameX, s.NameO = g.X.Name, g.O.Name
	switch {
	case g.Inviting():
		s.Prompt = say.Say("friend.invite")
	case g.MustSend():
		s.Prompt = send(say, s.Match, g)
	}
	mine, theirs := s.Match.Score().X, s.Match.Score().O
	if g.Seat == rules.O {
		mine, theirs = theirs, mine
	}
	name := say.Isolate(say.Name(s, g.Seat.Other()))
	return Row{
		Title:    say.Say("friend.score", "mine", strconv.Itoa(mine), "theirs", strconv.Itoa(theirs), "name", name),
		Standing: cmp.Or(s.Prompt, say.Status(s).Headline),
		Kind:     Carried(say, g.Current.Game, g.Live) + " · " + say.Count("friend.moves", g.Current.Played()),
	}
}

// Carried names a game, and the way that it travels.
func Carried(say *words.Language, game rules.Game, live bool) string {
	if live {
		return say.Say("friend.gameLive", "game", say.Game(game))
	}
	return say.Say("friend.gameLink", "game", say.Game(game))
}
