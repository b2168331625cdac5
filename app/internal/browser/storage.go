package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Storage is localStorage, as raw text and with errors in place of panics.
type Storage struct {
	area    app.Value
	blocked error
}

// OpenStorage must be called before go-app starts, which reads localStorage and
// dies where it is blocked. There, go-app is given an empty stand-in.
func OpenStorage() Storage {
	var s Storage
	s.blocked = try(func() {
		// Go can catch what a call throws, but not what a property's getter does.
		reflect := app.Window().Get("Reflect")
		s.area = reflect.Call("get", app.Window(), "localStorage")
		reflect.Call("get", s.area, "length")
		s.area.Call("getItem", "")
	})
	if s.blocked != nil {
		standIn := map[string]any{"value": map[string]any{"length": 0}}
		app.Window().Get("Object").Call("defineProperty", app.Window(), "localStorage", standIn)
	}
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

// Set stores text under a key.
func (s Storage) Set(key, value string) error {
	return s.use(func() { s.area.Call("setItem", key, value) })
}
