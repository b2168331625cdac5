//go:build !js

package wasm

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Go's linker skips the zeros in a program's data by cutting it into 100,000 segments.
// Each has a header, and gzip packs the zeros far better than it does the headers.
//
// The format is at https://webassembly.github.io/spec/core/binary/modules.html.

// widestGap is the longest run of zeros that is written out.
const widestGap = 127

const (
	preamble = "\x00asm\x01\x00\x00\x00"

	importSection    = 2
	dataSection      = 11
	dataCountSection = 12

	opConst = 0x41
	opEnd   = 0x0b
)

// A segment is bytes that memory starts with.
type segment struct {
	at    int
	bytes []byte
}

func (s segment) end() int { return s.at + len(s.bytes) }

// joinSegments returns a module whose memory starts out the same, from fewer segments.
// A module that it does not understand, it returns as it is.
func joinSegments(module []byte) []byte {
	rest, isWasm := bytes.CutPrefix(module, []byte(preamble))
	r, joined := reader{rest: rest, failed: !isWasm}, []byte(preamble)
	for !r.failed && len(r.rest) > 0 {
		id, content := r.byte(), r.bytes()
		switch id {
		case importSection:
			r.expect(importsOnlyFunctions(content)) // an imported memory need not start as zeros
		case dataCountSection:
			r.expect(false) // the code may name segments by number
		case dataSection:
			segments, ok := readSegments(content)
			r.expect(ok)
			content = writeSegments(join(segments))
		}
		joined = appendBytes(append(joined, id), content)
	}
	if r.failed {
		return module
	}
	return joined
}

func join(segments []segment) (joined []segment) {
	for _, next := range segments {
		if len(joined) == 0 || next.at-joined[len(joined)-1].end() > widestGap {
			joined = append(joined, segment{next.at, slices.Clone(next.bytes)})
			continue
		}
		last := &joined[len(joined)-1]
		last.bytes = append(last.bytes, make([]byte, next.at-last.end())...)
		last.bytes = append(last.bytes, next.bytes...)
	}
	return joined
}

func importsOnlyFunctions(section []byte) bool {
	r := reader{rest: section}
	for n := r.number(); n > 0 && !r.failed; n-- {
		r.bytes() // the module's name
		r.bytes() // its own
		r.expect(r.byte() == 0)
		r.number() // its type
	}
	return !r.failed
}

// readSegments returns them in the order of memory. It takes only those that go to a
// fixed place in the first memory, and that do not overlap.
func readSegments(section []byte) (segments []segment, ok bool) {
	r := reader{rest: section}
	for n := r.number(); n > 0 && !r.failed; n-- {
		r.expect(r.byte() == 0)
		r.expect(r.byte() == opConst)
		at := r.address()
		r.expect(r.byte() == opEnd)
		segments = append(segments, segment{at, r.bytes()})
	}
	slices.SortFunc(segments, func(a, b segment) int { return a.at - b.at })
	for i := 1; i < len(segments); i++ {
		r.expect(segments[i-1].end() <= segments[i].at)
	}
	if r.failed || len(r.rest) > 0 {
		return nil, false
	}
	return segments, true
}

func writeSegments(segments []segment) []byte {
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = appendAddress(append(section, 0, opConst), s.at)
		section = appendBytes(append(section, opEnd), s.bytes)
	}
	return section
}
