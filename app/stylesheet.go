package app

import _ "embed"

//go:embed components.css
var componentsCSS string

// Stylesheet returns the CSS that the components need. It styles nothing outside
// them. Colours follow the system, unless the html element has a data-theme of
// "light" or "dark".
func Stylesheet() string { return componentsCSS }
