package words

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

//go:embed languages/en.json
var englishFile []byte

// files holds every language. The linker includes it only in programs that call File or Tags, and
// the site's wasm calls neither.
//
//go:embed languages
var files embed.FS

// EnglishTag is the tag of English, the one language that is always compiled in.
const EnglishTag = "en"

// Tags returns the tag of every language that the game comes with, English first.
func Tags() []string {
	tags := []string{EnglishTag}
	entries, _ := files.ReadDir("languages") // This cannot fail, because the folder is embedded.
	for _, entry := range entries {
		if tag := strings.TrimSuffix(entry.Name(), ".json"); tag != EnglishTag {
			tags = append(tags, tag)
		}
	}
	return tags
}

// File returns the file of one of the [Tags].
func File(tag string) ([]byte, error) { return files.ReadFile("languages/" + tag + ".json") }

// A Named is a language's tag, and its name in that language.
type Named struct{ Tag, Name string }

// Intl is the grammar that the browser supplies: plural forms and lists.
type Intl interface {
	// Plural returns the name of a number's plural form, such as "one" or "other".
	Plural(tag string, n int) string
	List(tag string, items []string) string
}

// A Language is a set of sentences. Any sentence that it lacks is said in English.
type Language struct {
	sentences sentences
	intl      Intl
}

// sentences maps keys to text. Each form of a plural has its own key, such as "friend.moves#one".
type sentences map[string]string

var english = sync.OnceValue(func() sentences {
	all, err := parse(englishFile)
	if err != nil {
		panic(err)
	}
	return all
})

// English returns the one language that is always compiled in.
func English(intl Intl) *Language { return &Language{english(), intl} }

func Parse(file []byte, intl Intl) (*Language, error) {
	all, err := parse(file)
	if err != nil {
		return nil, fmt.Errorf("not a language file: %w", err)
	}
	return &Language{all, intl}, nil
}

func parse(file []byte) (sentences, error) {
	// Decoding into an any needs no reflection, so the page starts faster than with a typed map.
	var parsed any
	if err := json.Unmarshal(file, &parsed); err != nil {
		return nil, err
	}
	// If the JSON is not an object, it has no language tag, and fails the check below.
	entries, _ := parsed.(map[string]any)
	all := make(sentences, len(entries))
	for key, entry := range entries {
		if text, isText := entry.(string); isText {
			all[key] = text
			continue
		}
		forms, isPlural := entry.(map[string]any)
		if !isPlural {
			return nil, fmt.Errorf("%q is not text", key)
		}
		for form, value := range forms {
			text, isText := value.(string)
			if !isText {
				return nil, fmt.Errorf("%q is not text", key)
			}
			all[key+"#"+form] = text
		}
	}
	if all["language.tag"] == "" {
		return nil, errors.New(`it has no "language.tag"`)
	}
	return all, nil
}

// Tag returns the language's tag, such as "es".
func (l *Language) Tag() string { return l.Say("language.tag") }

// Direction returns "ltr" or "rtl".
func (l *Language) Direction() string { return l.Say("language.direction") }

// missing is the prefix of what Say returns for a key that even English lacks. Tests look for it.
const missing = "??"

// Say returns the sentence for a key, with its blanks filled in. The blanks are given in pairs: a
// name such as "mark", and then its text.
func (l *Language) Say(key string, blanks ...string) string {
	text := l.sentences[key]
	if text == "" {
		text = cmp.Or(english()[key], missing+key)
	}
	return fill(text, blanks)
}

// Numbered is like Say, and also fills the blank {number}. Use Count if the sentence has plural
// forms.
func (l *Language) Numbered(key string, number int, blanks ...string) string {
	return l.Say(key, append(blanks, "number", strconv.Itoa(number))...)
}

// Count returns the plural form of a sentence that fits n, with n in the blank {count}.
func (l *Language) Count(key string, n int, blanks ...string) string {
	form := key + "#" + l.intl.Plural(l.Tag(), n)
	switch {
	case l.sentences[form] != "":
	case l.sentences[key+"#other"] == "" && n == 1 && english()[key+"#one"] != "":
		// The language lacks the whole sentence, so it is said in English, by English's rule.
		form = key + "#one"
	default:
		form = key + "#other"
	}
	return l.Say(form, append(blanks, "count", strconv.Itoa(n))...)
}

// fill replaces each {name} in a text. It makes only one pass, so braces in a player's name are
// left as they are.
func fill(text string, blanks []string) string {
	if len(blanks) == 0 {
		return text
	}
	var filled strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "{")
		name, after, isBlank := strings.Cut(rest, "}")
		filled.WriteString(before)
		if !isBlank {
			return filled.String()
		}
		for i := 0; i < len(blanks); i += 2 {
			if blanks[i] == name {
				filled.WriteString(blanks[i+1])
			}
		}
		text = after
	}
}

// Both joins two sentences. Either may be empty.
func (l *Language) Both(first, second string) string {
	if first == "" || second == "" {
		return cmp.Or(first, second)
	}
	return l.Say("sentences", "first", first, "second", second)
}

// List joins items as "a, b and c".
func (l *Language) List(items []string) string { return l.intl.List(l.Tag(), items) }

// Length returns "", "long" or "longer" for a text, so that the stylesheet can give long text a
// smaller font.
func Length(text string, long, longer int) string {
	// Characters from here up are mostly Chinese, Japanese or emoji, and as wide as two letters.
	const firstWide = '\u2e80'
	length := 0
	for _, r := range text {
		length++
		if r >= firstWide {
			length++
		}
	}
	switch {
	case length > longer:
		return "longer"
	case length > long:
		return "long"
	default:
		return ""
	}
}
