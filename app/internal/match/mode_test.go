package match

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

func TestALinksSeatDecidesItsMode(t *testing.T) {
	for _, tc := range []struct {
		opponent Opponent
		seat     rules.Mark
		want     Mode
	}{{Human, rules.Nobody, Shared}, {Human, rules.O, Friend}, {Easy, rules.O, Shared}} {
		if got := FromLink(Pairing{Opponent: tc.opponent}, tc.seat).Mode; got != tc.want {
			t.Errorf("%+v: got mode %d", tc, got)
		}
	}
}

func TestOnlyThisPackageNamesAMode(t *testing.T) {
	named := regexp.MustCompile(`\bmatch\.(Own|Shared|Seated|Friend|TryOut|Puzzle)\b`)
	app, read := os.DirFS("../.."), 0
	err := fs.WalkDir(app, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(app, name)
		if found := named.Find(source); found != nil {
			t.Errorf("%s names %s: ask about a trait instead", name, found)
		}
		read++
		return err
	})
	if err != nil || read == 0 {
		t.Errorf("read %d files: %v", read, err)
	}
}
