package ui

import (
	"embed"

	"github.com/tictactoe/tictactoe/app/internal/must"
)

// JoinStyles returns the files of an embedded folder "css", in the order of their names.
func JoinStyles(styles embed.FS) string {
	var all []byte
	for _, file := range must.Get(styles.ReadDir("css")) {
		all = append(all, must.Get(styles.ReadFile("css/"+file.Name()))...)
	}
	return string(all)
}
