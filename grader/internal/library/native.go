package library

import "reflect"

// Native returns the host function behind a function declared without a body.
// The name is the package's path, a dot and the function's name.
func Native(name string) (reflect.Value, bool) {
	f := plainNative(name)
	return reflect.ValueOf(f), f != nil
}
