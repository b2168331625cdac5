// Package json reads and writes the little JSON that the game has. With encoding/json
// in its place, every player would download 90 kB more.
//
// It knows booleans, signed integers, strings, slices, pointers and structs, and panics
// on any other type. A struct's field is named by its tag, letter for letter.
// Tests hold it to what encoding/json does.
package json

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A Value is JSON that has been parsed: nil, a bool, a string, a number, a []Value
// or a map[string]Value.
type Value = any

// A number is kept as it was written.
type number string

// maxDepth keeps hostile text from using up the stack.
const maxDepth = 100

// Parse reads one whole value.
func Parse(text string) (Value, error) {
	p := parser{rest: text}
	value := p.value(0)
	p.skipSpace()
	if p.failed || p.rest != "" {
		return nil, fmt.Errorf("the JSON goes wrong at byte %d", len(text)-len(p.rest))
	}
	return value, nil
}

// A parser takes nothing more from its text once it has failed.
type parser struct {
	rest   string
	failed bool
}

func (p *parser) expect(ok bool) { p.failed = p.failed || !ok }

// take moves past a prefix, and reports whether it was there.
func (p *parser) take(prefix string) (found bool) {
	if !p.failed {
		p.rest, found = strings.CutPrefix(p.rest, prefix)
	}
	return found
}

func (p *parser) skipSpace() { p.rest = strings.TrimLeft(p.rest, " \t\r\n") }

// token is take, after any white space.
func (p *parser) token(text string) bool {
	p.skipSpace()
	return p.take(text)
}

func (p *parser) value(depth int) Value {
	p.expect(depth <= maxDepth)
	switch {
	case p.token(`"`):
		return p.text()
	case p.take("{"):
		return p.object(depth)
	case p.take("["):
		return p.list(depth)
	case p.take("true"):
		return true
	case p.take("false"):
		return false
	case p.take("null"):
		return nil
	default:
		return p.number()
	}
}

func (p *parser) object(depth int) map[string]Value {
	object := map[string]Value{}
	p.each("}", func() {
		p.expect(p.token(`"`))
		key := p.text()
		p.expect(p.token(":"))
		object[key] = p.value(depth + 1)
	})
	return object
}

func (p *parser) list(depth int) []Value {
	list := []Value{}
	p.each("]", func() { list = append(list, p.value(depth+1)) })
	return list
}

// each reads entries with commas between them, up to a closing bracket.
func (p *parser) each(bracket string, entry func()) {
	if p.token(bracket) {
		return
	}
	entry()
	for p.token(",") {
		entry()
	}
	p.expect(p.token(bracket))
}

func (p *parser) number() number {
	start := p.rest
	p.take("-")
	if !p.take("0") {
		p.digits()
	}
	if p.take(".") {
		p.digits()
	}
	if p.take("e") || p.take("E") {
		_ = p.take("+") || p.take("-")
		p.digits()
	}
	return number(start[:len(start)-len(p.rest)])
}

func (p *parser) digits() {
	rest := strings.TrimLeft(p.rest, "0123456789")
	p.expect(len(rest) < len(p.rest))
	p.rest = rest
}

// text reads a string after its opening quote.
func (p *parser) text() string {
	var text strings.Builder
	for !p.failed {
		end := 0
		for end < len(p.rest) && p.rest[end] >= ' ' && p.rest[end] != '"' && p.rest[end] != '\\' {
			end++
		}
		text.WriteString(p.rest[:end])
		p.rest = p.rest[end:]
		if p.take(`"`) {
			break
		}
		p.expect(p.take(`\`))
		text.WriteRune(p.escaped())
	}
	if !utf8.ValidString(text.String()) {
		return string([]rune(text.String())) // which has U+FFFD for each bad byte
	}
	return text.String()
}

// The letters that may follow a backslash, and what each stands for.
const (
	escapes   = `"\/bfnrt`
	unescaped = "\"\\/\b\f\n\r\t"
)

// escaped reads what follows a backslash.
func (p *parser) escaped() rune {
	for i := range len(escapes) {
		if p.take(escapes[i : i+1]) {
			return rune(unescaped[i])
		}
	}
	p.expect(p.take("u"))
	first := p.hex()
	// A character beyond U+FFFF is written as two.
	if ahead := *p; ahead.take(`\u`) {
		if whole := utf16.DecodeRune(first, ahead.hex()); whole != utf8.RuneError {
			*p = ahead
			return whole
		}
	}
	return first
}

func (p *parser) hex() rune {
	digits := p.rest[:min(4, len(p.rest))]
	code, err := strconv.ParseUint(digits, 16, 16)
	p.expect(err == nil && len(digits) == 4)
	p.take(digits)
	return rune(code)
}
