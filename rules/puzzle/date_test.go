package puzzle

import (
	"errors"
	"testing"
)

func TestDatesAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"2026-01-01": FirstDate.String(), "2099-12-31": LastDate.String(), "2028-02-29": "2028-02-29",
		"2026-3-4": "2026-03-04", "2026/03/04": "2026-03-04", "2026–03–04": "2026-03-04", "2026. 3. 4": "2026-03-04",
	} {
		if got, err := ParseDate(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "2025-12-31", "2100-01-01", "2026-02-29", "2026-13-01", "2026-12", "26-12-2026", "2026-1-1-1", "2026-x-1", "2026-1-99999999999"} {
		if got, err := ParseDate(text); !errors.Is(err, ErrDate) {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
