//go:build !js

package wasm

import (
	"encoding/binary"
	"math"
)

// A module's numbers are LEB128, which for those with no sign is Go's varint. One with
// a sign keeps it in this bit of its last byte.
const signBit = 0x40

// A reader takes values off the front of a module. Once it has failed, they mean nothing.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) expect(ok bool) { r.failed = r.failed || !ok }

func (r *reader) take(n int) []byte {
	r.expect(n <= len(r.rest))
	if r.failed {
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); !r.failed {
		return taken[0]
	}
	return 0
}

func (r *reader) number() int {
	n, width := binary.Uvarint(r.rest)
	r.expect(width > 0 && n <= math.MaxInt32)
	r.take(width)
	if r.failed {
		return 0
	}
	return int(n)
}

// address reads a number with a sign, and fails on a negative one.
func (r *reader) address() int {
	_, width := binary.Uvarint(r.rest)
	r.expect(width > 0 && r.rest[width-1]&signBit == 0)
	return r.number()
}

// bytes reads a length, and then that many.
func (r *reader) bytes() []byte { return r.take(r.number()) }

func appendAddress(b []byte, address int) []byte {
	for ; address >= signBit; address >>= 7 {
		b = append(b, byte(address)|0x80)
	}
	return append(b, byte(address))
}

func appendBytes(b, content []byte) []byte {
	return append(binary.AppendUvarint(b, uint64(len(content))), content...)
}
