package save

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

const (
	// version is that of the saved form, which app/README.md describes.
	version = 1
	// maxSize is many times the largest save that play can make.
	maxSize = 1 << 20
	// maxScore keeps sums far from overflow.
	maxScore = 1 << 40
)

// Errors of Decode.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version")
)

type savedState struct {
	Version int `json:"version"`
	savedPairing
	Settings Settings     `json:"settings"`
	Matches  []savedMatch `json:"matches"`
}

type savedPairing struct {
	Game string `json:"game"`
	Vs   string `json:"vs"`
}

type savedMatch struct {
	savedPairing
	X       int         `json:"x"`
	O       int         `json:"o"`
	Ties    int         `json:"ties"`
	Round   savedRound  `json:"round"`
	Cleared *savedRound `json:"cleared,omitempty"`
}

type savedRound struct {
	First  string `json:"first"`
	Moves  string `json:"moves"`
	Undone string `json:"undone,omitempty"`
}

// Encode returns the saved form. Equal states give equal text.
func Encode(s State) string {
	saved := savedState{Version: version, savedPairing: encodePairing(s.Pairing), Settings: s.Settings, Matches: []savedMatch{}}
	for _, game := range rules.Games() {
		for _, opponent := range match.Opponents() {
			if m, ok := s.matches[match.Pairing{Game: game, Opponent: opponent}]; ok {
				saved.Matches = append(saved.Matches, encodeMatch(m))
			}
		}
	}
	text, err := json.Marshal(saved)
	if err != nil {
		panic(err) // strings, numbers and booleans always marshal
	}
	return string(text)
}

func encodePairing(p match.Pairing) savedPairing {
	return savedPairing{Game: p.Game.String(), Vs: p.Opponent.String()}
}

func encodeMatch(m match.Match) savedMatch {
	saved := savedMatch{savedPairing: encodePairing(m.Pairing), X: m.Earlier.X, O: m.Earlier.O, Ties: m.Earlier.Ties, Round: encodeRound(m.Round)}
	if m.Cleared != (match.Round{}) {
		saved.Cleared = new(encodeRound(m.Cleared))
	}
	return saved
}

func encodeRound(r match.Round) savedRound {
	return savedRound{First: r.First().String(), Moves: rules.FormatMoves(r.Moves()), Undone: rules.FormatMoves(r.Undone())}
}

// Decode reads the saved form, and replays every move through the rules. With
// ErrDamaged it still returns whichever matches and settings are sound.
func Decode(text string) (State, error) {
	if len(text) > maxSize {
		return State{}, fmt.Errorf("%w: it has %d bytes", ErrDamaged, len(text))
	}
	// A field of the wrong type leaves the others read, the version among them.
	var saved savedState
	err := json.Unmarshal([]byte(text), &saved)
	if saved.Version > version {
		return State{}, ErrNewer
	}
	if saved.Version != version {
		return State{}, errors.Join(ErrDamaged, err)
	}
	s, faults := saved.decode()
	if err = errors.Join(err, faults); err != nil {
		return s, errors.Join(ErrDamaged, err)
	}
	return s, nil
}

func (saved savedState) decode() (s State, faults error) {
	var pairingErr, settingsErr error
	s.Pairing, pairingErr = saved.savedPairing.decode()
	s.Settings, settingsErr = soundSettings(saved.Settings)
	faults = errors.Join(pairingErr, settingsErr)
	for _, entry := range saved.Matches {
		m, err := entry.decode()
		if _, twice := s.matches[m.Pairing]; err == nil && twice {
			err = fmt.Errorf("two matches of %v", m.Pairing)
		}
		if err != nil {
			faults = errors.Join(faults, err)
			continue
		}
		s = s.With(m)
	}
	return s, faults
}

func soundSettings(s Settings) (_ Settings, err error) {
	for _, name := range []*string{&s.NameX, &s.NameO} {
		var fits bool
		if *name, fits = CleanName(*name); !fits {
			*name, err = "", errors.New("a name is too long")
		}
	}
	if s.Theme != System && s.Theme != Light && s.Theme != Dark {
		s.Theme, err = System, fmt.Errorf("%q is not a theme", s.Theme)
	}
	return s, err
}

func (saved savedPairing) decode() (match.Pairing, error) {
	game, err := rules.ParseGame(saved.Game)
	opponent, known := match.ParseOpponent(saved.Vs)
	if !known {
		err = fmt.Errorf("%q is not an opponent", saved.Vs)
	}
	return match.Pairing{Game: game, Opponent: opponent}, err
}

func (saved savedMatch) decode() (m match.Match, err error) {
	if m.Pairing, err = saved.savedPairing.decode(); err != nil {
		return m, err
	}
	m.Earlier = match.Score{X: saved.X, O: saved.O, Ties: saved.Ties}
	if min(saved.X, saved.O, saved.Ties) < 0 || int64(max(saved.X, saved.O, saved.Ties)) > maxScore {
		return m, fmt.Errorf("%v is not a score", m.Earlier)
	}
	if m.Round, err = saved.Round.decode(m.Game); err == nil && saved.Cleared != nil {
		m.Cleared, err = saved.Cleared.decode(m.Game)
	}
	return m, err
}

func (saved savedRound) decode(game rules.Game) (match.Round, error) {
	first, firstErr := rules.ParseMark(saved.First)
	played, playedErr := rules.ParseMoves(saved.Moves)
	undone, undoneErr := rules.ParseMoves(saved.Undone)
	if err := errors.Join(firstErr, playedErr, undoneErr); err != nil {
		return match.Round{}, err
	}
	if moves := len(played) + len(undone); moves > game.MaxMoves() {
		return match.Round{}, fmt.Errorf("a round has %d moves", moves)
	}
	return match.NewRound(game, first, played, undone)
}
