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

// find returns the path of a browser. With none there, it installs one where it may.
func find() (string, error) {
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
	if runtime.GOOS == "darwin" {
		return "", errors.New(`no Chrome, Chromium or Edge: run "brew install --cask google-chrome", or set $CHROME`)
	}
	if err := Install("chromium"); err != nil {
		return "", fmt.Errorf("no Chrome, Chromium or Edge, and $CHROME is not set: %w", err)
	}
	return exec.LookPath("chromium")
}

// Install installs Debian packages as root, and otherwise says how to.
func Install(packages string) error {
	if _, err := exec.LookPath("apt-get"); err != nil || os.Geteuid() != 0 {
		return fmt.Errorf(`run "sudo apt-get install %s", or the like for your system`, packages)
	}
	fmt.Fprintln(os.Stderr, "Installing", packages)
	cmd := exec.Command("sh", "-c", "apt-get update -qq; apt-get install -y -qq "+packages)
	cmd.Env = append(os.Environ(), "DEBIAN_FRONTEND=noninteractive")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("installing %s: %w\n%s", packages, err, out)
	}
	return nil
}

// NeedCJKFont looks for one for Chinese and Japanese, whose text would else be measured as
// empty boxes. Under "make test" it installs one. Call it before Launch.
func NeedCJKFont() error {
	if fonts, err := exec.Command("fc-list", ":lang=ja").Output(); runtime.GOOS != "linux" || err == nil && len(fonts) > 0 {
		return nil
	}
	if os.Getenv("INSTALL_FONT") == "" {
		return errors.New(`"make test" installs one`)
	}
	return Install("fonts-noto-cjk")
}
