package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

const (
	// maxSize is the longest text that is read as a save. It is many times the largest save that
	// play can make.
	maxSize = 1 << 20
	// maxEntries is how many entries of any list but seats are read. No valid save has that many.
	maxEntries = 64
	// maxTag is the length of the longest language tag that is kept.
	maxTag = 35
)

var (
	errDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version")
)

// A decoder builds the data from the valid parts of a save.
type decoder struct {
	// text is the whole save. It is used only to derive the ids of migrated games.
	text    string
	data    Data
	damaged bool
}

// Decode reads a save of any released version, and replays every move through the rules. If the
// save is damaged, Decode returns an error together with all the parts that are still valid.
func Decode(text string) (Data, error) {
	if len(text) > maxSize {
		return Data{}, errDamaged
	}
	// If one field has the wrong type, json.Unmarshal still reads the others, the version included.
	var saved savedData
	d := decoder{text: text, damaged: json.Unmarshal([]byte(text), &saved) != nil}
	switch {
	case saved.Version > version:
		return Data{}, ErrNewer
	case saved.Version < 1:
		return Data{}, errDamaged
	}
	pairing, ok := parsePairing(saved.Game, saved.Vs)
	d.data.Pairing = pairing
	d.expect(ok)
	d.settings(saved.Settings)
	// The stars are read before the matches, because an old match's rung depends on its star.
	readEach(&d, saved.Games, d.game)
	readEach(&d, saved.Matches, d.match)
	if saved.Version < 3 {
		var old struct{ Friends []version2Friend }
		d.expect(json.Unmarshal([]byte(text), &old) == nil)
		readEach(&d, old.Friends, d.version2Friend)
	} else {
		readEach(&d, saved.Friends, d.friend)
	}
	readEach(&d, saved.Links, d.link)
	d.seats(saved.Seats)
	d.days(saved.Days)
	readEach(&d, saved.Puzzles, d.attempt)
	if d.damaged {
		return d.data, errDamaged
	}
	return d.data, nil
}

func (d *decoder) expect(valid bool) bool {
	d.damaged = d.damaged || !valid
	return valid
}

func readEach[T any](d *decoder, entries []T, read func(T) bool) {
	d.expect(len(entries) <= maxEntries)
	for _, entry := range entries[:min(len(entries), maxEntries)] {
		d.expect(read(entry))
	}
}

func (d *decoder) settings(s Settings) {
	for _, name := range []*string{&s.NameX, &s.NameO, &s.Name} {
		var fits bool
		*name, fits = tidyName(*name)
		d.expect(fits)
	}
	if !d.expect(s.Theme == System || s.Theme == Light || s.Theme == Dark) {
		s.Theme = System
	}
	if !d.expect(len(s.Language) <= maxTag) {
		s.Language = ""
	}
	d.data.Settings = s
}

func (d *decoder) match(saved savedMatch) bool {
	m, ok := d.parseMatch(saved)
	if _, twice := d.data.matches[m.Pairing]; !ok || twice {
		return false
	}
	if m.Pairing == match.Paced {
		m.Rung = min(max(cmp.Or(saved.Rung, d.startingRung(m)), 1), computer.TopRung)
	}
	d.data = d.data.With(m)
	return saved.Rung == 0 || saved.Rung == m.Rung
}

func (d *decoder) game(saved savedGame) bool {
	for _, level := range saved.Stars {
		if p, ok := parsePairing(saved.Game, level); d.expect(ok && p.Opponent != match.Human) {
			d.data = d.data.withStar(p)
		}
	}
	_, err := rules.ParseGame(saved.Game)
	return err == nil
}

func (d *decoder) friend(saved savedFriend) bool {
	g, err := remote.Parse(saved.State)
	seat, seatErr := rules.ParseMark(saved.You)
	if err != nil || seatErr != nil {
		return false
	}
	g = g.Sit(seat)
	g.Unsent = saved.Unsent
	return d.addFriend(Friend{g, saved.PlayedAt})
}

func (d *decoder) addFriend(f Friend) bool {
	_, twice := d.data.Friend(f.ID)
	// There is room for 20 joined games, 20 open invitations, and 20 more games that were migrated
	// from an older version.
	if twice || len(d.data.Friends) == 3*maxFriends {
		return false
	}
	f.Game = f.WithCleanNames(tidyName)
	d.data.Friends = append(d.data.Friends, f)
	return true
}

func (d *decoder) seats(saved []string) {
	d.expect(len(saved) <= maxSeats)
	for _, text := range saved[:min(len(saved), maxSeats)] {
		if seat, ok := ParseSeat(text); d.expect(ok) {
			d.data.seats = append(d.data.seats, seat)
		}
	}
}

func (d *decoder) days(saved string) {
	days, whole := progress.ParseDays(saved)
	d.data.Days = days
	d.expect(whole)
}

func (d *decoder) attempt(saved savedAttempt) bool {
	date, err := puzzle.ParseDate(saved.Date)
	a, ok := progress.ParseAttempt(saved.Attempt)
	if err != nil || !ok || saved.Number < 1 || saved.Number > puzzle.PerDay {
		return false
	}
	d.data.attempts = append(d.data.attempts, attempt{Daily{date, saved.Number - 1}, a})
	return true
}

func parsePairing(gameName, opponentName string) (match.Pairing, bool) {
	game, err := rules.ParseGame(gameName)
	opponent, ok := match.ParseOpponent(opponentName)
	return match.Pairing{Game: game, Opponent: opponent}, err == nil && ok
}

// parseMatch reads a saved match. If a round cannot be read, it drops that round but keeps the
// score.
func (d *decoder) parseMatch(saved savedMatch) (m match.Match, ok bool) {
	if saved.Cleared != nil {
		saved.Cleared.After = match.Cleared
		saved.Replaced = []savedRound{*saved.Cleared}
	}
	m.Earlier = match.Score{X: saved.X, O: saved.O, Ties: saved.Ties}
	m.LostLast, m.Stopped = saved.LostLast, saved.Stopped
	m.Pairing, ok = parsePairing(saved.Game, saved.Vs)
	if !ok || !m.Earlier.Valid() {
		return m, false
	}
	m.Round, ok = saved.Round.parse(m.Game)
	if !d.expect(ok) {
		first, _ := rules.ParseMark(saved.Round.First)
		m.Round, m.Stopped = match.StartedBy(first), false
		return m, true
	}
	d.expect(len(saved.Replaced) <= len(m.Replaced))
	for _, entry := range slices.Backward(saved.Replaced[:min(len(saved.Replaced), len(m.Replaced))]) {
		round, ok := entry.parse(m.Game)
		hasMoves := entry.Moves+entry.Undone != ""
		if d.expect(ok && (entry.After == match.Cleared || entry.After > match.Cleared && hasMoves)) {
			m.Replaced = m.Replaced.With(match.ReplacedRound{Round: round, After: entry.After})
		}
	}
	return m, true
}

func (saved savedRound) parse(game rules.Game) (match.Round, bool) {
	round, err := match.ParseRound(game, saved.First, saved.Moves, saved.Undone)
	round.Helped = saved.Helped
	return round, err == nil
}
