package app

// A Shell is what the site shows before its wasm runs, in one language. It is all that
// package web knows of the program. Its content is no stable format.
type Shell struct {
	Body     string // the HTML of a first visit, whose root has the class "page"
	CSS      string
	LaterCSS string // the end of CSS, which the first paint does not need
	StandIn  string // JSON for the scripts in web/static/game/standin, if any: the rules and words that they need
	Answers  string // the same, but later in the page: the computer's choices
	Language string // the language's file, unless the wasm holds it
	Words    Words

	// If set, the installed app's icon has a shortcut of this name, which opens this fragment.
	ShortcutName, ShortcutFragment string

	// With the site's path, this is the key of a JSON value in localStorage, whose
	// settings.theme and settings.language apply before the first paint.
	KeyPrefix string
}

// Words are those of the document around the body, and of the loader.
type Words struct {
	Tag, Name, Direction, Title, Description string
	NoScript, NotFound, BackToGame           string

	Loading string // with a %s for the percentage, if the page has "#loading"

	// Why the wasm is not running, and the button that tries again.
	NotLoaded, NoWasm, FromFile, Unsupported, Crashed, Retry string
}
