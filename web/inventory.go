//go:build !js

package web

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
)

// inventory names the file that lists an export's files with their SHA-256 hashes. The next export
// uses it to tell which files it may replace.
const inventory = ".tictactoe-files"

func (f files) inventory() (list []byte) {
	for _, name := range f.names() {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(f[name]), name)
	}
	return list
}

// exportedFiles returns the files in the inventory that nobody has changed since an export wrote
// them.
func exportedFiles(root *os.Root) (files, error) {
	list, err := readPlain(root, inventory)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	ours := files{}
	for line := range strings.Lines(string(list)) {
		entry := strings.Fields(line)
		if len(entry) == 0 {
			continue
		}
		name := path.Clean(entry[len(entry)-1])
		if !fs.ValidPath(name) {
			return nil, fmt.Errorf("%s lists %s, which is outside the folder", inventory, name)
		}
		content, err := readPlain(root, name)
		if err == nil && entry[0] == fmt.Sprintf("%x", sha256.Sum256(content)) {
			ours[name] = content
		}
	}
	return ours, nil
}
