//go:build pictures && !js

package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

func TestPicturesOfTheIcon(t *testing.T) {
	svg, err := os.ReadFile("../static/icons/icon.svg")
	if err != nil {
		t.Fatal(err)
	}
	// The icon fills its whole square, because each system cuts its own shape out of the middle.
	bleeding := func(margin int) string {
		return strings.NewReplacer(
			`viewBox="0 0 100 100"`, fmt.Sprintf(`viewBox="-%d -%[1]d %d %[2]d"`, margin, 100+2*margin),
			`width="100" height="100" rx="22"`, `x="-50" y="-50" width="200" height="200"`,
		).Replace(string(svg))
	}
	tab := browser.NewProfile(t)
	for _, icon := range []struct {
		name, svg string
		size      int
	}{
		{"icon-192", string(svg), 192}, {"icon-512", string(svg), 512},
		{"maskable-512", bleeding(10), 512}, {"apple-180", bleeding(2), 180},
	} {
		encoded := chrome.Eval[string](tab, fmt.Sprintf(`(async () => {
			const image = Object.assign(new Image(), {src: "data:image/svg+xml," + encodeURIComponent(%q)});
			await image.decode();
			const canvas = Object.assign(document.createElement("canvas"), {width: %d, height: %[2]d});
			canvas.getContext("2d").drawImage(image, 0, 0, %[2]d, %[2]d);
			return canvas.toDataURL().split(",")[1];
		})()`, icon.svg, icon.size))
		drawn, err := base64.StdEncoding.DecodeString(encoded)
		if err != nil {
			t.Fatal(err)
		}
		writePNG(t, "../static/icons/"+icon.name+".png", decode(t, drawn), 32)
	}
}

func TestPicturesOfTheGame(t *testing.T) {
	const width, height, scale, gap = 390, 750, 2, 40
	p := newPlayer(t)
	chrome.Run(p.Tab, chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale), chromedp.EmulateMobile))
	sheet := image.NewNRGBA(image.Rect(0, 0, 3*(width*scale+gap)-gap, height*scale))
	p.store("", `{"version":5,"game":"classic","vs":"medium","settings":{"showSquare":true},
		"games":[{"game":"classic","stars":["easy"]},{"game":"misere","stars":["easy","medium"]},{"game":"pick15","stars":["easy"]}],
		"matches":[
			{"game":"classic","vs":"medium","x":1,"round":{"first":"o","moves":"a1b1b2c3a2a3c2"}},
			{"game":"ultimate","vs":"expert","o":1,"ties":1,"round":{"first":"x","moves":"d4c3g7c2g4c1g1e5f4i1h2e6e8d6a9b7f1h3d8a5"}},
			{"game":"pick15","vs":"easy","x":1,"o":1,"round":{"first":"x","moves":"b2b1a1c1"}}]}`)
	for i, scene := range []struct{ theme, pairing string }{
		{"light", "game=classic&vs=medium"}, {"dark", "game=ultimate&vs=expert"}, {"light", "game=pick15&vs=easy"},
	} {
		p.Prefer("prefers-color-scheme", scene.theme)
		p.open(fmt.Sprintf("?%d#%s", i, scene.pairing))
		p.restsAt(view{})
		p.Until(still)
		shot := decode(t, chrome.Run(p.Tab, chromedp.CaptureScreenshot()))
		draw.Draw(sheet, shot.Bounds().Add(image.Pt(i*(width*scale+gap), 0)), shot, image.Point{}, draw.Src)
	}
	writePNG(t, "../../.github/screenshot.png", sheet, 256)
}

const still = `document.getAnimations().every(a => a.playState === "finished" || a.effect.getTiming().iterations === Infinity)`

// The picture has no words, so that it suits every language. Some apps show only the square in its
// middle.
func TestPicturesOfALink(t *testing.T) {
	p := newPlayer(t)
	p.Resize(1200, 630)
	p.Prefer("prefers-color-scheme", "light")
	var boards []string
	for i, link := range []string{"game=ultimate&moves=e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7", "moves=b2b1a1c1c3", "game=vanishing&moves=b1b2a1c1a3a2c2"} {
		p.open(fmt.Sprintf("?%d#%s", i, link)) // A different query makes the browser load the page afresh.
		boards = append(boards, chrome.Eval[string](p.Tab, query(".ttt-board")+".outerHTML"))
	}
	faces := chrome.Eval[[]string](p.Tab, `[...document.querySelectorAll(".opponents .ttt-face")].map(face => face.outerHTML)`)
	boards[0] = "<div>" + boards[0] + "<p>" + faces[0] + faces[4] + "</p></div>"
	boards[2] = "<div>" + boards[2] + "<p>" + strings.Join(faces[1:4], "") + "</p></div>"
	p.Do(fmt.Sprintf(`document.body.innerHTML = %q;
		for (const row of document.querySelectorAll("p")) row.style.cssText = "display: flex; justify-content: space-evenly; margin-top: 36px";
		for (const face of document.querySelectorAll(".ttt-face")) face.style.cssText = "width: 84px; height: 84px";
		document.documentElement.style.cssText = "overflow: hidden; scrollbar-gutter: auto";
		document.body.style.cssText = "display: grid; grid-template-columns: 290px 490px 290px; gap: 36px; place-content: center; align-items: center; height: 630px; max-width: none; margin: 0; padding: 0"`,
		strings.Join(boards, "")))
	p.Until(still)
	writePNG(t, "../static/preview.png", decode(t, chrome.Run(p.Tab, chromedp.CaptureScreenshot())), 128)
}

func decode(t *testing.T, encoded []byte) image.Image {
	picture, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// writePNG writes a picture with only its commonest colours, which makes flat art several times
// smaller.
func writePNG(t *testing.T, name string, picture image.Image, colours int) {
	bounds, uses := picture.Bounds(), map[color.NRGBA]int{}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			uses[color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)]++
		}
	}
	var palette color.Palette
	for _, c := range slices.SortedFunc(maps.Keys(uses), func(a, b color.NRGBA) int {
		return 2*(uses[b]-uses[a]) + strings.Compare(fmt.Sprint(a), fmt.Sprint(b))
	})[:min(colours, len(uses))] {
		palette = append(palette, c)
	}
	small := image.NewPaletted(bounds, palette)
	draw.Draw(small, bounds, picture, image.Point{}, draw.Src)
	var out bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, small); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, out.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
