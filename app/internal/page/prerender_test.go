package page

import (
	"regexp"
	"testing"
)

// With a :has() selector, Chromium restyles everything inside the element on every move. Around the
// whole page that doubles the style work of a tap, so the component must set an attribute instead.
func TestNoStyleLooksThroughTheWholePage(t *testing.T) {
	wide := regexp.MustCompile(`(html|body|main|\.page|\.ttt-table|\.scores):has\([^{\n]*\) [^{\n]+`)
	for _, selector := range wide.FindAllString(Stylesheet()+LaterStylesheet(), -1) {
		t.Errorf("%s depends on :has() in an element that every move changes", selector)
	}
}
