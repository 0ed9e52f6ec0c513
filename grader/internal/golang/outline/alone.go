package outline

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/golang/source"
)

// A LoneFile is one file of an exercise, type-checked by itself whatever its errors.
type LoneFile struct {
	Fset    *token.FileSet
	Foreign []*ast.Ident // the names that it takes from another file
	Methods []*ast.Ident // the methods that it calls on another file's types
}

// CheckAlone finds what a file needs from others.
func CheckAlone(text string) LoneFile {
	f := LoneFile{Fset: token.NewFileSet()}
	tree := parseLeniently(f.Fset, text)
	undefined := map[token.Pos]bool{}
	config := types.Config{Importer: library.NewImporter(f.Fset), Error: func(err error) {
		if e, ok := err.(types.Error); ok && strings.HasPrefix(e.Msg, "undefined: ") { //nolint:errorlint // go/types does not wrap it
			undefined[e.Pos] = true
		}
	}}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	_, _ = config.Check("main", f.Fset, []*ast.File{tree}, info) // config.Error has seen them all
	for n := range ast.Preorder(tree) {
		switch n := n.(type) {
		case *ast.Ident:
			if undefined[n.Pos()] {
				f.Foreign = append(f.Foreign, n)
			}
		case *ast.CallExpr:
			if selector, ok := n.Fun.(*ast.SelectorExpr); ok && info.Uses[selector.Sel] == nil {
				f.Methods = append(f.Methods, selector.Sel)
			}
		}
	}
	return f
}

// Globals lists the variables and constants at the top level of a file.
func Globals(text string) []string {
	return slices.Sorted(maps.Keys(globalsOf(parseLeniently(token.NewFileSet(), text))))
}

func globalsOf(tree *ast.File) map[string]ast.Node {
	globals := map[string]ast.Node{}
	ast.Inspect(tree, func(n ast.Node) bool {
		if spec, ok := n.(*ast.ValueSpec); ok {
			for _, name := range spec.Names {
				globals[name.Name] = spec
			}
		}
		_, isGroup := n.(*ast.GenDecl)
		return n == tree || isGroup
	})
	return globals
}

func parseLeniently(fset *token.FileSet, text string) *ast.File {
	tree, _ := parser.ParseFile(fset, "", text, parser.SkipObjectResolution) // building reports the errors
	return tree
}

// Texts lists the string literals in a function, and in the constants and variables that
// it reaches. Names are matched by spelling, so a local that hides a global may add too many.
func Texts(text, function string) []string {
	tree := parseLeniently(token.NewFileSet(), text)
	var roots []ast.Node
	for _, decl := range tree.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && source.Key(FuncName(f)) == source.Key(function) {
			roots = append(roots, f)
		}
	}
	globals := globalsOf(tree)
	var texts []string
	reach.From(roots, func(code ast.Node) (named []ast.Node) {
		for n := range ast.Preorder(code) {
			if id, ok := n.(*ast.Ident); ok {
				named = append(named, globals[id.Name])
			} else if literal, ok := n.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				text, _ := strconv.Unquote(literal.Value) // one that is malformed is empty
				texts = append(texts, text)
			}
		}
		return named
	})
	return texts
}
