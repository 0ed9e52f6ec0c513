package lower

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// A declaration is the syntax that declares an object or one of its methods, with its
// type information.
type declaration struct {
	syntax ast.Node
	info   *types.Info
}

// usedFrom returns the objects of the library that a program's own packages reach. A type reaches its
// methods, and any object the init functions of its package.
func usedFrom(own, packages []*library.Package) map[types.Object]bool {
	needs := map[types.Object][]declaration{}
	inits := map[*types.Package][]types.Object{}
	for _, pkg := range packages {
		inits[pkg.Types] = addDeclarations(pkg, needs)
	}
	named := func(declarations ...declaration) (objects []types.Object) {
		for _, d := range declarations {
			for node := range ast.Preorder(d.syntax) {
				if name, ok := node.(*ast.Ident); ok {
					// An embedded field both defines a field and uses a type.
					for _, object := range []types.Object{d.info.Defs[name], d.info.Uses[name]} {
						if object != nil {
							objects = append(append(objects, object), inits[object.Pkg()]...)
						}
					}
				}
			}
		}
		return objects
	}
	var roots []types.Object
	for _, pkg := range own {
		for _, file := range pkg.Files {
			roots = append(roots, named(declaration{file, pkg.Info})...)
		}
	}
	used := map[types.Object]bool{}
	for _, object := range reach.From(roots, func(o types.Object) []types.Object { return named(needs[o]...) }) {
		used[object] = true
	}
	return used
}

// addDeclarations returns the package's init functions.
func addDeclarations(pkg *library.Package, needs map[types.Object][]declaration) (inits []types.Object) {
	add := func(object types.Object, syntax ast.Node) {
		needs[object] = append(needs[object], declaration{syntax, pkg.Info})
	}
	for _, file := range pkg.Files {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				add(owner(pkg.Info.Defs[node.Name].(*types.Func)), node)
				if node.Name.Name == "init" && node.Recv == nil {
					inits = append(inits, pkg.Info.Defs[node.Name])
				}
			case *ast.TypeSpec:
				add(pkg.Info.Defs[node.Name], node)
			case *ast.ValueSpec:
				for _, name := range node.Names {
					add(pkg.Info.Defs[name], node)
				}
			default:
				return true
			}
			return false
		})
	}
	return inits
}

// owner returns the type that fn is a method of, or else fn.
func owner(fn *types.Func) types.Object {
	receiver := fn.Signature().Recv()
	if receiver == nil {
		return fn
	}
	t := types.Unalias(receiver.Type())
	if pointer, ok := t.(*types.Pointer); ok {
		t = types.Unalias(pointer.Elem())
	}
	return t.(*types.Named).Obj()
}

// prune leaves out the functions and the initialisers that are not used.
func prune(pkg *library.Package, used map[types.Object]bool) ([]*ast.File, *types.Info) {
	var files []*ast.File
	for _, whole := range pkg.Files {
		file := *whole
		file.Decls = slices.DeleteFunc(slices.Clone(file.Decls), func(decl ast.Decl) bool {
			fn, ok := decl.(*ast.FuncDecl)
			return ok && !used[pkg.Info.Defs[fn.Name]]
		})
		files = append(files, &file)
	}
	info := *pkg.Info
	info.InitOrder = slices.DeleteFunc(slices.Clone(info.InitOrder), func(init *types.Initializer) bool {
		return !slices.ContainsFunc(init.Lhs, func(v *types.Var) bool { return used[v] })
	})
	return files, &info
}
