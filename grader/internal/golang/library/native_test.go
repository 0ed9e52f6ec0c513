package library_test

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"testing"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// A native whose layout differs from its declaration would corrupt memory.
func TestEveryNativeMatchesItsDeclaration(t *testing.T) {
	importer := library.NewImporter(token.NewFileSet())
	for _, path := range append(library.Paths(), library.TestPaths()...) {
		if _, err := importer.Import(path); err != nil {
			t.Fatal(err)
		}
	}
	for _, pkg := range importer.Packages() {
		for _, file := range pkg.Files {
			for _, decl := range file.Decls {
				if f, ok := decl.(*ast.FuncDecl); ok && f.Body == nil {
					name := pkg.Info.Defs[f.Name].(*types.Func).FullName()
					if host, found := library.Native(name); !found {
						t.Errorf("%s has no native", name)
					} else if declared := pkg.Info.Defs[f.Name].Type(); !sameLayout(declared, host.Type()) {
						t.Errorf("%s is declared %s, but its native is %s", name, declared, host.Type())
					}
				}
			}
		}
	}
}

var sizes = types.SizesFor("gc", "amd64")

func sameLayout(declared types.Type, host reflect.Type) bool {
	switch t := declared.Underlying().(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].String() == host.Kind().String()
	case *types.Interface:
		return host == machine.IfaceRepr || host.Kind() == reflect.Interface
	case *types.Pointer, *types.Chan:
		return host.Kind() == reflect.Pointer // What it points to may be opaque.
	case *types.Slice:
		return host.Kind() == reflect.Slice && sameLayout(t.Elem(), host.Elem())
	case *types.Array:
		return host.Kind() == reflect.Array && int(t.Len()) == host.Len() && sameLayout(t.Elem(), host.Elem())
	case *types.Struct:
		same := host.Kind() == reflect.Struct && t.NumFields() == host.NumField()
		for i := 0; same && i < t.NumFields(); i++ {
			same = sizes.Sizeof(t.Field(i).Type()) == int64(host.Field(i).Type.Size()) &&
				(!t.Field(i).Exported() || sameLayout(t.Field(i).Type(), host.Field(i).Type))
		}
		return same
	case *types.Signature:
		return host.Kind() == reflect.Func && sameSignature(t, host)
	}
	return false
}

func sameSignature(declared *types.Signature, host reflect.Type) bool {
	skipped := 0
	if declared.Recv() != nil && host.NumIn() > 0 && host.In(0) == reflect.TypeFor[*machine.Machine]() {
		skipped++
	}
	if host.NumIn() > skipped+declared.Params().Len() && host.In(skipped).Kind() == reflect.Pointer {
		skipped++
	}
	same := declared.Params().Len() == host.NumIn()-skipped && declared.Results().Len() == host.NumOut()
	for i := 0; same && i < declared.Params().Len(); i++ {
		same = sameLayout(declared.Params().At(i).Type(), host.In(skipped+i))
	}
	for i := 0; same && i < declared.Results().Len(); i++ {
		same = sameLayout(declared.Results().At(i).Type(), host.Out(i))
	}
	return same
}
