//go:build !js

package wasm

import (
	"encoding/binary"
	"math"
)

// A wasm module writes its numbers in LEB128. For unsigned numbers that is the same as Go's varint.
// A signed number keeps its sign in this bit of its last byte.
const signBit = 0x40

// A reader reads values from the front of a wasm module's bytes. After a failure, the values that
// it returns are meaningless.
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

// address reads a signed number, and fails if it is negative.
func (r *reader) address() int {
	_, width := binary.Uvarint(r.rest)
	r.expect(width > 0 && r.rest[width-1]&signBit == 0)
	return r.number()
}

// bytes reads a length, and then that many bytes.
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
