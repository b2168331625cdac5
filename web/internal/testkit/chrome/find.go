//go:build !js

package chrome

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

func Find() (string, error) {
	if chosen := os.Getenv("CHROME"); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("$CHROME: %w", err)
		}
		return path, nil
	}
	for _, name := range []string{
		"google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome", "microsoft-edge", "msedge",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		"/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
		filepath.Join(os.Getenv("ProgramFiles"), `Google\Chrome\Application\chrome.exe`),
		filepath.Join(os.Getenv("ProgramFiles(x86)"), `Microsoft\Edge\Application\msedge.exe`),
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New(`no Chrome, Chromium or Edge: install one, set $CHROME, or run "make test"`)
}

// HasCJKFont reports whether Chinese and Japanese can be drawn, and not just as empty boxes.
func HasCJKFont() bool {
	fonts, err := exec.Command("fc-list", ":lang=ja").Output()
	return runtime.GOOS != "linux" || err == nil && len(fonts) > 0
}
