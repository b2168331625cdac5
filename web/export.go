//go:build !js

package web

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// inventory lists an export's files, so that the next one knows what is its to replace.
const inventory = ".tictactoe-files"

// Export writes the site into a folder, which it makes if need be. It replaces an
// earlier export there, and neither deletes nor overwrites any other file.
func (s *Site) Export(dir string) (err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	// A Root keeps a tampered inventory or a symbolic link from reaching outside.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, root.Close()) }()

	listed, err := root.ReadFile(inventory)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	earlier := strings.Fields(string(listed))
	names := slices.DeleteFunc(s.names(), func(name string) bool { return name == inventory })
	for _, name := range names {
		held, err := root.ReadFile(name)
		if err == nil && !slices.Contains(earlier, name) && !bytes.Equal(held, s.files[name]) {
			return fmt.Errorf("%s is not from an earlier export: move it, or choose another folder", name)
		}
	}

	// Until the end the inventory lists both exports, so a failed one can be run again.
	if err := root.WriteFile(inventory, slices.Concat(listed, []byte("\n"), s.files[inventory]), 0o644); err != nil {
		return err
	}
	for _, name := range names {
		if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
			return err
		}
		if err := root.WriteFile(name, s.files[name], 0o644); err != nil {
			return err
		}
	}
	for _, name := range earlier {
		if _, kept := s.files[name]; !kept {
			if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return root.WriteFile(inventory, s.files[inventory], 0o644)
}
