package save

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// maxLog is how many bytes at the end of a log are read. That is several hundred taps.
const maxLog = 4096

// TakeLeftovers moves into the save what an earlier release stored before its wasm had arrived. The
// package's doc lists those keys. Call Load first.
func (s *Store) TakeLeftovers() {
	take := func(ending string) string {
		text, _ := s.storage.Get(s.key + ending) // Blocked storage has no leftovers.
		if text != "" {
			s.leftovers = append(s.leftovers, s.key+ending)
		}
		return text
	}
	log, forTwo, againstMedium := take(":early-log"), take(":early"), take(":early-computer")
	choices := "game=" + take(":early-game") + " vs=" + take(":early-vs")
	if s.leftovers == nil {
		return
	}

	data := s.data.withLog(log)
	// Version 2 could leave its keys behind after saving them. So its rounds are skipped if the save
	// lists Classic, and its choices are skipped if there is any save.
	var saved savedData
	_ = json.Unmarshal([]byte(s.seen), &saved) // With no save, nothing is listed.
	if !slices.ContainsFunc(saved.Games, func(g savedGame) bool { return g.Game == rules.Classic.String() }) {
		data = data.withFirstRound(match.Human, forTwo).withFirstRound(match.Medium, againstMedium)
	}
	if s.seen == "" {
		data = data.withLog(choices)
	}
	s.Save(data)
}

// withLog returns the data with a log's entries applied. It skips any entry that it cannot read.
func (s Data) withLog(log string) Data {
	for entry := range strings.FieldsSeq(log[max(0, len(log)-maxLog):]) {
		name, value, _ := strings.Cut(entry, "=")
		game, gameErr := rules.ParseGame(value)
		chosen, isOpponent := match.ParseOpponent(value)
		against, isRound := match.ParseOpponent(name)
		switch {
		case (name == "game" || name == "card") && gameErr == nil:
			s.Pairing.Game = game
		case name == "vs" && isOpponent:
			s.Pairing.Opponent = chosen
		case name == "clear" && isOpponent && !s.classicAgainst(chosen).Over():
			s = s.With(s.classicAgainst(chosen).NewRound())
		case isRound:
			s = s.withFirstRound(against, value)
		}
	}
	return s
}

// withFirstRound adds moves to Classic's first round, but only if they continue it. Another tab may
// have played different moves since.
func (s Data) withFirstRound(opponent match.Opponent, moves string) Data {
	m := s.classicAgainst(opponent)
	round, err := match.ParseRound(m.Game, rules.X.String(), moves, "")
	if err != nil || m.Number() > 1 || round.Played() <= m.Round.Played() || !round.Continues(m.Round) {
		return s
	}
	round.Helped = m.Round.Helped
	m.Round = round
	return s.WithPlayed(m)
}

func (s Data) classicAgainst(opponent match.Opponent) match.Match {
	return s.MatchOf(match.Pairing{Game: rules.Classic, Opponent: opponent})
}
