//go:build !js

package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/app"
	"github.com/tictactoe/tictactoe/web/internal/wasm"
)

//go:embed static
var static embed.FS

// A Site is one build of the game. All the URLs that it needs are relative, so it
// works at any path of any static host.
type Site struct {
	Relay Relay
	URL   URL

	program wasm.Program
	version string
}

// Build makes the site for a version. A binary from "make build" already contains its wasm. Any
// other binary compiles the wasm from the files in the argument source, which must be this module's
// root. It then writes a line about that to the argument log.
func Build(source fs.FS, version string, log io.Writer) (*Site, error) {
	p, err := prebuilt()
	if err != nil {
		fmt.Fprintln(log, "This binary holds no wasm: compiling it with your Go toolchain, which takes up to a minute the first time.")
		p, err = wasm.Compile(source, version)
		if err != nil {
			return nil, err
		}
	}
	return &Site{program: p, version: version}, nil
}

// prebuilt returns the wasm and its runtime script, if "make build" embedded them. The Makefile
// adds them to the static folder through an overlay, and never on disk, so no other build can pick
// up stale copies.
func prebuilt() (p wasm.Program, err error) {
	p.Wasm, err = static.ReadFile("static/app.wasm")
	if err != nil {
		return p, err
	}
	p.Runtime, err = static.ReadFile("static/wasm_exec.js")
	return p, err
}

// files holds a site's files, keyed by their slash-separated names.
type files map[string][]byte

// wasmName is the name of the gzipped wasm, which the page unpacks itself because not every host
// compresses. The name does not end in ".gz", because some hosts would then tell the browser to
// unpack the file too.
const wasmName = "app.wasm.bin"

// preview is the picture that chat apps show beside a link to the site.
const preview = "preview.png"

// assemble makes every file of the site. It uses defaultRelay unless the site has been given
// another relay.
func (s *Site) assemble(defaultRelay string) (files, error) {
	all, shells := files{".nojekyll": {}}, app.Shells(s.version)
	packed := gzipped(s.program.Wasm)
	doc := document{URL: s.URL, Wasm: all.addHashed(wasmName, packed), WasmSize: len(packed), Relay: s.Relay.address(defaultRelay)}
	icons, err := static.ReadDir("static/icons")
	if err != nil {
		return nil, err
	}
	for _, icon := range icons {
		all["icons/"+icon.Name()] = []byte(asset("icons/" + icon.Name()))
	}
	// common lists the files that a player needs in any language. It skips .nojekyll, which sorts
	// first.
	common := all.names()[1:]
	if s.URL != (URL{}) {
		all[preview] = []byte(asset(preview))
	}
	for _, shell := range shells {
		l, err := newLanguage(shell)
		if err != nil {
			return nil, err
		}
		l.Pack, all[l.Manifest] = all.addHashed(l.Tag+".json", marshal(l.pack)), manifest(l)
		l.Integrity = integrity(all[l.Pack])
		doc.Languages = append(doc.Languages, l)
	}
	home := doc.Languages[0].asHome()
	all[home.Manifest], common = manifest(home), append(common, home.Manifest)
	c, err := minified(shells[0], s.program.Runtime)
	if err != nil {
		return nil, err
	}

	// The build's name is a hash of its files. So the home page is rendered once to be hashed, and
	// then all pages are rendered with that name in them.
	all[home.Page], err = doc.page(home, c)
	if err != nil {
		return nil, err
	}
	doc.Build = all.fingerprint()
	for _, l := range append([]language{home}, doc.Languages...) {
		all[l.Page], err = doc.page(l, c)
		if err != nil {
			return nil, err
		}
	}
	all["sw.js"] = []byte(script(c.worker, "SITE", worker{
		doc.Build, common, doc.Languages, map[string]string{doc.Wasm: integrity(all[doc.Wasm])},
	}))
	all["404.html"], err = doc.notFound(c)
	return all, err
}

// worker holds the values that go into a constant at the top of the generated sw.js.
type worker struct {
	Build     string            `json:"build"`
	Files     []string          `json:"files"`
	Languages []language        `json:"languages"`
	Integrity map[string]string `json:"integrity"`
}

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// hashedDir holds the files whose names include a hash of their content. No cache can mix up two
// builds of such a file, so browsers may keep them for ever.
const hashedDir = "build/"

func (f files) addHashed(name string, content []byte) string {
	name = hashedDir + strings.Replace(name, ".", "."+shortHash(content)+".", 1)
	f[name] = content
	return name
}

func (f files) fingerprint() string {
	all := []byte(asset("sw.js"))
	for _, name := range f.names() {
		all = fmt.Appendln(all, name, shortHash(f[name]))
	}
	return shortHash(all)
}

// asset returns a file of the static folder. It panics if the file is missing, because that is a
// bug in this package.
func asset(name string) string {
	content, err := static.ReadFile("static/" + name)
	if err != nil {
		panic(err)
	}
	return string(content)
}

func gzipped(content []byte) []byte {
	// None of these calls can fail, because the level is valid and a buffer takes every write.
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(content)
	_ = w.Close()
	return packed.Bytes()
}

func shortHash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6])
}

// integrity returns a SHA-256 hash in the form that fetch and a Content-Security-Policy expect.
func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
