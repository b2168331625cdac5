package page

import (
	"regexp"
	"testing"
)

// Chromium restyles what is inside such an element on every move. Around the whole
// page that doubles a tap's style work, so the component sets an attribute instead.
func TestNoStyleLooksThroughTheWholePage(t *testing.T) {
	wide := regexp.MustCompile(`(html|body|main|\.page|\.ttt-table|\.scores):has\([^{\n]*\) [^{\n]+`)
	for _, selector := range wide.FindAllString(Stylesheet()+LaterStylesheet(), -1) {
		t.Errorf("%s depends on :has() in an element that every move changes", selector)
	}
}
