package library

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"testing"

	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// wholeLibrary returns an Importer that has loaded every package.
func wholeLibrary(t *testing.T) *Importer {
	t.Helper()
	im := NewImporter(token.NewFileSet())
	for _, path := range slices.Concat(Paths(), TestPaths(), []string{"bareme/glue"}) {
		if _, err := im.Import(path); err != nil {
			t.Fatal(err)
		}
	}
	return im
}

func TestIndexFindsWhatTheCheckerDoes(t *testing.T) {
	im := wholeLibrary(t)
	for _, pkg := range im.Packages() {
		x, scope := im.index(pkg.Types.Path()), pkg.Types.Scope()
		for _, name := range scope.Names() {
			if len(x.named[name]) != 1 {
				t.Errorf("%s.%s has %d declarations", x.path, name, len(x.named[name]))
			}
			named, ok := scope.Lookup(name).Type().(*types.Named)
			if ok && named.Obj() == scope.Lookup(name) && named.NumMethods() != len(x.methods[name]) {
				t.Errorf("%s.%s has %d methods, want %d", x.path, name, len(x.methods[name]), named.NumMethods())
			}
		}
		got, want := append(im.InterfaceMethods([]*types.Package{pkg.Types}), "Error"), []string{"Error"}
		for _, imported := range reach.From([]*types.Package{pkg.Types}, (*types.Package).Imports) {
			for _, name := range imported.Scope().Names() {
				if iface, ok := imported.Scope().Lookup(name).Type().Underlying().(*types.Interface); ok {
					for method := range iface.Methods() {
						want = append(want, method.Name())
					}
				}
			}
		}
		slices.Sort(got)
		slices.Sort(want)
		if got, want = slices.Compact(got), slices.Compact(want); !slices.Equal(got, want) {
			t.Errorf("the interfaces of %s have %v, want %v", x.path, got, want)
		}
	}
}

func excerptFor(t *testing.T, im *Importer, path, code string, detail Detail) *Importer {
	t.Helper()
	file, err := parser.ParseFile(im.fset, "", fmt.Sprintf("package main; import p %q; %s", path, code), 0)
	if err != nil {
		t.Fatal(err)
	}
	excerpt := im.Excerpt([]*ast.File{file}, detail)
	if _, err := excerpt.Import(path); err != nil {
		t.Fatalf("for %s: %v", code, err)
	}
	return excerpt
}

func TestEachNameHasAnExcerptThatCompiles(t *testing.T) {
	im := wholeLibrary(t)
	for _, path := range slices.Concat(Paths(), TestPaths()) {
		whole, _ := im.Import(path)
		for _, name := range slices.DeleteFunc(whole.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
			code := "var _ = p." + name
			for _, method := range im.index(path).methods[name] {
				code += "." + method.method
			}
			for _, detail := range []Detail{Headers, Bodies} {
				part, _ := excerptFor(t, im, path, code, detail).Import(path)
				if got, want := fmt.Sprint(part.Scope().Lookup(name)), fmt.Sprint(whole.Scope().Lookup(name)); got != want {
					t.Errorf("got %s, want %s", got, want)
				}
			}
		}
	}
}

func TestAnExcerptLeavesOutWhatIsNotNamed(t *testing.T) {
	excerpt := excerptFor(t, NewImporter(token.NewFileSet()), "bytes", "func f(b *p.Buffer) { b.Reset() }", Bodies)
	pkg, _ := excerpt.Import("bytes")
	methods := types.NewMethodSet(types.NewPointer(pkg.Scope().Lookup("Buffer").Type()))
	for name, want := range map[string]bool{"Reset": true, "String": true, "WriteTo": true, "Truncate": false} {
		if got := methods.Lookup(pkg, name) != nil; got != want {
			t.Errorf("Buffer.%s kept: %v", name, got)
		}
	}
	if pkg.Scope().Lookup("Split") != nil {
		t.Error("Split is kept")
	}
}

// A method that the host looks for must not be left out: the program would still compile, and run otherwise.
func TestAnExcerptKeepsWhatANativeMayCall(t *testing.T) {
	im := wholeLibrary(t)
	for _, pkg := range im.Packages() {
		for name := range im.index(pkg.Types.Path()).named {
			native, found := Native(pkg.Types.Path() + "." + name)
			if !found || pkg.Types.Path() == "reflect" { // whose Type no program can implement
				continue
			}
			file, _ := parser.ParseFile(im.fset, "", fmt.Sprintf("package main; import p %q; var _ = p.%s", pkg.Types.Path(), name), 0)
			kept := im.Excerpt([]*ast.File{file}, Bodies).excerpt.words
			for _, method := range methodsBehind(native.Type()) {
				if !kept[method] {
					t.Errorf("%s.%s may call %s", pkg.Types.Path(), name, method)
				}
			}
		}
	}
}

// Without the method, one of the same name that is embedded more deeply would be called in its place.
func TestAnExcerptKeepsTheMethodsOfAVariableThatHidesAPackage(t *testing.T) {
	for code, want := range map[string]bool{
		"func f(p p.Time) { p.Unix() }":           true,
		"func f() { p := p.Now(); _ = p.Unix() }": true,
		"func f() { _ = p.Unix(0, 0) }":           false,
	} {
		pkg, _ := excerptFor(t, NewImporter(token.NewFileSet()), "time", code, Headers).Import("time")
		if got := types.NewMethodSet(pkg.Scope().Lookup("Time").Type()).Lookup(pkg, "Unix") != nil; got != want {
			t.Errorf("for %s, Time.Unix kept: %v", code, got)
		}
	}
}
