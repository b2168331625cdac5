// Package must is for errors that only a fault in this module could cause.
package must

// Get returns the value, or panics with the error.
func Get[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
