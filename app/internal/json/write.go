package json

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// Marshal writes a struct as JSON, with no white space.
func Marshal[T any](v T) string { return string(appendValue(nil, reflect.ValueOf(v))) }

func appendValue(out []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Invalid: // what a nil pointer leads to
		return append(out, "null"...)
	case reflect.Interface, reflect.Pointer:
		return appendValue(out, v.Elem())
	case reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case reflect.String:
		return appendText(out, v.String())
	case reflect.Slice:
		return appendList(out, v)
	case reflect.Struct:
		return appendStruct(out, v)
	default:
		return strconv.AppendInt(out, v.Int(), 10)
	}
}

func appendList(out []byte, v reflect.Value) []byte {
	if v.IsNil() {
		return append(out, "null"...)
	}
	out = append(out, '[')
	for i := range v.Len() {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendValue(out, v.Index(i))
	}
	return append(out, ']')
}

func appendStruct(out []byte, v reflect.Value) []byte {
	out = append(out, '{')
	start := len(out)
	for _, f := range fieldsOf(v) {
		if f.omitEmpty && (f.value.IsZero() || f.value.Kind() == reflect.Slice && f.value.Len() == 0) {
			continue
		}
		if len(out) > start {
			out = append(out, ',')
		}
		out = append(appendText(out, f.name), ':')
		out = appendValue(out, f.value)
	}
	return append(out, '}')
}

// appendText also escapes what would end a script in HTML, as encoding/json does.
func appendText(out []byte, text string) []byte {
	out = append(out, '"')
	for _, r := range text {
		switch short := strings.IndexRune(unescaped, r); {
		case short >= 0 && r != '/':
			out = append(out, '\\', escapes[short])
		case r < ' ' || strings.ContainsRune("<>&\u2028\u2029", r):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = append(out, string(r)...)
		}
	}
	return append(out, '"')
}
