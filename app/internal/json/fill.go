package json

import (
	"errors"
	"reflect"
	"strconv"
	"strings"
)

var errType = errors.New("a JSON value is of the wrong type")

// Unmarshal is [Parse] and then [Fill].
func Unmarshal[T any](text string, target *T) error {
	value, err := Parse(text)
	if err != nil {
		return err
	}
	return Fill(value, target)
}

// Fill copies a value into a target. A part of the wrong type is an error, but
// leaves the other parts copied.
func Fill[T any](value Value, target *T) error {
	if !fill(value, reflect.ValueOf(target).Elem()) {
		return errType
	}
	return nil
}

func fill(value Value, target reflect.Value) (fits bool) {
	if value == nil {
		return true
	}
	switch target.Kind() {
	case reflect.Interface:
		target.Set(reflect.ValueOf(value))
		return true
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return fill(value, target.Elem())
	case reflect.Bool:
		on, isBool := value.(bool)
		target.SetBool(on)
		return isBool
	case reflect.String:
		text, isText := value.(string)
		target.SetString(text)
		return isText
	case reflect.Slice:
		return fillList(value, target)
	case reflect.Struct:
		return fillStruct(value, target)
	default:
		return fillInteger(value, target)
	}
}

func fillInteger(value Value, target reflect.Value) bool {
	text, _ := value.(number)
	n, err := strconv.ParseInt(string(text), 10, 64)
	if err != nil || target.OverflowInt(n) {
		return false
	}
	target.SetInt(n)
	return true
}

func fillList(value Value, target reflect.Value) bool {
	list, fits := value.([]Value)
	if fits {
		target.Set(reflect.MakeSlice(target.Type(), len(list), len(list)))
	}
	for i, entry := range list {
		fits = fill(entry, target.Index(i)) && fits
	}
	return fits
}

func fillStruct(value Value, target reflect.Value) bool {
	object, fits := value.(map[string]Value)
	for _, f := range fieldsOf(target) {
		fits = fill(object[f.name], f.value) && fits
	}
	return fits
}

type field struct {
	name      string
	omitEmpty bool
	value     reflect.Value
}

// fieldsOf returns a struct's fields that have a tag, and those of the structs that it embeds.
func fieldsOf(v reflect.Value) (fields []field) {
	for i := range v.NumField() {
		declared := v.Type().Field(i)
		name, option, _ := strings.Cut(declared.Tag.Get("json"), ",")
		if declared.Anonymous {
			fields = append(fields, fieldsOf(v.Field(i))...)
		} else if name != "" {
			fields = append(fields, field{name, option == "omitempty", v.Field(i)})
		}
	}
	return fields
}
