package grader

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/library"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/source"
	"github.com/bareme/bareme/grader/lang"
)

// A loneFile is one file of an exercise, type-checked by itself whatever its errors.
type loneFile struct {
	fset    *token.FileSet
	foreign []*ast.Ident // the names that it takes from another file
	methods []*ast.Ident // the methods that it calls on another file's types
}

func checkAlone(text string) loneFile {
	f := loneFile{fset: token.NewFileSet()}
	tree, _ := parser.ParseFile(f.fset, "", text, parser.SkipObjectResolution) // building reports the errors
	undefined := map[token.Pos]bool{}
	config := types.Config{Importer: library.NewImporter(f.fset), Error: func(err error) {
		if e, ok := err.(types.Error); ok && strings.HasPrefix(e.Msg, "undefined: ") { //nolint:errorlint // go/types does not wrap it
			undefined[e.Pos] = true
		}
	}}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	_, _ = config.Check("main", f.fset, []*ast.File{tree}, info) // config.Error has seen them all
	for n := range ast.Preorder(tree) {
		switch n := n.(type) {
		case *ast.Ident:
			if undefined[n.Pos()] {
				f.foreign = append(f.foreign, n)
			}
		case *ast.CallExpr:
			if selector, ok := n.Fun.(*ast.SelectorExpr); ok && info.Uses[selector.Sel] == nil {
				f.methods = append(f.methods, selector.Sel)
			}
		}
	}
	return f
}

// globals lists the variables and constants at the top level of a file.
func globals(text string) []string {
	var names []string
	tree, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution) // building reports the errors
	for _, decl := range tree.Decls {
		if group, ok := decl.(*ast.GenDecl); ok {
			for _, spec := range group.Specs {
				if values, ok := spec.(*ast.ValueSpec); ok {
					for _, name := range values.Names {
						names = append(names, name.Name)
					}
				}
			}
		}
	}
	return names
}

// checkDriver refuses a driver that needs a helper of the reference. It would
// build with the reference, and then with no student's code.
func (e *Exercise) checkDriver() error {
	if e.driver == "" {
		return nil
	}
	driver := checkAlone(e.driver)
	private := slices.Concat(source.Declared(e.reference), globals(e.reference))
	shared := slices.Concat(e.graded(), source.Declared(e.starter), globals(e.starter), source.Declared(e.driver))
	if id := cmp.Or(firstOnlyIn(driver.foreign, private, shared), firstOnlyIn(driver.methods, methodsOf(private), methodsOf(shared))); id != nil {
		return e.faultAt(protocol.Position{File: driverFile, Line: driver.fset.Position(id.Pos()).Line}, driverFile, lang.T(
			"%s is only in reference.go, and the driver is built with students' code; declare it in driver.go or in starter.go",
			"%s n'est que dans reference.go, or le pilote est compilé avec le code des élèves ; déclarez ce nom dans driver.go ou dans starter.go", id.Name))
	}
	return nil
}

// firstOnlyIn returns the first of used that is among private and not among shared, or nil.
func firstOnlyIn(used []*ast.Ident, private, shared []string) *ast.Ident {
	for _, id := range used {
		if hasName(private, id.Name) && !hasName(shared, id.Name) {
			return id
		}
	}
	return nil
}

// methodsOf returns the methods among functions, without their types.
func methodsOf(functions []string) []string {
	var methods []string
	for _, function := range functions {
		if _, method, found := strings.Cut(function, "."); found {
			methods = append(methods, method)
		}
	}
	return methods
}

// withSpelling adds the nearest spelling to a compile error about an unknown name.
func (e *Exercise) withSpelling(message lang.Text) lang.Text {
	var known []string
	name, undefined := strings.CutPrefix(message.En, "undefined: ")
	if undefined {
		members, _ := libraryNames() // the message does without
		if slices.Contains(members, name) {
			return lang.T("%s; is its import missing?", "%s ; manque-t-il son import ?", message)
		}
		known = slices.Concat(source.Declared(e.reference), globals(e.reference), source.Declared(e.driver), members)
	} else if _, name, undefined = strings.Cut(strings.TrimSuffix(message.En, ")"), " has no field or method "); undefined {
		known = methodsOf(source.Declared(e.reference))
	}
	if nearest := source.Nearest(name, known); nearest != "" && nearest != name {
		return lang.T("%s; did you mean %s?", "%s ; vouliez-vous dire %s ?", message, nearest)
	}
	return message
}
