package link

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/rules"
)

// maxPasted bounds, in bytes, the text that a link is looked for in.
const maxPasted = 16 * MaxLength

// A word is a piece of pasted text, and what stands before it.
type word struct {
	text   string
	gap    gap
	quoted bool // its line starts with ">"
}

type gap uint8

const (
	space gap = iota
	lineBreak
	wall // something that no link runs across
)

// Find reads the link in pasted text, such as a whole message. Where it could mean
// two positions, it returns an error and no guess.
func Find(text string) (Link, error) {
	if len(text) > maxPasted {
		return Link{}, ErrTooLong
	}
	words := wordsOf(text)
	// A quoted link is an old one, unless there is no other.
	if slices.ContainsFunc(words, func(w word) bool { return !w.quoted && startsLink(w.text) }) {
		words = slices.DeleteFunc(words, func(w word) bool { return w.quoted })
	}
	// A word such as "game=on" is taken for a link only if no link has a "#".
	hasHash := func(w word) bool { return fragmentOf(w.text) != w.text && startsLink(w.text) }
	needsHash := slices.ContainsFunc(words, hasHash)
	var found []Link
	for len(words) > 0 {
		if !startsLink(words[0].text) || needsHash && !hasHash(words[0]) {
			words = words[1:]
			continue
		}
		fragment, rest, err := join(words)
		if err != nil {
			return Link{}, err
		}
		game, err := Parse(fragment)
		if err != nil {
			return Link{}, err
		}
		found, words = append(found, game), rest
	}
	found = slices.Compact(found)
	switch len(found) {
	case 0:
		return Link{}, ErrNoLink
	case 1:
		return found[0], nil
	default:
		return Link{}, ErrSeveral
	}
}

func wordsOf(text string) (words []word) {
	for line := range strings.Lines(text) {
		unquoted := strings.TrimLeft(line, "> \t")
		quoted := strings.Contains(line[:len(line)-len(unquoted)], ">")
		before := lineBreak
		for stretch := range strings.FieldsFuncSeq(unquoted, isWall) {
			for text := range strings.FieldsSeq(stretch) {
				if last := len(words) - 1; last >= 0 && before == lineBreak && isRestOfName(words[last].text, text) {
					words[last].text += text
				} else {
					words = append(words, word{text, before, quoted})
				}
				before = space
			}
			before = wall
		}
	}
	return words
}

// isWall reports whether a character is markup, or from a sentence in another script.
func isWall(r rune) bool {
	foreign := r > unicode.MaxLatin1 && !unicode.In(r, unicode.Dash, unicode.Z, unicode.Cf)
	return foreign || strings.ContainsRune(`[]()<>|"`, r)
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

func startsLink(text string) bool {
	_, err := split(tidy(fragmentOf(text)))
	isOtherAddress := strings.Contains(text, "://") && fragmentOf(text) == text
	return !isOtherAddress && !errors.Is(err, ErrNoLink)
}

// join returns the fragment that starts in the first word, and the words after it.
func join(words []word) (fragment string, rest []word, err error) {
	fragment = fragmentOf(words[0].text)
	for rest = words[1:]; len(rest) > 0 && rest[0].gap != wall && len(fragment) <= MaxLength; rest = rest[1:] {
		next := rest[0].text
		var after word // on the same line
		if len(rest) > 1 && rest[1].gap == space {
			after = rest[1]
		}
		before, moves, inMoves := strings.Cut(tidy(fragment), "moves=")
		inMoves = inMoves && !strings.Contains(moves, "&")
		spaced := inMoves && !strings.Contains(before, "vs=") && (len(moves) <= 2 || strings.ContainsAny(moves, " ,-"))
		switch {
		case strings.Contains(next, "#"):
			return fragment, rest, nil
		case strings.HasSuffix(fragment, ",") && isRestOfNumbers(fragment, next):
			fragment += next
		case leadsToAPart(fragment, rest), isRestOfValue(fragment, next), rest[0].gap == lineBreak && isCutProgress(fragment):
			fragment += next
		case !inMoves || !isMoves(next) && strings.TrimFunc(next, isStuck) != "":
			return fragment, rest, nil
		case spaced && !isMoves(after.text) && strings.IndexFunc(after.text, unicode.IsLower) == 0:
			return "", nil, ErrUnclear // the last move may be the start of a sentence
		case spaced:
			fragment += " " + next
		case len(strings.TrimFunc(next, isStuck)) > 2:
			fragment += next // nobody writes moves together in a sentence
		case rest[0].gap == lineBreak && isMoves(next) && after.text == "":
			return "", nil, ErrUnclear // the link's last move, or a reply to it
		default:
			return fragment, rest, nil
		}
	}
	return fragment, rest, nil
}

func isMoves(text string) bool {
	moves, err := rules.ParseMoves(strings.TrimFunc(text, isStuck))
	return err == nil && len(moves) > 0
}

// isRestOfName reports whether a link was wrapped in the name of its first part.
func isRestOfName(before, next string) bool {
	return strings.Contains(before, "#") && !strings.Contains(next, "#") && !startsLink(before) && startsLink(before+next)
}

// isRestOfValue reports whether a link was wrapped in the middle of its last value.
func isRestOfValue(fragment, next string) bool {
	_, cutErr := Parse(fragment)
	_, wholeErr := Parse(fragment + next)
	return cutErr != nil && wholeErr == nil
}

// isCutProgress reports whether a link lacks the end of its progress, which may fill many lines.
func isCutProgress(fragment string) bool {
	_, err := Parse(fragment)
	return errors.Is(err, progress.ErrAltered)
}

// isRestOfNumbers reports whether a word is the next of some moves that are written as numbers.
func isRestOfNumbers(fragment, next string) bool {
	_, err := Parse(fragment + next)
	return err == nil && strings.Trim(next, "123456789,.") == ""
}

// leadsToAPart reports whether the next word goes on with a link: it brings another of
// its parts, or else a later line does, with no other word in between.
func leadsToAPart(fragment string, rest []word) bool {
	before := countParts(fragment)
	for i, w := range rest {
		if i > 0 && w.gap != lineBreak || strings.Contains(w.text, "#") || len(fragment) > MaxLength {
			return false
		}
		fragment += w.text
		if countParts(fragment) > before {
			return true
		}
	}
	return false
}

func countParts(fragment string) (n int) {
	fragment = "&" + tidy(fragment)
	for _, name := range allParts {
		n += strings.Count(fragment, "&"+name+"=")
	}
	return n
}
