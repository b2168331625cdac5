//go:build !js

package wasm

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Go's linker leaves out the zeros in a program's data by cutting the data into 100,000 segments.
// Each segment has a header, and gzip packs zeros far better than it packs those headers. So this
// file joins the segments again, although that adds 1 MB before gzip.
//
// The format is at https://webassembly.github.io/spec/core/binary/modules.html.

// widestGap is the longest run of zeros between two segments that is filled in to join them.
const widestGap = 127

const (
	preamble = "\x00asm\x01\x00\x00\x00"

	importSection    = 2
	dataSection      = 11
	dataCountSection = 12

	opConst = 0x41
	opEnd   = 0x0b
)

// A segment is a run of bytes that the module's memory starts with, at a given address.
type segment struct {
	at    int
	bytes []byte
}

func (s segment) end() int { return s.at + len(s.bytes) }

// joinSegments returns a module with fewer data segments, whose memory starts out the same. If it
// does not understand the module, it returns the module unchanged.
func joinSegments(module []byte) []byte {
	rest, isWasm := bytes.CutPrefix(module, []byte(preamble))
	r, joined := reader{rest: rest, failed: !isWasm}, []byte(preamble)
	for !r.failed && len(r.rest) > 0 {
		id, content := r.byte(), r.bytes()
		switch id {
		case importSection:
			// Give up on a module that imports its memory, because that memory may not start as
			// zeros.
			r.expect(importsOnlyFunctions(content))
		case dataCountSection:
			// Give up on a module with this section, because its code may refer to segments by
			// number.
			r.expect(false)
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
		r.bytes() // Skip the name of the imported module.
		r.bytes() // Skip the name of the imported function.
		r.expect(r.byte() == 0)
		r.number() // Skip the function's type.
	}
	return !r.failed
}

// readSegments returns a data section's segments, sorted by address. It fails unless all of them go
// to a fixed address in the first memory, and none overlap.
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
