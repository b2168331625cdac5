//go:build !js

// Install installs the browsers that the tests need, if they are missing.
// Only the Makefile runs it, so "go test" installs nothing. It needs Debian's apt and root, and
// otherwise says what to run.
//
// By default it installs chromium, and fonts-noto-cjk, without which the layout tests skip Chinese
// and Japanese. With -engines it installs Firefox and WebKit instead, and with -orca the screen
// reader Orca.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

func main() {
	log.SetFlags(0)
	engines := flag.Bool("engines", false, "install Firefox and WebKit, in place of Chromium and a font")
	orca := flag.Bool("orca", false, "install the screen reader Orca and a desktop for it, in place of Chromium and a font")
	flag.Parse()
	install := forChrome
	if *engines {
		install = forEngines
	}
	if *orca {
		install = forOrca
	}
	if err := install(); err != nil {
		log.Fatal(err)
	}
}

func forChrome() error {
	if _, err := chrome.Find(); err != nil {
		if os.Getenv("CHROME") != "" {
			return err
		}
		if err := apt("chromium"); err != nil {
			return fmt.Errorf("the tests need Chrome, Chromium or Edge, or $CHROME: %w", err)
		}
	}
	if !chrome.HasCJKFont() {
		if err := apt("fonts-noto-cjk"); err != nil {
			log.Print("The fit tests for Chinese and Japanese will be skipped: ", err)
		}
	}
	return nil
}

func forEngines() error {
	for _, program := range []string{"firefox-esr", "WebKitWebDriver", "xvfb-run", "xauth"} {
		if _, err := exec.LookPath(program); err != nil {
			return apt("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")
		}
	}
	return nil
}

func forOrca() error {
	for _, program := range []string{"orca", "openbox", "xdotool", "xvfb-run", "xauth", "dbus-run-session"} {
		if _, err := exec.LookPath(program); err != nil {
			return apt("orca", "at-spi2-core", "openbox", "xdotool", "xvfb", "xauth", "dbus")
		}
	}
	return nil
}

func apt(packages ...string) error {
	names := strings.Join(packages, " ")
	if _, err := exec.LookPath("apt-get"); err != nil || os.Geteuid() != 0 {
		return fmt.Errorf(`run "sudo apt-get install %s", or the like for your system`, names)
	}
	log.Print("Installing ", names)
	cmd := exec.Command("sh", "-c", "apt-get update -qq; apt-get install -y -qq "+names)
	cmd.Env = append(os.Environ(), "DEBIAN_FRONTEND=noninteractive")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("installing %s: %w\n%s", names, err, out)
	}
	return nil
}
