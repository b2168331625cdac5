package save

import (
	"strings"
	"unicode"
)

const (
	// MaxName is the length of the longest name, in characters as a reader counts them.
	MaxName = 24
	// maxNameBytes leaves room for 24 of the longest emoji, and stops endless accents.
	maxNameBytes = 1024
)

// CleanName tidies a name's spaces, and drops characters that would disturb the
// text around it. It reports whether the name is short enough.
func CleanName(name string) (string, bool) {
	if len(name) > maxNameBytes {
		return "", false
	}
	name = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, name)
	name = strings.Join(strings.Fields(name), " ")
	return name, len(name) <= maxNameBytes && characters(name) <= MaxName
}

// characters counts a letter with its accents, or a composed emoji or flag, as
// one. A full Unicode segmenter would add its tables to every download.
func characters(s string) (n int) {
	const joiner = '\u200d'
	joined, halfFlag := false, false
	for _, r := range s {
		flag := unicode.Is(unicode.Regional_Indicator, r)
		skinTone := '\U0001F3FB' <= r && r <= '\U0001F3FF'
		continues := joined || skinTone || flag && halfFlag || unicode.In(r, unicode.M, unicode.Cf)
		if !continues {
			n++
		}
		joined, halfFlag = r == joiner, flag && !halfFlag
	}
	return n
}
