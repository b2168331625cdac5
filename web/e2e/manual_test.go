//go:build !js

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// commandsUnder returns each block of shell commands in a section of the manual.
func commandsUnder(t *testing.T, file, heading string) (blocks []string) {
	t.Helper()
	manual, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(manual), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)\n```").FindAllStringSubmatch(section, -1) {
		blocks = append(blocks, block[1])
	}
	if blocks == nil {
		t.Fatalf("%s has no commands under %q", file, heading)
	}
	return blocks
}

// shell returns a command that runs with no network. Every module is already in the cache, because
// the project itself has been built.
func shell(dir, commands string) *exec.Cmd {
	cmd := exec.Command("sh", "-ec", commands)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOSUMDB=off", "MAKEFLAGS=")
	return cmd
}

func run(t *testing.T, dir, commands string) {
	t.Helper()
	if out, err := shell(dir, commands).CombinedOutput(); err != nil {
		t.Fatalf("%s\n%v\n%s", commands, err, out)
	}
}

// clone copies the project into a new folder named tictactoe, and returns that folder's parent.
func clone(t *testing.T) string {
	dir := t.TempDir()
	run(t, "../..", fmt.Sprintf("mkdir '%s/tictactoe'; cp -R app rules web main.go go.mod go.sum Makefile README.md '%[1]s/tictactoe'", dir))
	return dir
}
