package app

import "embed"

// styles holds a file for each part. They apply in the order of their names.
//
//go:embed css
var styles embed.FS

// Stylesheet returns the CSS that the components need. It styles nothing outside
// them, and app/README.md lists the variables that recolour them.
func Stylesheet() string { return joinStyles("css/components") }

func joinStyles(folder string) string {
	var all []byte
	for _, file := range must(styles.ReadDir(folder)) {
		all = append(all, must(styles.ReadFile(folder+"/"+file.Name()))...)
	}
	return string(all)
}
