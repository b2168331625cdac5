//go:build !js

package web

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// Export writes the site into a folder, and creates the folder if needed. It replaces the files of
// an earlier export that nobody has edited since, and never deletes or overwrites any other file.
func (s *Site) Export(dir string) (err error) {
	site, err := s.assemble(publicRelay)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	// An os.Root stops a tampered inventory or a symbolic link from reaching files outside the
	// folder.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, root.Close()) }()
	return site.writeInto(root)
}

func (f files) writeInto(root *os.Root) error {
	earlier, err := exportedFiles(root)
	if err != nil {
		return err
	}
	for _, name := range f.names() {
		held, err := readPlain(root, name)
		if _, ours := earlier[name]; !ours && !errors.Is(err, fs.ErrNotExist) && (err != nil || !bytes.Equal(held, f[name])) {
			return fmt.Errorf("%s is not as an earlier export wrote it: move it, or choose another folder", name)
		}
	}
	// Until the export has finished, the inventory lists both the old and the new files, so that a
	// failed export can be run again.
	if err := replace(root, inventory, slices.Concat(earlier.inventory(), f.inventory())); err != nil {
		return err
	}
	// Files in subfolders are written first, so that no page appears before the files that it
	// needs.
	names := f.names()
	slices.SortStableFunc(names, func(a, b string) int { return strings.Count(b, "/") - strings.Count(a, "/") })
	for _, name := range names {
		if err := replace(root, name, f[name]); err != nil {
			return err
		}
	}
	for name := range earlier {
		if _, kept := f[name]; !kept {
			if err := root.Remove(name); err != nil {
				return err
			}
		}
	}
	return replace(root, inventory, f.inventory())
}

// readPlain reads a regular file. It fails if the file, or any folder above it, is a symbolic link
// or a special file.
func readPlain(root *os.Root, name string) ([]byte, error) {
	for at := name; at != "."; at = path.Dir(at) {
		info, err := root.Lstat(at)
		if err == nil && !info.Mode().IsRegular() && (at == name || !info.IsDir()) {
			return nil, fmt.Errorf("%s is not a plain file or folder", at)
		}
	}
	return root.ReadFile(name)
}

// replace writes a temporary file and renames it. So no file is ever half written, and no other
// file changes through a hard link.
func replace(root *os.Root, name string, content []byte) error {
	temporary := name + "." + rand.Text()
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	err := root.WriteFile(temporary, content, 0o644)
	if err == nil {
		err = root.Rename(temporary, name)
	}
	if err != nil {
		_ = root.Remove(temporary) // The temporary file may not exist.
	}
	return err
}
