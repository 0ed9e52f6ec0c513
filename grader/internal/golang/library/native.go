package library

import (
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library/host"
	"github.com/bareme/bareme/grader/internal/golang/library/symbols"
)

// Native returns the host function behind a function declared without a body.
// The name is the package's path, a dot and the function's name.
func Native(name string) (reflect.Value, bool) {
	f := host.Func(name)
	if short, ok := strings.CutPrefix(name, "bareme/glue."); ok {
		f = glueFunc(short)
	}
	if f == nil {
		path, short, _ := strings.Cut(name, ".")
		f = symbols.Func(path, short)
	}
	return reflect.ValueOf(f), f != nil
}
