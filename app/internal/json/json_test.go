package json

import (
	standard "encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

var samples = []string{
	`null`, `true`, ` false `, `0`, `-12`, `1.5e+3`, `2E7`, `""`, `[]`, `{}`, `[1, [2, {"a": null}], "x"]`, `{"a":1,"a":2}`,
	`"\"\\\/\b\f\n\r\t"`, `"\u00e9\ud83d\ude00"`, `"\ud83d"`, `"\ud83d\u0041"`, `"\ude00\ud83d"`, "\"é😀\xff\xfe\"", `"<a>&\u2028\u0001"`,
	``, ` `, `01`, `-`, `1.`, `.5`, `1e`, `+1`, `tru`, `nulll`, `"`, `"\"`, `"\x"`, `"\u12"`, `"\u+123"`, `"\ud83d\u12"`, "\"\n\"",
	`[`, `[1,]`, `[,]`, `[1 2]`, `{"a"}`, `{"a":}`, `{a:1}`, `{"a":1,}`, `{} {}`, "\ufeff{}",
}

// standardForm has encoding/json's type for numbers.
func standardForm(value Value) Value {
	switch v := value.(type) {
	case number:
		return standard.Number(v)
	case []Value:
		for i := range v {
			v[i] = standardForm(v[i])
		}
	case map[string]Value:
		for key := range v {
			v[key] = standardForm(v[key])
		}
	}
	return value
}

func FuzzTextIsReadAndWrittenAsEncodingJSONDoes(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if written, _ := standard.Marshal(text); utf8.ValidString(text) && Marshal(text) != string(written) {
			t.Errorf("wrote %s, want %s", Marshal(text), written)
		}
		got, err := Parse(text)
		if tooDeep := strings.Count(text, "[")+strings.Count(text, "{") > maxDepth; !tooDeep && (err == nil) != standard.Valid([]byte(text)) {
			t.Fatalf("%q: got the error %v", text, err)
		}
		var want Value
		decoder := standard.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		if err == nil && (decoder.Decode(&want) != nil || !reflect.DeepEqual(standardForm(got), want)) {
			t.Errorf("%q: got %#v, want %#v", text, got, want)
		}
	})
}

type inner struct {
	Text string `json:"text,omitempty"`
	On   bool   `json:"on"`
}

type outer struct {
	inner
	Count int8     `json:"count"`
	Time  int64    `json:"time,omitempty"`
	Maybe *inner   `json:"maybe,omitempty"`
	List  []inner  `json:"list,omitempty"`
	Names []string `json:"names"`
	Part  inner    `json:"part"`
}

func TestStructsAreFilledAndWrittenAsEncodingJSONDoes(t *testing.T) {
	for _, text := range []string{
		`{}`, `null`, `7`, `{"text":"a"`, `{"unknown":[1],"text":null,"maybe":null}`,
		`{"text":"é<","on":true,"count":-3,"time":1798000000000,"maybe":{},"list":[{"on":true},{"text":"b"}],"part":{"text":"c"}}`,
		`{"text":1,"on":true}`, `{"on":"true","text":"a"}`, `{"count":128,"on":true}`, `{"count":1.0}`, `{"count":"1"}`,
		`{"list":[],"names":[]}`, `{"list":{},"on":true}`, `{"list":[1,{"on":true}]}`, `{"part":[],"time":99999999999999999999}`, `{"maybe":3}`,
	} {
		var got, want outer
		err, wantErr := Unmarshal(text, &got), standard.Unmarshal([]byte(text), &want)
		if (err == nil) != (wantErr == nil) || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; want %+v, %v", text, got, err, want, wantErr)
		}
		if written, _ := standard.Marshal(got); Marshal(got) != string(written) {
			t.Errorf("wrote %s, want %s", Marshal(got), written)
		}
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	if _, err := Parse(strings.Repeat("[", 1<<19) + strings.Repeat("]", 1<<19)); err == nil {
		t.Error("it was accepted")
	}
}
