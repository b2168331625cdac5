package words

import (
	"errors"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/step"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/rules"
)

// Step returns the label of a step, or "" for none. Try is what it would open.
func (l *Language) Step(offered step.Step, try match.Pairing, s play.State) string {
	switch {
	case offered == "":
		return ""
	case offered == step.SwapStarter:
		return l.LetStart(s.Match)
	case offered == step.Send:
		return l.send(s.Match)
	case offered == step.Reveal && s.View.Revealed:
		return l.Say("step.hide")
	default:
		return l.Say("step."+string(offered), "level", l.Level(try.Opponent), "game", l.Game(try.Game), "number", strconv.Itoa(s.View.Countdown))
	}
}

func (l *Language) send(m match.Match) string {
	if m.Round.Played() == 0 {
		return l.Say("step.sendLink")
	}
	return l.Say("step.send")
}

// Caption returns what stands in the row under the board in place of a step.
func (l *Language) Caption(m match.Match, star visit.Star) string {
	switch {
	case !m.Traits().Scores:
		return l.Say("friend.notScored")
	case m.Traits().Travels == match.ByRelay:
		return l.Say("friend.gameLive", "game", l.Game(m.Game))
	case star == visit.StarEarned, star == visit.StarOwned:
		return l.Say("star.held")
	case star == "", m.Over():
		return ""
	case star == visit.StarOpen && m.Unbeatable():
		return l.Say("star.openTie")
	default:
		return l.Say("star." + string(star))
	}
}

// Against says in a word or two whom a match is against, and how a live one stands.
func (l *Language) Against(m match.Match, state visit.Live) string {
	switch {
	case state.Joined && state.Connection == live.Connecting:
		return l.Say("live.connecting")
	case state.Away && state.Connection == live.Online:
		return l.Say("live.away")
	case state != visit.Live{}:
		return l.Say("live." + state.String())
	case m.HasFriend():
		return l.Say("level.link")
	default:
		return l.Level(m.Opponent)
	}
}

// Friend names a saved game with a friend, and says how it stands.
func (l *Language) Friend(f match.Remote) (name, standing string) {
	key := "friend.gameLink"
	switch {
	case f.FriendName != "":
		key = "friend.gameNamed"
	case f.Room != "":
		key = "friend.gameLive"
	}
	standing = l.headline(SceneOf(f.Match), f.Position())
	if f.Unsent() {
		standing = l.send(f.Match)
	}
	return l.Say(key, "game", l.Game(f.Game), "name", l.Isolate(f.FriendName)),
		standing + " · " + l.Count("friend.moves", f.Round.Played())
}

// Message returns the text that goes with a link.
func (l *Language) Message(m visit.Message) string {
	return l.Say("share."+string(m.Purpose), "game", l.Game(m.Game))
}

// Trouble says why moves cannot get through to a friend.
func (l *Language) Trouble(c live.Connection, host string) string {
	return l.Say("relay."+string(c), "host", l.Isolate(host))
}

var linkFaults = map[error]string{
	link.ErrNoLink:       "link.none",
	link.ErrTooLong:      "link.tooLong",
	link.ErrSeveral:      "link.several",
	link.ErrUnclear:      "link.unclear",
	visit.ErrNoRelay:     "link.noRelay",
	rules.ErrOffBoard:    "link.offBoard",
	rules.ErrGameOver:    "link.over",
	rules.ErrTaken:       "link.taken",
	rules.ErrBoardClosed: "link.closed",
	rules.ErrWrongBoard:  "link.wrongBoard",
}

// LinkFault says what is wrong with a link.
func (l *Language) LinkFault(err error) string {
	if move, ok := errors.AsType[*rules.MoveError](err); ok {
		return l.Say(linkFaults[move.Err], "number", strconv.Itoa(move.Move), "cell", move.Cell.String())
	}
	switch part, ok := errors.AsType[*link.PartError](err); {
	case !ok:
		return l.Say(linkFaults[err])
	case part.Twice:
		return l.Say("link.twice", "text", part.Part)
	case part.Move > 0:
		return l.Say("link.noCell", "number", strconv.Itoa(part.Move), "text", l.Isolate(excerpt(part.Value)))
	default:
		return l.Say("link."+part.Part, "text", l.Isolate(excerpt(part.Value)))
	}
}

// excerpt keeps a stranger's text too short to pass for a message from the game.
func excerpt(text string) string {
	const most = 16
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string([]rune(text)) // which also mends broken UTF-8
}
