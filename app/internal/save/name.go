package save

import (
	"strings"
	"unicode"
)

const (
	// MaxName is the length of the longest name, in characters as a person sees them.
	MaxName = 24
	// maxNameBytes is enough for 24 of the longest emoji, but stops a name with endless accents.
	maxNameBytes = 1024
)

// CleanName tidies a name that was typed or received, and reports whether it is short enough. The
// caller supplies the function that counts characters, because the browser can do that with no
// Unicode tables in the download.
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

// tidyName collapses spaces, and removes control characters that would disturb the text around the
// name. A name from the save needs only this check.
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
