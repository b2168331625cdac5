//go:build !js

package e2e

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"rsc.io/qr"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// showsCodeOf checks that the page shows one QR code, that the code is fully in sight, and that
// every module matches the link.
func (p player) showsCodeOf(link string) {
	p.TB.Helper()
	p.Until(`(codes => codes.length === 1 && codes[0].getBoundingClientRect().bottom <= innerHeight)(document.querySelectorAll("[data-qr]"))`)
	got := chrome.Eval[[][]bool](p.Tab, `(svg => {
		const modules = Array.from({length: svg.viewBox.baseVal.width}, (_, i) => i + 0.5);
		return modules.map(y => modules.map(x => svg.lastChild.isPointInFill(new DOMPoint(x, y))));
	})(document.querySelector("[data-qr] > svg"))`)
	want, err := qr.Encode(link, qr.L)
	const margin = 4
	if err != nil || len(got) != want.Size+2*margin {
		p.TB.Fatalf("the code has %d rows, and is not that of %s (%v)", len(got), link, err)
	}
	for y, row := range got {
		for x, dark := range row {
			if dark != want.Black(x-margin, y-margin) {
				p.TB.Fatalf("at %d, %d the code is not that of %s", x, y, link)
			}
		}
	}
}

func TestTheInvitationIsTheAddressShareAndTheCode(t *testing.T) {
	p := newPlayer(t).open("")
	p.Allow("net::ERR_")
	board := chrome.Eval[string](p.Tab, boardBox)
	p.press("Play a friend")
	p.press("Invite a friend")
	address := chrome.Eval[string](p.Tab, `location.href`)
	p.showsCodeOf(address)
	p.reads("This address only works on this computer.")
	if now := chrome.Eval[string](p.Tab, boardBox); now != board {
		t.Errorf("the board went from %s to %s", board, now)
	}
	for _, size := range [][2]int64{{320, 568}, {844, 390}, {1280, 800}, {360, 640}} {
		p.Resize(size[0], size[1])
		p.showsCodeOf(address)
	}
	sent := p.shares("Send the invitation")
	p.menu("Share")
	if shared := p.shares("Send the link"); shared != sent || p.host.URL+sent != address {
		t.Errorf("%s was sent and %s shared, and the address is %s", sent, shared, address)
	}
	p.showsCodeOf(address)
}

func TestAnyGameHasACode(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("5")
	p.menu("Share")
	p.showsCodeOf(p.host.URL + classicLink + "b2")
	p.reads("This address only works on this computer.")
}

func TestACodeStaysLightInAForcedDarkMode(t *testing.T) {
	p := newPlayer(t)
	p.Prefer("prefers-reduced-motion", "reduce")
	chrome.Call(p.Tab, emulation.SetAutoDarkModeOverride, emulation.SetAutoDarkModeOverrideParams{Enabled: new(true)})
	p.open("").menu("Share")
	p.Until(query("[data-qr]"))
	p.drawn()
	picture, err := png.Decode(bytes.NewReader(chrome.Run(p.Tab, chromedp.CaptureScreenshot())))
	if err != nil {
		t.Fatal(err)
	}
	margin := chrome.Eval[[2]int](p.Tab, `(box => [box.x + 9, box.y + 9].map(Math.round))(`+query("[data-qr]")+`.getBoundingClientRect())`)
	if _, green, _, _ := picture.At(margin[0], margin[1]).RGBA(); green < 0xf000 {
		t.Errorf("its margin is %v", picture.At(margin[0], margin[1]))
	}
}

func TestALinkThatIsTooLongForACodeIsShownAlone(t *testing.T) {
	p := newPlayer(t).withSave(`{"version": 4, "days": "` + strings.Repeat("jp", 600) + `"}`)
	p.menu("Settings", "Move my progress")
	p.reads("This link is too long for a QR code.")
	p.Until(`!document.querySelector("[data-qr]") && document.querySelector("[data-progress]").textContent.includes("jpjp")`)
}
