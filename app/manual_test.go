package app

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// These tests keep the manual true. The package web/e2e also runs its shell commands and its iframe.

var (
	project = os.DirFS("..")
	manual  = []string{"README.md", "app/README.md", "rules/README.md", "web/README.md"}
)

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(project, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// goFiles returns the names of the Go files that the go command compiles.
func goFiles(t *testing.T) []string {
	t.Helper()
	names := []string{"main.go"}
	for _, folder := range []string{"app", "rules", "web"} {
		err := fs.WalkDir(project, folder, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && (entry.Name() == "testdata" || entry.Name() == "_replacements") {
				return fs.SkipDir
			}
			if path.Ext(name) == ".go" {
				names = append(names, name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return names
}

// matches returns the first group of each match of a pattern.
func matches(pattern, text string) (groups []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}

// squeeze evens out white space, so that an excerpt matches however it is indented.
func squeeze(code string) string { return strings.Join(strings.Fields(code), " ") }

func TestTheManualsGoIsCopiedFromCodeThatCompiles(t *testing.T) {
	var source strings.Builder
	for _, name := range goFiles(t) {
		source.WriteString(squeeze(read(t, name)))
	}
	for _, page := range manual {
		for _, excerpt := range matches("(?s)```go\n(.*?)```", read(t, page)) {
			if !strings.Contains(source.String(), squeeze(excerpt)) {
				t.Errorf("%s shows code that no Go file has:\n%s", page, excerpt)
			}
		}
	}
}

func TestTheManualsMakeTargetsExist(t *testing.T) {
	targets := matches(`(?m)^([a-z-]+):`, read(t, "Makefile"))
	for _, page := range manual {
		for _, target := range matches("(?m)(?:^|`)make ([a-z-]+)", read(t, page)) {
			if !slices.Contains(targets, target) {
				t.Errorf("%s says make %s, which the Makefile lacks", page, target)
			}
		}
	}
}

// anchors returns the fragments that GitHub gives a page's headings.
func anchors(markdown string) (all []string) {
	for _, heading := range matches(`(?m)^#+ (.*)`, markdown) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading), "")
		all = append(all, strings.ReplaceAll(words, " ", "-"))
	}
	return all
}

func TestTheManualsLinksResolve(t *testing.T) {
	for _, page := range manual {
		for _, link := range matches(`\]\(([^):]+)\)`, read(t, page)) {
			file, anchor, _ := strings.Cut(link, "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(project, target); err != nil {
				t.Errorf("%s links to %s: %v", page, link, err)
			} else if anchor != "" && !slices.Contains(anchors(read(t, target)), anchor) {
				t.Errorf("%s links to %s, which has no such heading", page, link)
			}
		}
	}
}
