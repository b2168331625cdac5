package ui

import (
	"embed"
)

// JoinStyles concatenates the CSS files of an embedded folder, in the order of their names.
func JoinStyles(styles embed.FS, folder string) string {
	var all []byte
	for _, file := range Must(styles.ReadDir(folder)) {
		if !file.IsDir() {
			all = append(all, Must(styles.ReadFile(folder+"/"+file.Name()))...)
		}
	}
	return string(all)
}
