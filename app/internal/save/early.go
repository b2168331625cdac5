package save

import (
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// An earlyLog lists what a player did before the wasm arrived, oldest first, with spaces between
// the entries:
//
//	game=misere    a game was chosen; release 57980d3 also wrote this as card=misere
//	vs=easy        an opponent was chosen
//	human=b2,a1    the moves of Classic's first round so far, under the name of the opponent
//	clear=human    "New round" cleared that round before its end
//
// The JavaScript in web/static/game/standin/1-log.js writes the log. The store removes the log
// once a save holds all of it.
type earlyLog string

// maxEarlyLog is how many bytes at the end of a log are read. That is several hundred taps.
const maxEarlyLog = 4096

func (s *Store) earlyKey() string { return s.key + ":early-log" }

// storedEarly returns the log that tabs write while they wait for the wasm. If storage is blocked,
// the log is empty.
func (s *Store) storedEarly() earlyLog {
	text, _ := s.storage.Get(s.earlyKey())
	return earlyLog(text)
}

// TakeEarly moves what the player did before the wasm arrived into the save. It takes the log in
// storage, and then the entries in unstored, which storage had refused. Call Load first.
func (s *Store) TakeEarly(unstored string) {
	stored := s.storedEarly()
	log := earlyLog(strings.TrimPrefix(string(stored), string(s.earlyTaken)) + unstored)
	if log == "" || s.IsNewer() {
		// If the save is from a newer version, leave the log for that version, because this one
		// cannot save.
		return
	}
	s.earlyTaken = stored
	s.Save(log.applyTo(s.state))
}

// TakeEarlyRound is like TakeEarly, but acts only if the log holds a finished round. A tab that is
// still loading can finish a round, and may then be closed before its wasm can save it.
func (s *Store) TakeEarlyRound() {
	if s.storedEarly().endsARound() {
		s.TakeEarly("")
	}
}

// applyTo returns the state with the log's entries applied. It skips any entry that it cannot read.
func (log earlyLog) applyTo(s State) State {
	for entry := range strings.FieldsSeq(string(log[max(0, len(log)-maxEarlyLog):])) {
		name, value, _ := strings.Cut(entry, "=")
		game, gameErr := rules.ParseGame(value)
		chosen, isOpponent := match.ParseOpponent(value)
		against, isRound := match.ParseOpponent(name)
		switch {
		case (name == "game" || name == "card") && gameErr == nil:
			s.Pairing.Game = game
		case name == "vs" && isOpponent:
			s.Pairing.Opponent = chosen
		case name == "clear" && isOpponent && !classicAgainst(s, chosen).Over():
			s = s.With(classicAgainst(s, chosen).NewRound())
		case isRound:
			s = withEarlyRound(s, against, value)
		}
	}
	return s
}

// endsARound reports whether the log holds a finished round.
func (log earlyLog) endsARound() bool {
	s := log.applyTo(State{})
	return slices.ContainsFunc(match.Opponents(), func(o match.Opponent) bool { return classicAgainst(s, o).Over() })
}

// withEarlyRound adds a logged round's moves to the saved match, but only if they continue it.
// Another tab may have played different moves since.
func withEarlyRound(s State, opponent match.Opponent, moves string) State {
	m := classicAgainst(s, opponent)
	round, err := match.ParseRound(m.Game, rules.X.String(), moves, "")
	if err != nil || m.Number() > 1 || round.Played() <= m.Round.Played() || !round.Continues(m.Round) {
		return s
	}
	round.Helped = m.Round.Helped
	m.Round = round
	return s.WithPlayed(m)
}

func classicAgainst(s State, opponent match.Opponent) match.Match {
	return s.MatchOf(match.Pairing{Game: rules.Classic, Opponent: opponent})
}
