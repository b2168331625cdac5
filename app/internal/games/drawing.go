package games

import (
	"fmt"

	"github.com/tictactoe/tictactoe/rules"
)

// These SVG shapes make up the pictures on the games' cards. The site's stylesheet colours them by
// class.
const (
	grid      = `<path class="grid" d="M12 1v34M24 1v34M1 12h34M1 24h34"/>`
	ban       = `<circle class="ban" cx="18" cy="18" r="16.5"/><path class="ban" d="M6.3 6.3 29.7 29.7"/>`
	makes15   = `<text class="sum" x="18" y="33">=15</text>`
	openBoard = `<rect x="24.5" y="0.5" width="10.5" height="10.5" rx="2"/>`
)

func x(class string, centreX, centreY int) string {
	return fmt.Sprintf(`<path class="x %s" d="m%d %d 6 6m0-6-6 6"/>`, class, centreX-3, centreY-3)
}

func o(centreX, centreY int) string {
	return fmt.Sprintf(`<circle class="o" cx="%d" cy="%d" r="3.3"/>`, centreX, centreY)
}

func card(left, top, number int) string {
	return fmt.Sprintf(`<rect x="%d" y="%d" width="10" height="15" rx="2.5"/><text x="%d" y="%d">%d</text>`, left, top, left+5, top+11, number)
}

func nineGrids() (drawing string) {
	for b := range rules.Cell(9) {
		drawing += fmt.Sprintf(`<path class="grid fine" d="m%d %dv9m3-9v9m-6-6h9m-9 3h9"/>`, b.Column()*12+4, b.Row()*12+1)
	}
	return drawing
}
