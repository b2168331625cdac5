package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Storage wraps localStorage. It stores plain text, and returns errors where JavaScript would
// throw.
type Storage struct {
	area    app.Value
	blocked error
}

// OpenStorage returns the page's localStorage, which may be blocked.
func OpenStorage() Storage {
	var s Storage
	s.blocked = try(func() {
		// localStorage is read through Reflect.get, because Go can catch an exception from a call,
		// but not from a property's getter.
		s.area = app.Window().Get("Reflect").Call("get", app.Window(), "localStorage")
		s.area.Call("getItem", "")
	})
	return s
}

func (s Storage) use(f func()) error {
	if s.blocked != nil {
		return s.blocked
	}
	return try(f)
}

// Get returns the text under a key, or "".
func (s Storage) Get(key string) (value string, err error) {
	err = s.use(func() { value = Text(s.area.Call("getItem", key)) })
	return value, err
}

func (s Storage) Set(key, value string) error {
	return s.use(func() { s.area.Call("setItem", key, value) })
}

func (s Storage) Remove(key string) error {
	return s.use(func() { s.area.Call("removeItem", key) })
}
