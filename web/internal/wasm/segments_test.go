//go:build !js

package wasm

import (
	"bytes"
	"slices"
	"testing"
)

// module builds a wasm module with a memory and the given sections. Each section is an id followed
// by its content.
func module(sections ...string) []byte {
	m := []byte(preamble + "\x05\x03\x01\x00\x01")
	for _, s := range sections {
		m = appendBytes(append(m, s[0]), []byte(s[1:]))
	}
	return m
}

func TestNearSegmentsAreJoinedAndFarOnesAreNot(t *testing.T) {
	const (
		at1 = "\x00\x41\x01\x0b\x02ab"
		at5 = "\x00\x41\x05\x0b\x01c"

		// This segment comes after a gap of 128 zeros.
		at134 = "\x00\x41\x86\x01\x0b\x01d"

		// In signed LEB128 this address needs two bytes, because its first byte alone would mean
		// -64.
		at64 = "\x00\x41\xc0\x00\x0b\x01e"

		later = "\x00\x04name"
	)
	for name, tc := range map[string][2][]byte{
		"in order":     {module("\x0b\x03"+at1+at5+at134, later), module("\x0b\x02\x00\x41\x01\x0b\x05ab\x00\x00c"+at134, later)},
		"out of order": {module("\x0b\x02" + at5 + at1), module("\x0b\x01\x00\x41\x01\x0b\x05ab\x00\x00c")},
		"a high bit":   {module("\x0b\x02" + at64 + "\x00\x41\xc2\x00\x0b\x01f"), module("\x0b\x01\x00\x41\xc0\x00\x0b\x03e\x00f")},
	} {
		if got := joinSegments(tc[0]); !bytes.Equal(got, tc[1]) {
			t.Errorf("%s: got %q, want %q", name, got, tc[1])
		}
	}
}

func TestAModuleThatIsNotUnderstoodPassesThrough(t *testing.T) {
	const two = "\x00\x41\x01\x0b\x02ab\x00\x41\x05\x0b\x01c"
	whole := module("\x0b\x02" + two)
	strange := map[string][]byte{
		"no wasm":            []byte("<html>"),
		"a later version":    slices.Concat([]byte("\x00asm\x02"), whole[5:]),
		"an imported memory": module("\x02\x01\x01a\x01b\x02\x00\x01", "\x0b\x02"+two),
		"a count of data":    module("\x0c\x02", "\x0b\x02"+two),
		"a passive segment":  module("\x0b\x03" + two + "\x01\x01d"),
		"a global's offset":  module("\x0b\x03" + two + "\x00\x23\x00\x0b\x01d"),
		"a negative offset":  module("\x0b\x03" + two + "\x00\x41\x7f\x0b\x01d"),
		"an overlap":         module("\x0b\x03" + two + "\x00\x41\x02\x0b\x01d"),
		"too few segments":   module("\x0b\xff\xff\xff\xff\x07" + two),
		"bytes left over":    module("\x0b\x02" + two + "\x00"),
	}
	for end := range whole {
		strange["cut after "+string(whole[:end])] = whole[:end]
	}
	for name, m := range strange {
		if got := joinSegments(slices.Clone(m)); !bytes.Equal(got, m) {
			t.Errorf("%q became %q", name, got)
		}
	}
}
