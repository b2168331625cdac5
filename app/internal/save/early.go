package save

import (
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// An earlyLog is what a player did before the wasm arrived, oldest first:
//
//	game=misere    a game was chosen; release 57980d3 also wrote this as card=misere
//	vs=easy        an opponent was chosen
//	human=b2,a1    Classic's first round so far, under the name of its opponent
//	clear=human    "New round" cleared that round before its end
//
// Spaces part the entries. The page's stand-in writes it (web/static/game/standin/1-log.js).
// It is removed once a save holds all of it.
type earlyLog string

// maxEarlyLog is how many bytes of a log's end are read: some hundreds of taps.
const maxEarlyLog = 4096

func (s *Store) earlyKey() string { return s.key + ":early-log" }

// storedEarly returns the log that loading tabs share. Blocked storage holds none.
func (s *Store) storedEarly() earlyLog {
	text, _ := s.storage.Get(s.earlyKey())
	return earlyLog(text)
}

// TakeEarly moves the stored log into the save, and after it any entries that storage had
// refused. Call Load first.
func (s *Store) TakeEarly(unstored string) {
	stored := s.storedEarly()
	log := earlyLog(strings.TrimPrefix(string(stored), string(s.earlyTaken)) + unstored)
	if log == "" || s.IsNewer() { // The newer version can save the log, and this one cannot.
		return
	}
	s.earlyTaken = stored
	s.Save(log.applyTo(s.state))
}

// TakeEarlyRound is TakeEarly, but only for a log that holds a finished round. A tab that is
// loading can finish its round, but its wasm may never come to save it.
func (s *Store) TakeEarlyRound() {
	if s.storedEarly().endsARound() {
		s.TakeEarly("")
	}
}

// applyTo skips any entry that it cannot read.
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

// withEarlyRound adds moves if they go on from the saved match. Another tab may
// have played differently since.
func withEarlyRound(s State, opponent match.Opponent, moves string) State {
	m := classicAgainst(s, opponent)
	round, err := match.ParseRound(m.Game, rules.X.String(), moves, "")
	if err != nil || m.Number() > 1 || round.Played() <= m.Round.Played() || !round.Continues(m.Round) {
		return s
	}
	round.Helped = m.Round.Helped
	m.Round = round
	return s.Played(m)
}

func classicAgainst(s State, opponent match.Opponent) match.Match {
	return s.MatchOf(match.Pairing{Game: rules.Classic, Opponent: opponent})
}
