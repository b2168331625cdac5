package visit

import (
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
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

func (v *Visit) earlyKey() string { return v.device.Key + ":early-log" }

// storedEarly returns the log that loading tabs share. Blocked storage holds none.
func (v *Visit) storedEarly() earlyLog {
	text, _ := v.device.Storage.Get(v.earlyKey())
	return earlyLog(text)
}

// takeEarly moves the stored log into the save, and after it any entries that
// storage had refused. Call readSave first.
func (v *Visit) takeEarly(unstored string) {
	stored := v.storedEarly()
	log := earlyLog(strings.TrimPrefix(string(stored), string(v.earlyTaken)) + unstored)
	if log == "" || v.store.IsNewer() { // the newer version can save it, and this one cannot
		return
	}
	before := v.Saved()
	after := log.applyTo(before)
	if level := after.Pairing.Opponent; after.Stars(rules.Classic).Has(level) && !before.Stars(rules.Classic).Has(level) {
		v.starred = classicAgainst(after, level)
	}
	v.earlyTaken = stored
	v.write(after)
}

// applyTo skips any entry that it cannot read.
func (log earlyLog) applyTo(s save.State) save.State {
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
	s := log.applyTo(save.State{})
	return slices.ContainsFunc(match.Opponents(), func(o match.Opponent) bool { return classicAgainst(s, o).Over() })
}

// withEarlyRound adds moves if they go on from the saved match. Another tab may
// have played differently since.
func withEarlyRound(s save.State, opponent match.Opponent, moves string) save.State {
	m := classicAgainst(s, opponent)
	round, err := match.ParseRound(m.Game, rules.X.String(), moves, "")
	if err != nil || m.Number() > 1 || round.Played() <= m.Round.Played() || !round.Continues(m.Round) {
		return s
	}
	round.Helped = m.Round.Helped
	m.Round = round
	return s.Played(m)
}

func classicAgainst(s save.State, opponent match.Opponent) match.Match {
	return s.MatchOf(match.Pairing{Game: rules.Classic, Opponent: opponent})
}
