package progress

import (
	"strings"
	"testing"
)

func TestAnAttemptIsReadOnlyAsItWasWritten(t *testing.T) {
	for text, valid := range map[string]bool{
		".0.0.": true, "a1c3.2.1.hxs": true, "a1.0.2.xxxxxxxxxu": true,
		"": false, "z9.0.0.": false, "a1c3.4.0.": false, "a1c3.256.0.": false, ".0.3.": false, ".0.-1.": false,
		".1.0.": false, "a1.1.0.": false, ".0.0.sx": false, ".0.0.?": false, ".0.0." + strings.Repeat("x", 10): false,
	} {
		if a, ok := ParseAttempt(text); ok != valid || ok && a.String() != text {
			t.Errorf("%q: got %v, %v", text, a, ok)
		}
	}
}
