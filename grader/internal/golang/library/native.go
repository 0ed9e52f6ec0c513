package library

import (
	"errors"
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library/cost"
	"github.com/bareme/bareme/grader/internal/golang/library/host"
	"github.com/bareme/bareme/grader/internal/golang/library/symbols"
	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// Native returns the host function behind a function declared without a body.
// The name is the package's path, a dot and the function's name.
func Native(name string) (reflect.Value, bool) {
	f := host.Func(name)
	if short, ok := strings.CutPrefix(name, "bareme/glue."); ok {
		f = glueFunc(short)
	}
	if f == nil {
		f = worldFunc(name)
	}
	path, short, _ := strings.Cut(name, ".")
	if f == nil {
		f = symbols.Func(path, short)
	}
	if f == nil {
		f = symbols.Method(path, short)
	}
	return reflect.ValueOf(f), f != nil
}

// HostType returns the host's type that a type of the library stands for, or nil.
func HostType(path, name string) reflect.Type {
	if path == "errors" && name == "errorString" {
		return reflect.TypeOf(errors.ErrUnsupported).Elem()
	}
	return symbols.Type(path, name)
}

// Extensions lists the interfaces that the host may look for behind one that it is given.
func Extensions(iface reflect.Type) []reflect.Type { return host.Extensions(iface) }

// PartMethods lists the methods that a native may call on a value or on its parts.
func PartMethods(native string) []string {
	if strings.HasPrefix(native, "encoding/json.") {
		return reach.Codec.Methods()
	}
	return nil
}

// TakesAddresses reports whether a native makes pointers of its own, whose methods may then be called.
func TakesAddresses(native string) bool { return native == "reflect.New" || PartMethods(native) != nil }

// Services returns what a machine needs in order to run the natives.
func Services() machine.Library {
	return machine.Library{Adapt: host.Adapt, Cost: cost.Of}
}
