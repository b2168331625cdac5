//go:build !js

package web

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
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
		if err == nil && (entry[0] == fmt.Sprintf("%x", sha256.Sum256(content)) || len(entry) == 1 && fromFirstRelease(name, content)) {
			ours[name] = content
		}
	}
	return ours, nil
}

// firstRelease holds the short hashes of the files of an export by release 88aac31,
// whose inventory has names alone, once what varies between its builds is taken out.
var firstRelease = []string{
	".nojekyll e3b0c44298fc",
	"404.html 370e8b3ebaec",
	"icons/apple-180.png 38cb420b45d7",
	"icons/icon-192.png d71ee6d1d6eb",
	"icons/icon-512.png 3abda9e58d94",
	"icons/icon.svg f6ef658fdc64",
	"icons/maskable-512.png 533e10b82c74",
	"index.html da810b1492be",
	"manifest.webmanifest 7e1969336a22",
	"sw.js 134014804344",
}

var variesByBuild = regexp.MustCompile(`^const SITE = .*|data-(build|wasm|wasm-size)="[^"]*"|build/wasm_exec\.\w+|data-version="true">[^<]*`)

func fromFirstRelease(name string, content []byte) bool {
	if strings.HasPrefix(name, hashedDir) {
		return strings.Contains(name, "."+shortHash(content)+".")
	}
	return slices.Contains(firstRelease, name+" "+shortHash(variesByBuild.ReplaceAll(content, nil)))
}
