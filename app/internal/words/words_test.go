package words

import (
	"reflect"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

func TestEnglishLeavesNothingOut(t *testing.T) {
	var check func(path string, v reflect.Value)
	check = func(path string, v reflect.Value) {
		switch {
		case v.IsZero():
			t.Errorf("%s is missing", path)
		case v.Kind() == reflect.Struct:
			for field, value := range v.Fields() {
				check(path+"."+field.Name, value)
			}
		case v.Kind() == reflect.Map || v.Kind() == reflect.Array:
			for _, value := range v.Seq2() {
				check(path+"[]", value)
			}
		}
	}
	check("English", reflect.ValueOf(English))
	for _, game := range rules.Games() {
		check(game.String(), reflect.ValueOf(English.Games[game]))
	}
}
