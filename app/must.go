package app

// must is for errors that only a fault in this package could cause.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
