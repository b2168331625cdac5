//go:build engines && !js

package engines

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

// A listener plays with real key presses, and knows the page only by what Orca says.
type listener struct {
	t          *testing.T
	home, site string
	read       int // read is how many of Orca's utterances the test has consumed.
}

var (
	utterance   = regexp.MustCompile(`SPEECH OUTPUT: '(.*?) ?' ?(?:voice=\w+ ?)?\{`)
	runTogether = regexp.MustCompile(`[a-z][.!…]?[A-Z]`)
)

func (l *listener) log() string {
	text, _ := os.ReadFile(filepath.Join(l.home, "orca.log")) // The log may not exist yet.
	return string(text)
}

// hear returns all that Orca says from the last call until it falls silent.
func (l *listener) hear() string {
	l.t.Helper()
	const silence = 1200 * time.Millisecond // The silence must be longer than the computer's pause.
	var all [][]string
	for before := -1; len(all) != before; {
		before = len(all)
		time.Sleep(silence)
		all = utterance.FindAllStringSubmatch(l.log(), -1)
	}
	var said []string
	for _, u := range all[l.read:] {
		said = append(said, u[1])
	}
	l.read = len(all)
	heard := strings.Join(said, " | ")
	l.t.Log(heard)
	if runTogether.MatchString(heard) {
		l.t.Errorf("sentences run together in %q", heard)
	}
	return heard
}

// expect listens until it has heard some texts, and returns all that it heard. Each text must come
// just once.
func (l *listener) expect(texts ...string) (heard string) {
	l.t.Helper()
	for _, text := range texts {
		for end := time.Now().Add(chrome.Patience / 2); !strings.Contains(heard, text); heard += l.hear() {
			if time.Now().After(end) {
				log := l.log()
				l.t.Fatalf("Orca never said %q. Its log ends:\n%s", text, log[max(0, len(log)-500):])
			}
		}
	}
	for _, text := range texts {
		if strings.Count(heard, text) > 1 {
			l.t.Errorf("Orca said %q more than once", text)
		}
	}
	return heard
}

// press presses keys, which are named as xdotool names them.
func (l *listener) press(keys string) *listener {
	l.t.Helper()
	if err := exec.Command("xdotool", append([]string{"key", "--delay", "300"}, strings.Fields(keys)...)...).Run(); err != nil {
		l.t.Fatal(err)
	}
	return l
}

// tabTo presses Tab until Orca names something.
func (l *listener) tabTo(name string) *listener {
	l.t.Helper()
	for range 30 {
		if strings.Contains(l.press("Tab").hear(), name) {
			return l
		}
	}
	l.t.Fatalf("Tab never reaches %q", name)
	return l
}

// at opens a link in a browser of its own, which lasts as long as the subtest.
func (l *listener) at(name, fragment string, play func()) {
	parent := l.t
	defer func() { l.t = parent }()
	parent.Run(name, func(t *testing.T) {
		l.t = t
		path, err := chrome.Find()
		if err != nil {
			t.Fatal(err)
		}
		args := []string{
			"--force-renderer-accessibility", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--accept-lang=en-US",
			"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--user-data-dir=" + filepath.Join(l.home, name), "--app=" + l.site + "#" + fragment,
		}
		if os.Geteuid() == 0 {
			args = append(args, "--no-sandbox") // Chromium does not start as root with its sandbox on.
		}
		launch(t, path, args...)
		play()
	})
}

// TestOrca needs a display and a session bus of its own, which "make test-orca" gives it.
func TestOrca(t *testing.T) {
	need(t, "orca", "openbox", "xdotool", "script")
	site, err := pages.Export("test", "off")
	if err != nil {
		t.Fatal(err)
	}
	l := &listener{t: t, home: t.TempDir(), site: pages.Serve(t, site, "/").URL}
	t.Setenv("HOME", l.home)
	t.Setenv("XDG_RUNTIME_DIR", l.home)
	t.Setenv("ACCESSIBILITY_ENABLED", "1")
	// The voice is sent to a null device, because with no sound card it hangs, and Orca hangs with
	// it.
	silent := fstest.MapFS{"speech-dispatcher/speechd.conf": {Data: []byte("AudioOutputMethod \"alsa\"\nAudioALSADevice \"null\"\n")}}
	t.Setenv("XDG_CONFIG_HOME", l.home)
	if err := os.CopyFS(l.home, silent); err != nil {
		t.Fatal(err)
	}
	launch(t, "openbox")
	// Orca flushes its log after each line only on a terminal, so it runs under script, which
	// provides one.
	launch(t, "script", "--quiet", "--flush", "--command", "orca --debug-file /dev/tty", filepath.Join(l.home, "orca.log"))
	l.expect("Screen reader on")

	l.at("Classic and its review", "vs=expert&moves=b2a1c3c1", func() {
		l.expect("The computer chose: top right. Your turn")
		l.tabTo("a1, top left, O").press("Down Return").expect("You chose: middle left.", "The computer chose: top middle. The computer wins", "you didn’t block it.")
		l.tabTo("Review").press("Return").expect("Move 5 cost you the round", "O can win with b1.", "Taking b1 would have blocked the win.")
		l.tabTo("Previous move").press("Return").expect("The computer chose: top right. Move 4 of 6", "O threatens to win with b1.")
		l.tabTo("How to play").press("Return").expect("dialog")
		// Orca reads the next heading on H, and the next paragraph on P.
		l.press("h h p p p").expect("How never to lose", "Start in the centre.", "Never let them make two ways to win at once.")
	})
	l.at("Misère", "game=misere&moves=", func() {
		l.expect("No moves yet.")
		l.tabTo("a1, top left, free").press("Return Down Return Up Right Return Down Return").expect("Player O chose: centre.")
		l.press("Up Right Return").expect("Player X chose: top right. Player O wins! X got three in a row, but still had a safe square.")
	})
	l.at("Vanishing", "game=vanishing&moves=a1b1c1c2a3a2", func() {
		l.expect("The X in the top left vanishes with this move.")
		l.tabTo("a1, top left, X").press("Down Right Return").expect("The X in the top left has vanished. Player X wins!")
	})
	l.at("Pick 15", "game=pick15&moves=1,9,6,4", func() {
		l.expect("Player O chose: 4.")
		l.tabTo("2, free").press("End Left Return").expect("Player X chose: 8. Player X wins! O left X the number that made 15.")
		l.tabTo("Show the secret").press("Return").expect("It was tic-tac-toe all along")
		l.tabTo("Menu").press("Return").tabTo("Show the square")
	})
	l.at("Ultimate", "game=ultimate&moves=e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4", func() {
		l.expect("Play in the middle left board. Your square sends them to the board in the same spot.")
		l.tabTo("Menu").press("Return").tabTo("Read the board").press("Return").expect("Boards won by X: top left")
		if heard := l.tabTo("Hint").press("Return").expect("That wins the round!"); strings.Contains(heard, "chose") {
			l.t.Error("a hint repeats the last move")
		}
		l.press("shift+Tab shift+Tab").expect("of the middle left board")
		l.press("Left Down Return").expect("O wins the middle left board. Player O wins!")
	})
	l.at("a puzzle", "moves=b2b1&goal=3", func() {
		l.expect("X to play and win in 3 moves", "X has: centre. O has: top middle.")
		l.tabTo("a1, top left, free").press("Down Down Right Return").expect("Not that one")
		l.tabTo("Show the solution").press("Return").expect("The solution", "one move at a time")
		l.press("Return").expect("X chose: top left. The key move")
		l.press("Return").expect("O has nothing better")
		l.press("Return").expect("two ways to win")
	})
	l.at("a puzzle's idea", "moves=a1b1b2c3&goal=2", func() {
		l.expect("X to play and win in 2 moves")
		l.tabTo("a1, top left, X").press("Down Return").expect("Yes! Now win in 1 move")
		l.press("Right Right Return Left Left Down Return").expect("Solved! Your first move was the key.")
	})
}
