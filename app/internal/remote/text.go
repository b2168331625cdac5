package remote

import (
	"cmp"
	"encoding/base32"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// maxCount caps the counts of game choices, takebacks and name changes, so that they never
// overflow.
const maxCount = 1 << 20

// ErrUnreadable means that some text does not describe a game that could have been played.
var ErrUnreadable = errors.New("the game is cut off or changed")

// PartNames returns the names of the link parts that only a game with a friend has.
func PartNames() []string { return []string{"id", "notes", "wins", "last", "seatx", "seato"} }

// Names are written in base 32, because a link may lose its letter case and its percent-escapes on
// the way.
var nameEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// String writes the game as the parts of a link. Messages and the save use the same text, and the
// package's documentation describes it. The fields that belong to this device are left out.
func (g Game) String() string {
	r, idPart := g.Current, "id"
	if g.Live {
		idPart = "live"
	}
	parts := []string{idPart + "=" + g.ID, "notes=" + r.notes()}
	if g.Number() > 1 {
		parts = append(parts,
			fmt.Sprintf("wins=%d.%d.%d", g.Earlier.X, g.Earlier.O, g.Earlier.Ties),
			fmt.Sprintf("last=%v.%s.%s", g.Previous.Game, rules.FormatMoves(g.Previous.Moves()), g.Previous.notes()),
		)
	}
	for _, seat := range []rules.Mark{rules.X, rules.O} {
		if p := g.Player(seat); p.Joined {
			parts = append(parts, fmt.Sprintf("seat%v=%s", seat, p.fields()))
		}
	}
	parts = append(parts, "game="+r.Game.String(), "first="+r.First().String(), "moves="+rules.FormatMoves(r.Moves()))
	return strings.Join(parts, "&")
}

// notes returns the value of the link part "notes". It starts with the number of moves, so that a
// link that was cut off can be detected.
func (r Record) notes() string {
	seen := 0
	if r.Seen {
		seen = 1
	}
	return trimDots(fmt.Sprintf("%d.%d.%d.%d.%d.%v", r.Played(), r.Choices, r.Takebacks, seen, r.Request, r.GaveUp))
}

func (p Player) fields() string {
	text := fmt.Sprintf("%d..%s", p.Namings, nameEncoding.EncodeToString([]byte(p.Name)))
	if p.Reaction != "" {
		text += fmt.Sprintf(".%s.%d.%d", p.Reaction, p.ReactedAt.Round, p.ReactedAt.Step)
	}
	return trimDots(text)
}

func trimDots(text string) string { return strings.TrimRight(text, ".") }

// Parse reads what [Game.String] writes.
func Parse(text string) (Game, error) {
	parts := map[string]string{}
	for part := range strings.SplitSeq(text, "&") {
		name, value, _ := strings.Cut(part, "=")
		parts[name] = value
	}
	return FromParts(parts)
}

// FromParts reads a game from a link's parts, and replays every move through the rules. If the
// moves are missing, the link was cut off, unless it is an invitation.
func FromParts(parts map[string]string) (Game, error) {
	var d decoder
	g := Game{ID: cmp.Or(parts["live"], parts["id"]), Live: parts["live"] != ""}
	wins := d.split(parts["wins"], 3)
	g.Earlier = match.Score{
		X: d.number(wins[0], match.MaxScore), O: d.number(wins[1], match.MaxScore),
		Ties: d.number(wins[2], match.MaxScore),
	}
	first, err := rules.ParseMark(cmp.Or(parts["first"], "x"))
	d.expect(err == nil)
	g.Current = d.round(first, cmp.Or(parts["game"], "classic"), parts["moves"], parts["notes"])
	if g.Number() > 1 {
		game, rest, _ := strings.Cut(parts["last"], ".")
		moves, notes, _ := strings.Cut(rest, ".")
		g.Previous = d.round(first.Other(), game, moves, notes)
		d.expect(g.Previous.Over() && g.LastMatch().Earlier.Valid() && (g.Previous.Seen || !g.Current.Over()))
	}
	g.X, g.O = d.player(parts["seatx"]), d.player(parts["seato"])
	_, hasMoves := parts["moves"]
	isInvitation := g.Live && parts["notes"] == ""
	if d.failed || !ValidID(g.ID) || !hasMoves && !isInvitation {
		return Game{}, ErrUnreadable
	}
	return g, nil
}

// A decoder keeps reading after an error, and only remembers that there was one.
type decoder struct{ failed bool }

func (d *decoder) expect(valid bool) { d.failed = d.failed || !valid }

// split returns exactly n fields of dotted text. Any that are missing at the end are empty.
func (d *decoder) split(text string, n int) []string {
	fields := strings.Split(text, ".")
	d.expect(len(fields) <= n)
	return append(fields, make([]string, n)...)[:n]
}

func (d *decoder) number(text string, most int) int {
	n, err := strconv.Atoi(cmp.Or(text, "0"))
	d.expect(err == nil && 0 <= n && n <= most)
	return min(max(n, 0), most)
}

func (d *decoder) round(first rules.Mark, gameName, moves, notesText string) Record {
	game, gameErr := rules.ParseGame(gameName)
	played, movesErr := match.ParseRound(game, first.String(), moves, "")
	notes := d.split(notesText, 6)
	r := Record{
		Round: played, Game: game,
		Choices: d.number(notes[1], maxCount), Takebacks: d.number(notes[2], maxCount),
		Seen: d.number(notes[3], 1) == 1, Request: Request(d.number(notes[4], int(Declined))),
	}
	d.expect(gameErr == nil && movesErr == nil && r.Played() >= d.number(notes[0], maxCount))
	underWay := r.Played() > 0 && !r.Over()
	if notes[5] != "" {
		gaveUp, err := rules.ParseMark(notes[5])
		d.expect(err == nil && underWay && r.Request == NotAsked)
		r.GaveUp = gaveUp
	}
	d.expect((underWay || r.Request == NotAsked) && (r.steps() > 0 || !r.Seen))
	return r
}

func (d *decoder) player(text string) Player {
	fields := d.split(text, 6)
	name, err := nameEncoding.DecodeString(fields[2])
	p := Player{
		Joined: text != "", Namings: d.number(fields[0], maxCount), Name: string(name),
		Reaction: Reaction(fields[3]), ReactedAt: Moment{d.number(fields[4], match.MaxScore), d.number(fields[5], match.MaxScore)},
	}
	d.expect(err == nil && utf8.Valid(name))
	d.expect(slices.Contains(Reactions(), p.Reaction) || p.Reaction == "" && p.ReactedAt == Moment{})
	return p
}
