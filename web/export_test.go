//go:build !js

package web

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(content), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func expectFiles(t *testing.T, dir string, want map[string][]byte) {
	t.Helper()
	got := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			got[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	})
	if err != nil || !maps.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("the folder holds %v, want %v (%v)", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)), err)
	}
}

func TestExportReplacesAnEarlierOneAndNothingElse(t *testing.T) {
	dir, next := filepath.Join(t.TempDir(), "new", "folder"), siteOf("b")
	if err := siteOf("a").Export(dir); err != nil {
		t.Fatal(err)
	}
	want := filesOf(t, next)
	want[inventory] = want.inventory()
	for _, name := range []string{"CNAME", "build/mine.wasm"} {
		write(t, filepath.Join(dir, name), "mine")
		want[name] = []byte("mine")
	}
	if err := next.Export(dir); err != nil {
		t.Fatal(err)
	}
	expectFiles(t, dir, want)
}

func TestExportRefusesToOverwriteAnotherSite(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "index.html"), "mine")
	if err := siteOf("a").Export(dir); err == nil {
		t.Error("it exported over another site")
	}
	expectFiles(t, dir, map[string][]byte{"index.html": []byte("mine")})
}

func TestExportStaysInsideItsFolder(t *testing.T) {
	parent := t.TempDir()
	write(t, filepath.Join(parent, "precious"), "mine")
	write(t, filepath.Join(parent, "site", inventory), "../precious\n")
	if err := siteOf("a").Export(filepath.Join(parent, "site")); err == nil {
		t.Error("it took an inventory that points outside the folder")
	}
	if _, err := os.Stat(filepath.Join(parent, "precious")); err != nil {
		t.Error(err)
	}
}

func TestExportTouchesOnlyWhatItCanProveItWrote(t *testing.T) {
	for name, tc := range map[string]struct {
		mine    string
		tamper  func(t *testing.T, dir string)
		refused bool
	}{
		"an edited page": {"index.html", func(*testing.T, string) {}, true},
		"listed by name": {"notes.txt", func(t *testing.T, dir string) { write(t, filepath.Join(dir, inventory), "./notes.txt\n./\n") }, false},
		"a symbolic link": {"notes.txt", func(t *testing.T, dir string) {
			if err := errors.Join(os.Remove(filepath.Join(dir, "sw.js")), os.Symlink("notes.txt", filepath.Join(dir, "sw.js"))); err != nil {
				t.Fatal(err)
			}
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			if err := siteOf("a").Export(dir); err != nil {
				t.Fatal(err)
			}
			mine, next := filepath.Join(dir, tc.mine), siteOf("b")
			write(t, mine, "mine")
			if tc.tamper(t, dir); !tc.refused {
				next = siteOf("a")
			}
			err := next.Export(dir)
			if held, _ := os.ReadFile(mine); string(held) != "mine" || (err != nil) != tc.refused {
				t.Errorf("it holds %.20q, after %v", held, err)
			}
		})
	}
}

func TestExportLeavesAHardLinkToTheOldFile(t *testing.T) {
	dir := t.TempDir()
	backup := filepath.Join(dir, "backup.html")
	err := errors.Join(siteOf("a").Export(dir), os.Link(filepath.Join(dir, "index.html"), backup), siteOf("b").Export(dir))
	if held, _ := os.ReadFile(backup); err != nil || !bytes.Equal(held, filesOf(t, siteOf("a"))["index.html"]) {
		t.Errorf("the backup has changed (%v)", err)
	}
}
