// Each declaration here takes the place of go-app's own of that name: see ../trim.go.

package errors

import "fmt"

// Error is plain text, so that encoding/json need not be linked for it.
func (e Error) Error() string {
	text := e.Line + ": " + e.Message
	if len(e.Tags) > 0 {
		text += fmt.Sprint(" ", e.Tags)
	}
	if e.WrappedErr != nil {
		text += ": " + e.WrappedErr.Error()
	}
	return text
}
