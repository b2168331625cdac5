package screen

import (
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// Words is the player's language. Its methods build common parts of a screen, each from the key of
// a sentence.
type Words struct{ *words.Language }

func (w Words) Heading(key string) Heading { return Heading(w.Say(key)) }

func (w Words) Text(key string) Text { return Text(w.Say(key)) }

func (w Words) Notice(key string, buttons ...Button) Notice { return Notify(w.Say(key), buttons...) }

// Button returns an outlined button with no icon.
func (w Words) Button(action play.Action, key string) Button {
	return Button{Action: action, Label: w.Say(key)}
}

func (w Words) IconButton(action play.Action, key string, icon Icon, look Look) Button {
	return Button{Action: action, Label: w.Say(key), Icon: icon, Look: look}
}

// Item returns a row of the menu.
func (w Words) Item(action play.Action, key string, icon Icon) Button {
	return w.IconButton(action, key, icon, MenuItem)
}

// Tool returns a borderless button for the row under the board.
func (w Words) Tool(action play.Action, key string, icon Icon, usable bool) Button {
	return Button{Action: action, Label: w.Say(key), Icon: icon, Look: Tool, Absent: !usable}
}

func (w Words) Switch(action play.Action, key string, on bool) Button {
	if on {
		return w.IconButton(action, key, "", SwitchOn)
	}
	return w.IconButton(action, key, "", SwitchOff)
}

// Dismiss returns the button that closes a notice.
func (w Words) Dismiss(action play.Action) Button {
	return w.IconButton(action, "button.dismiss", CloseIcon, IconOnly)
}
