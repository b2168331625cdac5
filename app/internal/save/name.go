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

// CleanName tidies a name that was typed or sent, and reports whether it is short
// enough. The browser does the counting, as its Unicode tables cost no download.
func CleanName(name string, characters func(string) int) (string, bool) {
	name, fits := tidyName(name)
	if !fits || characters(name) > MaxName {
		return "", false
	}
	if !strings.ContainsFunc(name, visible) {
		return "", true
	}
	return name, true
}

// tidyName evens out spaces, and drops characters that would disturb the text
// around the name. It is all that a saved name has to pass.
func tidyName(name string) (string, bool) {
	if len(name) > maxNameBytes {
		return "", false
	}
	name = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(name), " "), true
}

func visible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille && !unicode.In(r, unicode.Z, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}
