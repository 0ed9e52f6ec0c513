package grader

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/source"
	"github.com/bareme/bareme/grader/lang"
)

// A loneFile is one file of an exercise, type-checked by itself whatever its errors.
type loneFile struct {
	fset     *token.FileSet
	declared []string     // its functions, variables and constants
	foreign  []*ast.Ident // the names that it takes from another file
}

func checkAlone(text string) loneFile {
	f := loneFile{fset: token.NewFileSet()}
	tree, _ := parser.ParseFile(f.fset, "", text, parser.SkipObjectResolution) // building reports the errors
	undefined := map[token.Pos]bool{}
	config := types.Config{Error: func(err error) {
		if e, ok := err.(types.Error); ok && strings.HasPrefix(e.Msg, "undefined: ") { //nolint:errorlint // go/types does not wrap it
			undefined[e.Pos] = true
		}
	}}
	pkg, _ := config.Check("main", f.fset, []*ast.File{tree}, nil)
	for _, name := range pkg.Scope().Names() {
		if _, isType := pkg.Scope().Lookup(name).(*types.TypeName); !isType {
			f.declared = append(f.declared, name)
		}
	}
	for n := range ast.Preorder(tree) {
		if id, ok := n.(*ast.Ident); ok && undefined[id.Pos()] {
			f.foreign = append(f.foreign, id)
		}
	}
	return f
}

// checkDriver refuses a driver that needs a helper of the reference. It would
// build with the reference, and then with no student's code.
func (e *Exercise) checkDriver() error {
	if e.driver == "" {
		return nil
	}
	driver, private := checkAlone(e.driver), checkAlone(e.reference).declared
	shared := slices.Concat(e.graded(), checkAlone(e.starter).declared, source.Declared(e.starter))
	for _, id := range driver.foreign {
		if slices.Contains(private, id.Name) && !hasName(shared, id.Name) {
			return e.faultAt(protocol.Position{File: driverFile, Line: driver.fset.Position(id.Pos()).Line}, driverFile, lang.T(
				"%s is only in reference.go, and the driver is built with students' code; declare it in driver.go or in starter.go",
				"%s n'est que dans reference.go, or le pilote est compilé avec le code des élèves ; déclarez ce nom dans driver.go ou dans starter.go", id.Name))
		}
	}
	return nil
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
		known = slices.Concat(checkAlone(e.reference).declared, checkAlone(e.driver).declared, members)
	} else if _, name, undefined = strings.Cut(strings.TrimSuffix(message.En, ")"), " has no field or method "); undefined {
		for _, function := range source.Declared(e.reference) {
			if _, method, found := strings.Cut(function, "."); found {
				known = append(known, method)
			}
		}
	}
	if nearest := source.Nearest(name, known); nearest != "" && nearest != name {
		return lang.T("%s; did you mean %s?", "%s ; vouliez-vous dire %s ?", message, nearest)
	}
	return message
}
