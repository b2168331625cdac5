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

// inventory lists an export's files, each after its SHA-256, so that the next one
// can prove which are its to replace.
const inventory = ".tictactoe-files"

func (f files) inventory() (list []byte) {
	for _, name := range f.names() {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(f[name]), name)
	}
	return list
}

// exportedFiles returns the listed files that still hold what an export wrote.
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
