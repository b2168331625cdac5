package link

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// maxPasted bounds, in bytes, the text that a link is looked for in.
const maxPasted = 16 * MaxLength

// maxTyped is more words than the moves of any game, with a dash between each two.
const maxTyped = 256

// Find reads the link in pasted text, such as a whole message. Where it could mean
// two positions, it returns an error and no guess.
func Find(text string) (match.Remote, error) {
	if len(text) > maxPasted {
		return match.Remote{}, ErrTooLong
	}
	var fresh, quoted []string
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, ">") {
			quoted = append(quoted, strings.TrimLeft(line, "> \t"))
		} else {
			fresh = append(fresh, line)
		}
	}
	// A quoted link is an old one, unless there is no other.
	game, err := findIn(fresh)
	if errors.Is(err, ErrNoLink) {
		return findIn(quoted)
	}
	return game, err
}

func findIn(lines []string) (match.Remote, error) {
	text, err := unwrap(lines)
	if err != nil {
		return match.Remote{}, err
	}
	var found []match.Remote
	for stretch := range strings.FieldsFuncSeq(text, isWall) {
		words := strings.Fields(stretch)
		for i, word := range words {
			if !isLink(word) {
				continue
			}
			game, err := parseTyped(fragmentOf(word), words[i+1:])
			if err != nil {
				return match.Remote{}, err
			}
			found = append(found, game)
		}
	}
	switch len(slices.Compact(found)) {
	case 0:
		return match.Remote{}, ErrNoLink
	case 1:
		return found[0], nil
	default:
		return match.Remote{}, ErrSeveral
	}
}

// unwrap makes one text of lines, and mends a link that an email broke between two.
func unwrap(lines []string) (string, error) {
	var text strings.Builder
	var end string // the text's last word
	for _, line := range lines {
		start, _, _ := strings.Cut(line, " ")
		inLink := (strings.Contains(end, "#") || isLink(end)) && len(end) <= MaxLength && !strings.Contains(start, "#")
		switch {
		case inLink && endsInMoves(end) && len(line) == 2 && isMoves(line):
			return "", ErrUnclear // the link's last move, or a reply to it
		case !inLink || !goesOn(fragmentOf(end), start):
			text.WriteString("\n")
			end = ""
		}
		text.WriteString(line)
		end += line
		end = end[strings.LastIndexAny(end, " "+markup)+1:]
	}
	return text.String(), nil
}

// goesOn reports whether the word that starts a line is more of the fragment that ended the last.
func goesOn(fragment, word string) bool {
	if strings.ContainsAny(word, "=&") || endsInMoves(fragment) && len(word) > 2 && isMoves(word) {
		return true
	}
	_, cutErr := Parse(fragment)
	_, wholeErr := Parse(fragment + word)
	return cutErr != nil && wholeErr == nil
}

// parseTyped allows for spaces between moves, as people type them. A link that the
// game wrote has "vs", and its moves run together: it ends at the first space.
func parseTyped(fragment string, after []string) (match.Remote, error) {
	parts, moves, _ := strings.Cut(tidy(fragment), "moves=")
	spaced := endsInMoves(fragment) && !strings.Contains(parts, "vs=") && (len(moves) <= 2 || strings.ContainsAny(moves, ",-"))
	if !spaced {
		return Parse(fragment)
	}
	rest := strings.TrimFunc(strings.Join(after[:min(len(after), maxTyped)], " "), isStuck)
	switch more, err := rules.ParseMoves(rest); {
	case len(more) == 0:
		return Parse(fragment)
	case err != nil:
		return match.Remote{}, ErrUnclear // the last move may be the start of a sentence
	default:
		return Parse(fragment + " " + rest)
	}
}

// markup is the characters with which chat apps set a link off.
const markup = `[]()<>|"`

// isWall reports whether a character is one that no link runs across: a line break,
// markup, or from a sentence in another script.
func isWall(r rune) bool {
	foreign := r > unicode.MaxLatin1 && !unicode.In(r, unicode.Dash, unicode.Z, unicode.Cf)
	return foreign || r == '\n' || strings.ContainsRune(markup, r)
}

// fragmentOf drops the address before a fragment, which may have been escaped.
func fragmentOf(text string) string {
	if _, fragment, found := strings.Cut(text, "#"); found {
		return fragment
	}
	if _, fragment, found := strings.Cut(unescape(text), "#"); found {
		return fragment
	}
	return text
}

func isLink(text string) bool {
	_, err := split(tidy(fragmentOf(text)))
	isOtherAddress := strings.Contains(text, "://") && fragmentOf(text) == text
	return !isOtherAddress && !errors.Is(err, ErrNoLink)
}

func endsInMoves(link string) bool {
	_, moves, found := strings.Cut(tidy(link), "moves=")
	return found && !strings.Contains(moves, "&")
}

func isMoves(text string) bool {
	moves, err := rules.ParseMoves(strings.TrimFunc(text, isStuck))
	return err == nil && len(moves) > 0
}
