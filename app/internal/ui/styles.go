package ui

import (
	"embed"

	"github.com/tictactoe/tictactoe/app/internal/must"
)

// JoinStyles returns the files of an embedded folder, in the order of their names.
func JoinStyles(styles embed.FS, folder string) string {
	var all []byte
	for _, file := range must.Get(styles.ReadDir(folder)) {
		if !file.IsDir() {
			all = append(all, must.Get(styles.ReadFile(folder+"/"+file.Name()))...)
		}
	}
	return string(all)
}
