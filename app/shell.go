package app

// A Shell is the pre-rendered site in one language, which shows before the wasm runs. It is all
// that package web knows about the program. The format of its contents may change between releases.
type Shell struct {
	// Body is the HTML of a first visit. Its root element has the class "page".
	Body string

	CSS string

	// LaterCSS is the end of CSS, which the first paint does not need.
	LaterCSS string

	// EarlyWords holds the text for web/static/game/early.js, if the program has that script.
	EarlyWords map[string]string

	// Language is the language's file. It is empty for English, which the wasm contains.
	Language string

	Words Words

	// If these are set, the installed app's icon has a shortcut with this name, which opens this
	// fragment.
	ShortcutName, ShortcutFragment string

	// KeyPrefix, followed by the site's path, is the key of the save in localStorage. The page
	// reads settings.theme and settings.language from that JSON before its first paint.
	KeyPrefix string

	// LinkPattern is a regular expression for the fragments that only the wasm can show. If it is
	// empty, that is every fragment.
	LinkPattern string
}

// Words holds the text that is needed outside the wasm: for the document's head, the not-found page
// and the loader.
type Words struct {
	Tag, Name, Direction, Title, Description string
	NoScript, NotFound, BackToGame           string

	// Loading has a %s for the percentage. It is used only if the page has an element "#loading".
	Loading string

	// These say why the wasm is not running, and Retry labels the button that tries again.
	NotLoaded, NoWasm, FromFile, Unsupported, Crashed, Retry string
}
