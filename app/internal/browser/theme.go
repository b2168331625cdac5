package browser

// SetTheme colours the page and the browser's own bars "light" or "dark", or for
// "" as the system does.
func SetTheme(theme string) {
	if Text(Root().Call("getAttribute", "data-theme")) != theme {
		Root().Call("setAttribute", "data-theme", theme)
	}
	for _, scheme := range []string{"light", "dark"} {
		media := "not all"
		switch theme {
		case "":
			media = "(prefers-color-scheme: " + scheme + ")"
		case scheme:
			media = "all"
		}
		Document().Call("getElementById", "bars-"+scheme).Set("media", media)
	}
}
