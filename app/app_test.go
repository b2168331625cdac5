package app

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestTheFirstShellIsEnglish(t *testing.T) {
	if shell := Shells("v1")[0]; shell.Say("language.tag") != "en" || shell.Language != "" || !strings.Contains(shell.Body, "Get three in a row.") {
		t.Errorf("got %s: %s", shell.Say("language.tag"), shell.Body)
	}
}

// dependencies returns all that each package imports, directly or not, by its name.
func dependencies(t *testing.T, patterns ...string) map[string]string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"list", "-f", "{{.Name}} {{.Deps}}"}, patterns...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{}
	for line := range strings.Lines(string(out)) {
		name, deps, _ := strings.Cut(line, " ")
		all[name] = deps
	}
	return all
}

// Every other package makes decisions, so it must be testable without a browser.
func TestOnlyThePackagesThatDrawImportGoApp(t *testing.T) {
	for name, deps := range dependencies(t, "./internal/...", "../rules/...") {
		if draws := name == "page" || name == "ui" || name == "browser"; strings.Contains(deps, "/go-app/") != draws {
			t.Errorf("package %s imports %s", name, deps)
		}
	}
}

func TestTheComponentsKnowNothingOfTheSite(t *testing.T) {
	deps := dependencies(t, "./components")["components"]
	site := regexp.MustCompile(`app/internal/(page|browser|visit|mode|save|link|live)\b`)
	if found := site.FindAllString(deps, -1); found != nil || !strings.Contains(deps, "/rules") {
		t.Errorf("they import %q, among %s", found, deps)
	}
}

func TestOnlyThePageImportsAMode(t *testing.T) {
	for name, deps := range dependencies(t, "./internal/...") {
		if found := regexp.MustCompile(`internal/mode/\w+`).FindString(deps); (found != "") != (name == "page") {
			t.Errorf("package %s imports %q", name, found)
		}
	}
}
