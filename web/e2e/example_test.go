//go:build !js

package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/tictactoe/tictactoe/web/internal/pages"
)

func TestAnotherProgramHoldsTwoIndependentGames(t *testing.T) {
	p, dir := newPlayer(t), t.TempDir()
	const example = pages.Module + "/app/example"
	if err := errors.Join(
		pages.Go("build", "-o", filepath.Join(dir, "example"), example),
		pages.GoWasm("build", "-o", filepath.Join(dir, "web", "app.wasm"), example),
		os.CopyFS(filepath.Join(dir, "web"), os.DirFS("../static/icons")),
	); err != nil {
		t.Fatal(err)
	}
	server := exec.Command(filepath.Join(dir, "example"), "-addr", "127.0.0.1:0")
	server.Dir = dir
	p.Go(start(t, server) + "#moves=a1")
	p.Until(`!document.getElementById("app-wasm-loader")`)

	first, second := `document.querySelectorAll("[data-cell=b2]")[0]`, `document.querySelectorAll("[data-cell=b2]")[1]`
	p.Resize(1280, 800)
	p.Click(first)
	p.keys("1")
	p.sees(view{"status": "x x", "count": "2"})
	p.Click(second)
	p.sees(view{"status": "x x", "count": "4", "round": "1"})
	p.Do(`document.activeElement.blur()`)
	p.keys("9")
	p.press("New round")
	p.sees(view{"count": "2", "hash": "#moves=a1"})
	p.Until(`!` + first + `.dataset.mark && localStorage.length === 0 && ` + second + `.getBoundingClientRect().width > 80`)
}
