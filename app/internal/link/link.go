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

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// maxLength is the number of characters past which a fragment is refused.
const maxLength = 4096

// Parse and Find return these errors. They can also return a [*PartError], a [*rules.MoveError],
// [ErrNothingToPlay], [remote.ErrUnreadable] or [progress.ErrAltered].
var (
	ErrNoLink  = errors.New("not a link to a game")
	ErrTooLong = errors.New("the link is too long")
	ErrUnclear = errors.New("the link is broken up, or has other words after it")
)

// A PartError says which name=value part of a link cannot be read.
type PartError struct {
	Part, Value string
	Twice       bool // Twice is true if the link has the part twice, with different values.
	Move        int  // Move is the number of the unreadable move, if the part is "moves".
}

func (e *PartError) Error() string { return fmt.Sprintf("cannot read %s=%q", e.Part, e.Value) }

// A Kind is what a link opens.
type Kind uint8

const (
	Own      Kind = iota // Own is the player's own match of a game and an opponent.
	Shared               // Shared is a position to continue from, in a game that does not count for the score.
	Friend               // Friend is a game with a friend on another device.
	Puzzle               // Puzzle is a position with a goal, or a date's puzzles.
	Progress             // Progress is another device's stars and solved puzzles.
)

// A Link is what [Parse] has read from a URL fragment.
type Link struct {
	Kind Kind
	match.Match
	BoardOnly bool // BoardOnly is true if the link asks for the board alone.

	// FriendGame is set if the link has a game's id. Its seat is used only by a device that has no
	// seat in that game yet.
	FriendGame remote.Game

	Goal int

	// Date is the date of a daily puzzle, or Today.
	Date puzzle.Date

	// Number is one of the date's puzzles, from 1. It is 0 for the first that is unsolved.
	Number int

	Progress progress.Progress
}

// Format returns the fragment for a match's round, without the "#". Whoever opens the link plays
// the same side as this device does.
func Format(m match.Match) string {
	// Against the computer, a link with no "you" gives the player the next move. So the part is
	// written only when that would be the wrong side.
	var seat string
	if m.HasFriend() || m.Computer() != rules.Nobody && (m.Over() || m.ComputersTurn()) {
		seat = "&you=" + m.Mine().String()
	}
	return fmt.Sprintf("game=%v&first=%v&vs=%v%s&moves=%s", m.Game, m.Round.First(), m.Opponent, seat, rules.FormatMoves(m.Round.Moves()))
}

// ToFriend returns the fragment that carries a game with a friend as it stands, for the player in the
// given seat.
func ToFriend(g remote.Game, seat rules.Mark) string {
	// Until there is anything more to tell, the link is short, so that its QR code is small.
	if g.Inviting() && g.Untouched() && g.Current.Choices <= 1 {
		return Invitation(g, seat)
	}
	// The notes come first, so that a link that is cut off is never mistaken for an invitation.
	parts := strings.SplitN(g.String(), "&", 3)
	id, notes, rest := parts[0], parts[1], parts[2]
	return fmt.Sprintf("%s&%s&you=%v&%s", notes, id, seat, rest)
}

// Invitation returns the short fragment that gives a player a seat in a live game. It names the kind
// of game only so that the right board shows before the relay answers.
func Invitation(g remote.Game, seat rules.Mark) string {
	fragment := fmt.Sprintf("live=%s&you=%v", g.ID, seat)
	if g.Current.Game != rules.Classic {
		fragment += "&game=" + g.Current.Game.String()
	}
	return fragment
}

// ToPairing returns the fragment that opens the player's own match of a pairing.
func ToPairing(p match.Pairing) string { return fmt.Sprintf("game=%v&vs=%v", p.Game, p.Opponent) }

// BoardOnly adds view=board to a fragment, so that it opens with nothing but the board.
func BoardOnly(fragment string) string { return fragment + "&view=board" }

// Find returns the fragment of a link that the player has pasted. Other words may come before the
// link, but not after it, because guessing where a link ends could open the wrong position.
func Find(text string) (string, error) {
	if _, fragment, found := strings.Cut(text, "#"); found {
		text = fragment
	}
	text = strings.TrimSpace(text)
	_, err := Parse(text)
	if errors.Is(err, ErrNoLink) || errors.Is(err, ErrTooLong) || !strings.ContainsFunc(text, unicode.IsSpace) {
		return text, err
	}
	// A link that is in one piece has no line break, and has spaces only between its moves.
	before, moves, _ := strings.Cut(tidy(text), "moves=")
	_, after, _ := strings.Cut(moves, "&")
	if err != nil || strings.ContainsFunc(before+after, unicode.IsSpace) || strings.ContainsAny(text, "\r\n") {
		return text, ErrUnclear
	}
	return text, nil
}

// Parse reads a fragment, without its "#". The link's BoardOnly is set even beside an error, so that
// a frame with a bad link still leaves the save alone.
func Parse(fragment string) (l Link, err error) {
	if len(fragment) > maxLength*utf8.UTFMax || utf8.RuneCountInString(fragment) > maxLength {
		return Link{BoardOnly: strings.Contains(tidy(fragment), "view=board")}, ErrTooLong
	}
	parts, err := split(withoutTail(tidy(fragment)))
	if err == nil {
		l, err = fromParts(parts)
	}
	l.BoardOnly = parts["view"] != ""
	return l, err
}

// fromParts decides what a link opens. If it names several things, progress comes first, then a
// date's puzzle, a goal, and a game with a friend.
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
		g, err := remote.FromParts(parts)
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

// namesAGame reports whether a link names a game with a friend. An "id" that looks nothing like
// ours is ignored, because another site may have added it.
func namesAGame(parts map[string]string) bool {
	_, live := parts["live"]
	return live || remote.LooksLikeID(parts["id"])
}

// tidy undoes the changes that apps make to a link as they pass it on, such as escaping it or
// changing its letter case.
func tidy(s string) string {
	// Percent-escapes are decoded twice, because each app on the way may add its own.
	s = strings.ToLower(unescape(unescape(s)))
	for _, swap := range [][2]string{{"&amp;", "&"}, {"&amp;", "&"}, {"+", " "}, {"è", "e"}} {
		s = strings.ReplaceAll(s, swap[0], swap[1])
	}
	return s
}

// unescape decodes percent-escapes. It keeps a stray "%", so that the error message can show it.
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
	allParts = slices.Concat(ownParts, remote.PartNames(), []string{"number"})
)

// Pattern returns a regular expression that tells a link from any other fragment, for the script
// that runs before the wasm. Match it in any letter case, against the "#" and the decoded fragment.
func Pattern() string {
	// A link has any part such as "game=", or "view=board", or an "id=" that looks like a game's.
	const stuck = `\W{0,9}` // This is punctuation around a name or a value.
	names := slices.DeleteFunc(slices.Clone(ownParts), func(name string) bool { return name == "view" })
	return fmt.Sprintf(
		`[#&?;]%[1]s((%[2]s)%[1]s=|view=%[1]sboard|id=%[1]s[0-9a-f]{%[3]d})`,
		stuck, strings.Join(names, "|"), remote.IDLength/2,
	)
}

// split returns a link's known parts by name, even those with an empty value. The part "number"
// counts only in a link to a date's puzzle. The parts of a game with a friend count only in a link
// that names such a game.
func split(s string) (map[string]string, error) {
	parts, err := splitInto(allParts, s)
	if namesAGame(parts) || parts["puzzle"] != "" {
		return parts, err
	}
	return splitInto(ownParts, s)
}

func splitInto(names []string, s string) (parts map[string]string, err error) {
	parts = map[string]string{}
	for field := range strings.FieldsFuncSeq(s, func(r rune) bool { return strings.ContainsRune("&?#", r) }) {
		name, value, isPair := strings.Cut(field, "=")
		name, value = strings.TrimFunc(name, isStuck), strings.TrimFunc(value, isStuck)
		anotherSitesView := name == "view" && value != "board"
		if !isPair || !slices.Contains(names, name) || anotherSitesView {
			continue
		}
		if parts[name] == "" {
			parts[name] = value
		} else if value != "" && value != parts[name] && err == nil {
			err = &PartError{Part: name, Value: value, Twice: true}
		}
	}
	if len(parts) == 0 {
		return nil, ErrNoLink
	}
	return parts, err
}

// isStuck reports whether a character at either end of a link's part is punctuation or space from
// the sentence around the link.
func isStuck(r rune) bool {
	return r != '%' && r != utf8.RuneError && unicode.In(r, unicode.P, unicode.S, unicode.Z, unicode.Cc, unicode.Cf)
}

// withoutTail removes an emoji, "<3" or text in another script that is stuck to the end of a link.
// It keeps anything that might be a part's value or more moves, so that the player sees an error
// and not a wrong position.
func withoutTail(s string) string {
	start := strings.LastIndex(s, "=") + 1
	wall := strings.IndexFunc(s[start:], isWall)
	if wall < 0 {
		return s
	}
	head, tail := s[:start+wall], s[start+wall:]
	inMoves := strings.HasSuffix(s[:start], "moves=")
	if wall == 0 && !inMoves || mayHoldAMove(tail, inMoves && strings.Contains(s, "pick15")) {
		return s
	}
	return head
}

// mayHoldAMove reports whether a text has a digit where a move would have one: at the start, or
// after a letter that could be a column. If a move can be just a number, a digit after a comma counts
// too. The digit, the letter and the comma may be of any script.
func mayHoldAMove(text string, canBeNumber bool) bool {
	var before rune
	for i, r := range text {
		isWideLatin := 'ａ' <= before && before <= 'ｚ'
		afterColumn := unicode.IsLetter(before) && before < firstIdeograph || isWideLatin
		afterComma := canBeNumber && strings.ContainsRune("，、،", before)
		if unicode.IsDigit(r) && (i == 0 || afterColumn || afterComma) {
			return true
		}
		before = r
	}
	return false
}

// isWall reports whether a character cannot belong to a link, because it is markup or is from a
// sentence in another script.
func isWall(r rune) bool {
	foreign := r > unicode.MaxLatin1 && !unicode.In(r, unicode.Dash, unicode.Z, unicode.Cf)
	return foreign || strings.ContainsRune(`[]()<>|"`, r)
}

// Characters from firstIdeograph on are mostly Chinese, Japanese and the like, which cannot be a
// mistyped column letter.
const firstIdeograph = '\u2e80'

// read builds the match that a link's parts describe. A part that is missing or empty gets its
// default.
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

	// If an illegal move comes before an unreadable one, the illegal move is reported, because it
	// is the first error.
	moves, unreadable := game.ParseMoves(parts["moves"])
	m.Round, err = match.NewRound(m.Game, first, moves, nil)
	if err != nil {
		return m, err
	}
	if notation, ok := errors.AsType[*rules.NotationError](unreadable); ok {
		return m, &PartError{Part: "moves", Value: notation.Text, Move: len(moves) + 1}
	}
	if m.Seat == rules.Nobody && m.Opponent != match.Human {
		m.Seat = m.Position().Turn()
		// A finished game has no next move to give to the player. The player gets X, because most
		// such links are shared from an own match.
		if m.Over() {
			m.Seat = rules.X
		}
	}
	return m, nil
}
