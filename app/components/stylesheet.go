package components

import (
	"embed"

	"github.com/tictactoe/tictactoe/app/internal/ui"
)

// styles holds a file for each part.
//
//go:embed css
var styles embed.FS

// Stylesheet returns the CSS that the components need. It styles nothing outside
// them, and app/README.md lists the variables that recolour them.
func Stylesheet() string { return ui.JoinStyles(styles, "css") }
