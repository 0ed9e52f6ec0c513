package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/library"
)

// A Source is a main package, ready to be lowered.
type Source struct {
	*ssa.Package
	tables     []table
	libraries  map[*types.Package]bool
	ownRecover bool // the program's own packages call recover
	concurrent bool // a lowering has met a go statement
	usesCaller bool // or runtime.Caller
}

// Build returns the SSA form of a program's own packages, of which the last is main. All of
// the library's packages is built and initialised, so they should be excerpts.
func Build(fset *token.FileSet, libraries, own []*library.Package) *Source {
	program := ssa.NewProgram(fset, ssa.InstantiateGenerics|ssa.BuildSerially)
	program.CreatePackage(types.Unsafe, nil, nil, true)
	source := &Source{libraries: map[*types.Package]bool{}}
	for _, pkg := range libraries {
		source.libraries[pkg.Types] = true
		program.CreatePackage(pkg.Types, pkg.Files, pkg.Info, true)
	}
	for _, pkg := range own {
		source.ownRecover = source.ownRecover || namesRecover(pkg)
		countArrays(pkg)
		source.tables = extractTables(pkg, source.tables)
		source.Package = program.CreatePackage(pkg.Types, pkg.Files, pkg.Info, true)
		source.SetDebugMode(true) // schedule needs the position of every load
	}
	program.Build()
	return source
}

// countArrays turns `for i := range array` into a range over its length.
// Go does not evaluate the array unless that calls a function; go/ssa would.
func countArrays(pkg *library.Package) {
	for _, file := range pkg.Files {
		for node := range ast.Preorder(file) {
			loop, ok := node.(*ast.RangeStmt)
			if !ok || loop.Value != nil && types.ExprString(loop.Value) != "_" {
				continue
			}
			t := pkg.Info.TypeOf(loop.X).Underlying()
			if pointer, ok := t.(*types.Pointer); ok {
				t = pointer.Elem().Underlying()
			}
			if array, ok := t.(*types.Array); ok && !hasEffects(loop.X, pkg.Info) {
				length := &ast.BasicLit{ValuePos: loop.X.Pos(), Kind: token.INT, Value: strconv.FormatInt(array.Len(), 10)}
				pkg.Info.Types[length] = types.TypeAndValue{Type: intType, Value: constant.MakeInt64(array.Len())}
				loop.X, loop.Value = length, nil
			}
		}
	}
}

func hasEffects(expr ast.Expr, info *types.Info) bool {
	for node := range ast.Preorder(expr) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if !info.Types[node.Fun].IsType() && info.Types[node].Value == nil {
				return true
			}
		case *ast.UnaryExpr:
			if node.Op == token.ARROW {
				return true
			}
		}
	}
	return false
}
