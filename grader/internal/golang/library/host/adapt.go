package host

import (
	"bytes"
	"io"
	"io/fs"
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library/symbols"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

type (
	unwrapper     interface{ Unwrap() error }
	listUnwrapper interface{ Unwrap() []error }
	matcher       interface{ Is(error) bool }
)

// Extended lists the interfaces that have Extensions.
func Extended() []reflect.Type {
	return []reflect.Type{reflect.TypeFor[error](), reflect.TypeFor[io.Reader](), reflect.TypeFor[io.Writer](), reflect.TypeFor[fs.FS]()}
}

// Extensions lists the interfaces that the real packages look for behind iface, as io.Copy
// looks for a WriterTo behind its Reader.
func Extensions(iface reflect.Type) []reflect.Type {
	switch iface {
	case reflect.TypeFor[error]():
		return []reflect.Type{reflect.TypeFor[unwrapper](), reflect.TypeFor[matcher]()}
	case reflect.TypeFor[io.Reader]():
		return []reflect.Type{reflect.TypeFor[io.WriterTo](), reflect.TypeFor[io.RuneScanner]()}
	case reflect.TypeFor[io.Writer]():
		return []reflect.Type{reflect.TypeFor[io.ReaderFrom](), reflect.TypeFor[io.StringWriter]()}
	case reflect.TypeFor[fs.FS]():
		return fileSystemExtensions()
	}
	return nil
}

// Adapt returns a value of the host's interface that stands for o, or nil.
func Adapt(o machine.Object, iface reflect.Type) any {
	switch t := o.HostType(); {
	case t != nil && t.Implements(iface) && (iface.PkgPath() != "io" || isBounded(t)):
		return o.HostValue()
	case iface == reflect.TypeFor[error]():
		return failure{o}
	case iface == reflect.TypeFor[io.Reader]():
		return adaptReader(o)
	case iface == reflect.TypeFor[io.Writer]():
		return adaptWriter(o)
	case iface == reflect.TypeFor[fs.FS]():
		return adaptFileSystem(o)
	case iface == reflect.TypeFor[fs.File]() && o.Satisfies(reflect.TypeFor[fs.ReadDirFile]()):
		iface = reflect.TypeFor[fs.ReadDirFile]()
	}
	return symbols.Adapter(o, iface)
}

// isBounded reports whether a stream ends by itself, or only buffers another. Any other
// goes through an adapter even if it is the host's, so that each call is charged:
// the host's own streams can be joined into an endless one.
func isBounded(t reflect.Type) bool {
	return t == reflect.TypeFor[*strings.Reader]() || t == reflect.TypeFor[*bytes.Reader]() ||
		t.Kind() == reflect.Pointer && t.Elem().PkgPath() == "bufio"
}

// as returns an adapter for I, if o has its methods.
func as[I any](o machine.Object) (adapter I, ok bool) {
	if iface := reflect.TypeFor[I](); o.Satisfies(iface) {
		adapter, ok = symbols.Adapter(o, iface).(I)
	}
	return adapter, ok
}

type reader struct {
	machine.Object
	io.Reader
}

func adaptReader(o machine.Object) io.Reader {
	plain, _ := as[io.Reader](o)
	to, writes := as[io.WriterTo](o)
	runes, scans := as[io.RuneScanner](o)
	switch r := (reader{o, plain}); {
	case writes && scans:
		return struct {
			reader
			io.WriterTo
			io.RuneScanner
		}{r, to, runes}
	case writes:
		return struct {
			reader
			io.WriterTo
		}{r, to}
	case scans:
		return struct {
			reader
			io.RuneScanner
		}{r, runes}
	}
	return plain
}

type writer struct {
	machine.Object
	io.Writer
}

func adaptWriter(o machine.Object) io.Writer {
	plain, _ := as[io.Writer](o)
	from, reads := as[io.ReaderFrom](o)
	text, takesText := as[io.StringWriter](o)
	switch w := (writer{o, plain}); {
	case reads && takesText:
		return struct {
			writer
			io.ReaderFrom
			io.StringWriter
		}{w, from, text}
	case reads:
		return struct {
			writer
			io.ReaderFrom
		}{w, from}
	case takesText:
		return struct {
			writer
			io.StringWriter
		}{w, text}
	}
	return plain
}

// A failure is an error of the program's, which the host's errors.Is can search.
type failure struct{ machine.Object }

func (f failure) Error() (text string) {
	f.Call("Error", &text)
	return text
}

func (f failure) Is(target error) (is bool) {
	if is = f.Equals(target); !is && f.Satisfies(reflect.TypeFor[matcher]()) {
		f.Call("Is", &target, &is)
	}
	return is
}

func (f failure) Unwrap() (causes []error) {
	if f.Satisfies(reflect.TypeFor[listUnwrapper]()) {
		f.Call("Unwrap", &causes)
	} else if f.Satisfies(reflect.TypeFor[unwrapper]()) {
		causes = make([]error, 1)
		f.Call("Unwrap", &causes[0])
	}
	return causes
}
