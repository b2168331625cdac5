package app

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestPrerenderIsTheEnglishShell(t *testing.T) {
	if shell := Prerender("v1"); shell.Words.Tag != "en" || shell.Language != "" || !strings.Contains(shell.Body, "Three in a line wins.") {
		t.Errorf("got %+v", shell.Words)
	}
}

// The rest of the folder decides things, and so must be testable without a browser.
func TestOnlyAppAndBrowserImportGoApp(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", "{{.Name}} {{.Deps}}", ".", "./internal/...", "../rules/...").Output()
	var importers []string
	for line := range strings.Lines(string(out)) {
		if name, deps, _ := strings.Cut(line, " "); strings.Contains(deps, "/go-app/") {
			importers = append(importers, name)
		}
	}
	if err != nil || !slices.Equal(importers, []string{"app", "browser", "page", "ui"}) {
		t.Errorf("got %v, %v", importers, err)
	}
}
