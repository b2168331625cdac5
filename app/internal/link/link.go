// Package link writes a game into a URL fragment, and reads it back however a
// person or a chat app has mangled it on the way.
package link

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// MaxLength is the number of characters past which a fragment is refused.
const MaxLength = 4096

// Errors of Parse and Find, besides [*PartError], [*rules.MoveError], [ErrNothingToPlay],
// [friend.ErrUnreadable] and [progress.ErrAltered].
var (
	ErrNoLink  = errors.New("not a link to a game")
	ErrTooLong = errors.New("the link is too long")
	ErrUnclear = errors.New("the link is broken up, or has other words after it")
)

// A PartError is a part of a link that cannot be read.
type PartError struct {
	Part, Value string
	Twice       bool // the part is there twice, with different values
	Move        int  // if the part is "moves": which of them names no cell
}

func (e *PartError) Error() string { return fmt.Sprintf("cannot read %s=%q", e.Part, e.Value) }

// A Kind is what a link opens.
type Kind uint8

// The kinds.
const (
	Own      Kind = iota // the player's own match of a pairing
	Shared               // a position to play on from
	Friend               // a game with a friend
	Puzzle               // a position with a goal, or a date's puzzles
	Progress             // an offer of another device's progress
)

// A Link is a fragment that has been read.
type Link struct {
	Kind Kind
	match.Match
	BoardOnly bool // it asks for the board alone, whatever it opens

	FriendGame friend.Game // if the link has an id. Its seat is for a device that has none
	Goal       int
	Date       puzzle.Date // or Today
	Number     int         // of one of the date's puzzles, from 1, or 0 for the first that is unsolved
	Progress   progress.Progress
}

// Format returns the fragment for a match's round, without the "#". It seats
// whoever opens it on the match's own side.
func Format(m match.Match) string {
	// Against the computer, a link that names no side gives the next move.
	var seat string
	if m.HasFriend() || m.Computer() != rules.Nobody && (m.Over() || m.ComputersTurn()) {
		seat = "&you=" + m.Mine().String()
	}
	return fmt.Sprintf("game=%v&first=%v&vs=%v%s&moves=%s", m.Game, m.Round.First(), m.Opponent, seat, rules.FormatMoves(m.Round.Moves()))
}

// Whole returns the fragment that carries a game with a friend to a seat.
func Whole(g friend.Game, seat rules.Mark) string {
	id, rest, _ := strings.Cut(g.String(), "&")
	return fmt.Sprintf("%s&you=%v&%s", id, seat, rest)
}

// Invitation returns the fragment for a seat in a live game, short enough for a small QR
// code. It names the game only so that the right board shows before anything has been heard.
func Invitation(g friend.Game, seat rules.Mark) string {
	fragment := fmt.Sprintf("live=%s&you=%v", g.ID, seat)
	if g.Current.Game != rules.Classic {
		fragment += "&game=" + g.Current.Game.String()
	}
	return fragment
}

// ToPairing returns the fragment that opens the player's own match of a pairing.
func ToPairing(p match.Pairing) string { return fmt.Sprintf("game=%v&vs=%v", p.Game, p.Opponent) }

// BoardOnly returns a fragment that opens the same thing as the board alone.
func BoardOnly(fragment string) string { return fragment + "&view=board" }

// Find returns the fragment of a pasted link, which may follow other words. Whatever comes after
// the "#" is taken for the link, because guessing where a link ends could open a wrong position.
func Find(text string) (string, error) {
	if _, fragment, found := strings.Cut(text, "#"); found {
		text = fragment
	}
	text = strings.TrimSpace(text)
	_, err := Parse(text)
	if errors.Is(err, ErrNoLink) || errors.Is(err, ErrTooLong) || !strings.ContainsFunc(text, unicode.IsSpace) {
		return text, err
	}
	// A whole link has spaces only between its moves, and has no line break.
	before, moves, _ := strings.Cut(tidy(text), "moves=")
	_, after, _ := strings.Cut(moves, "&")
	if err != nil || strings.ContainsFunc(before+after, unicode.IsSpace) || strings.ContainsAny(text, "\r\n") {
		return text, ErrUnclear
	}
	return text, nil
}

// Parse reads a fragment, without its "#". If a part is bad, the link still has its BoardOnly.
func Parse(fragment string) (Link, error) {
	if len(fragment) > MaxLength*utf8.UTFMax || utf8.RuneCountInString(fragment) > MaxLength {
		return Link{}, ErrTooLong
	}
	parts, err := split(withoutTail(tidy(fragment)))
	if err != nil {
		return Link{}, err
	}
	l, err := fromParts(parts)
	l.BoardOnly = parts["view"] != ""
	return l, err
}

func fromParts(parts map[string]string) (Link, error) {
	if text, found := parts["progress"]; found {
		return withProgress(text)
	}
	if text, found := parts["puzzle"]; found {
		return withDate(text, parts["number"])
	}
	m, err := read(parts)
	if err != nil {
		return Link{}, err
	}
	if text, found := parts["goal"]; found {
		return withGoal(m, text)
	}
	switch {
	case namesAGame(parts):
		g, err := friend.FromParts(parts)
		g.Seat = cmp.Or(m.Seat, rules.O)
		return Link{Kind: Friend, Match: g.Match(), FriendGame: g}, err
	case namesOnlyPairing(parts):
		return Link{Kind: Own, Match: m}, nil
	case m.HasFriend():
		m.Strict = true
		return Link{Kind: Friend, Match: m}, nil
	default:
		m.Unscored = true
		return Link{Kind: Shared, Match: m}, nil
	}
}

func namesOnlyPairing(parts map[string]string) bool {
	for name := range parts {
		if name != "game" && name != "vs" && name != "view" {
			return false
		}
	}
	return true
}

// namesAGame takes an id that is nothing like one of ours for some other site's part.
func namesAGame(parts map[string]string) bool {
	_, live := parts["live"]
	return live || friend.LooksLikeID(parts["id"])
}

// tidy undoes what happens to a link in transit.
func tidy(s string) string {
	// Escapes are undone twice, as each app on the way may add its own.
	s = strings.ToLower(unescape(unescape(s)))
	for _, swap := range [][2]string{{"&amp;", "&"}, {"&amp;", "&"}, {"+", " "}, {"è", "e"}} {
		s = strings.ReplaceAll(s, swap[0], swap[1])
	}
	return s
}

// unescape decodes percent-escapes, and leaves a stray "%" for the error to show.
func unescape(s string) string {
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		if s[i] == '%' && i+2 < len(s) {
			if n, err := strconv.ParseUint(s[i+1:i+3], 16, 8); err == nil {
				b.WriteByte(byte(n))
				i += 2
				continue
			}
		}
		b.WriteByte(s[i])
	}
	return b.String()
}

var (
	ownParts = []string{"game", "first", "vs", "you", "moves", "live", "goal", "puzzle", "progress", "view"}
	allParts = slices.Concat(ownParts, friend.PartNames(), []string{"number"})
)

// split returns those of a link's parts that are there, even if empty. The part "number"
// counts only in a link with a date, and a friend's parts only in a link that names such a game.
func split(s string) (map[string]string, error) {
	parts, err := splitInto(allParts, s)
	if namesAGame(parts) || parts["puzzle"] != "" {
		return parts, err
	}
	return splitInto(ownParts, s)
}

func splitInto(names []string, s string) (map[string]string, error) {
	parts := map[string]string{}
	for field := range strings.FieldsFuncSeq(s, func(r rune) bool { return strings.ContainsRune("&?#", r) }) {
		name, value, isPair := strings.Cut(field, "=")
		name, value = strings.TrimFunc(name, isStuck), strings.TrimFunc(value, isStuck)
		anotherSitesView := name == "view" && value != "board"
		if !isPair || !slices.Contains(names, name) || anotherSitesView {
			continue
		}
		if parts[name] == "" {
			parts[name] = value
		} else if value != "" && value != parts[name] {
			return parts, &PartError{Part: name, Value: value, Twice: true}
		}
	}
	if len(parts) == 0 {
		return nil, ErrNoLink
	}
	return parts, nil
}

// isStuck reports whether a character at a part's edge came from the sentence
// around the link.
func isStuck(r rune) bool {
	return r != '%' && r != utf8.RuneError && unicode.In(r, unicode.P, unicode.S, unicode.Z, unicode.Cc, unicode.Cf)
}

// withoutTail drops an emoji, "<3" or text in another script that is stuck to a link's
// end. It leaves whatever might be a part's value, or more moves, for the error to show.
func withoutTail(s string) string {
	start := strings.LastIndex(s, "=") + 1
	wall := strings.IndexFunc(s[start:], isWall)
	if wall < 0 {
		return s
	}
	head, tail := s[:start+wall], []rune(s[start+wall:])
	if wall == 0 && !strings.HasSuffix(head, "moves=") {
		return s
	}
	for i := 1; i < len(tail); i++ {
		mayBeColumn := unicode.IsLetter(tail[i-1]) && tail[i-1] < firstIdeograph
		if (mayBeColumn || tail[i-1] == '，') && unicode.IsDigit(tail[i]) {
			return s
		}
	}
	return head
}

// isWall reports whether a character is markup, or from a sentence in another script.
func isWall(r rune) bool {
	foreign := r > unicode.MaxLatin1 && !unicode.In(r, unicode.Dash, unicode.Z, unicode.Cf)
	return foreign || strings.ContainsRune(`[]()<>|"`, r)
}

// No letter from here on can be mistaken for a column's.
const firstIdeograph = '\u2e80'

// read gives a part that is missing or empty its default.
func read(parts map[string]string) (m match.Match, err error) {
	bad := func(part string) *PartError { return &PartError{Part: part, Value: parts[part]} }
	game, err := rules.ParseGame(cmp.Or(parts["game"], "classic"))
	if err != nil {
		return m, bad("game")
	}
	opponent, ok := match.ParseOpponent(cmp.Or(parts["vs"], "human"))
	if !ok {
		return m, bad("vs")
	}
	first, err := rules.ParseMark(cmp.Or(parts["first"], "x"))
	if err != nil {
		return m, bad("first")
	}
	seat, err := rules.ParseMark(parts["you"])
	if err != nil && parts["you"] != "" {
		return m, bad("you")
	}
	m = match.Match{Pairing: match.Pairing{Game: game, Opponent: opponent}, Seat: seat}

	// An illegal move before an unreadable one is the first thing wrong.
	moves, unreadable := games.ParseMoves(game, parts["moves"])
	m.Round, err = match.NewRound(m.Game, first, moves, nil)
	if err != nil {
		return m, err
	}
	if notation, ok := errors.AsType[*rules.NotationError](unreadable); ok {
		return m, &PartError{Part: "moves", Value: notation.Text, Move: len(moves) + 1}
	}
	if m.Seat == rules.Nobody && m.Opponent != match.Human {
		m.Seat = m.Position().Turn()
		// A finished game has no next move to give, and most come from an own match.
		if m.Over() {
			m.Seat = rules.X
		}
	}
	return m, nil
}
