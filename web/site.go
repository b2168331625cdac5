//go:build !js

package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/app"
)

//go:embed static
var static embed.FS

// A Site is every file of one build. All of its URLs are relative, so it works at
// any path of any static host.
type Site struct {
	files map[string][]byte // by slash-separated name
}

// Build makes the site of a version. A binary from "make build" holds its wasm.
// Any other compiles it from source, which is the root of this module, and says
// so on log.
func Build(source fs.FS, version string, log io.Writer) (*Site, error) {
	p, err := prebuilt()
	if err != nil {
		fmt.Fprintln(log, "This binary holds no wasm: compiling it with your Go toolchain, which takes up to a minute the first time.")
		if p, err = compile(source, version); err != nil {
			return nil, err
		}
	}
	return assemble(p, version)
}

func assemble(p program, version string) (*Site, error) {
	s := &Site{files: map[string][]byte{".nojekyll": {}}}
	shell := app.Prerender(version)
	doc := document{
		Shell:    shell,
		Wasm:     s.addHashed("app.wasm", p.wasm),
		WasmSize: len(p.wasm),
		Runtime:  s.addHashed("wasm_exec.js", p.runtime),
	}
	icons, err := static.ReadDir("static/icons")
	if err != nil {
		return nil, err
	}
	for _, icon := range icons {
		s.files["icons/"+icon.Name()] = []byte(asset("icons/" + icon.Name()))
	}
	if s.files["manifest.webmanifest"], err = manifest(shell); err != nil {
		return nil, err
	}

	// The build is named by all that it holds, and then the page is given that name.
	if s.files["index.html"], err = doc.index(); err != nil {
		return nil, err
	}
	doc.Build = s.fingerprint()
	if s.files["index.html"], err = doc.index(); err != nil {
		return nil, err
	}
	if s.files["sw.js"], err = s.worker(doc); err != nil {
		return nil, err
	}
	if s.files["404.html"], err = doc.notFound(); err != nil {
		return nil, err
	}
	s.files[inventory] = []byte(strings.Join(s.names(), "\n") + "\n")
	return s, nil
}

func (s *Site) names() []string { return slices.Sorted(maps.Keys(s.files)) }

// hashedDir holds the files whose names change with their content, so that no
// cache can mix two builds, and any may keep them for good.
const hashedDir = "build/"

func (s *Site) addHashed(name string, content []byte) string {
	ext := path.Ext(name)
	name = hashedDir + strings.TrimSuffix(name, ext) + "." + shortHash(content) + ext
	s.files[name] = content
	return name
}

func (s *Site) fingerprint() string {
	all := []byte(asset("sw.js"))
	for _, name := range s.names() {
		all = fmt.Appendln(all, name, shortHash(s.files[name]))
	}
	return shortHash(all)
}

// worker returns the service worker, headed by the list of what it must cache.
func (s *Site) worker(doc document) ([]byte, error) {
	files := slices.DeleteFunc(s.names(), func(name string) bool { return name == "index.html" || name[0] == '.' })
	site, err := json.Marshal(struct {
		Build     string            `json:"build"`
		Files     []string          `json:"files"`
		Integrity map[string]string `json:"integrity"`
	}{doc.Build, files, map[string]string{doc.Wasm: integrity(s.files[doc.Wasm])}})
	return fmt.Appendf(nil, "const SITE = %s;\n%s", site, trimmed(asset("sw.js"))), err
}

// asset returns a file of the static folder. A missing one is a fault in this package.
func asset(name string) string {
	content, err := static.ReadFile("static/" + name)
	if err != nil {
		panic(err)
	}
	return string(content)
}

func shortHash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6])
}

// integrity returns a hash as fetch and a Content-Security-Policy take it.
func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
