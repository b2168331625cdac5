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
	dir, next := filepath.Join(t.TempDir(), "new", "folder"), siteOf(t, "b")
	if err := siteOf(t, "a").Export(dir); err != nil {
		t.Fatal(err)
	}
	want := maps.Clone(next.files)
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
	if err := siteOf(t, "a").Export(dir); err == nil {
		t.Error("no error")
	}
	expectFiles(t, dir, map[string][]byte{"index.html": []byte("mine")})
}

func TestExportStaysInsideItsFolder(t *testing.T) {
	parent := t.TempDir()
	write(t, filepath.Join(parent, "precious"), "mine")
	write(t, filepath.Join(parent, "site", inventory), "../precious\n")
	if err := siteOf(t, "a").Export(filepath.Join(parent, "site")); err == nil {
		t.Error("no error")
	}
	if _, err := os.Stat(filepath.Join(parent, "precious")); err != nil {
		t.Error(err)
	}
}
