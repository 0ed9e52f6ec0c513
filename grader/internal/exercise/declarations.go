package exercise

import (
	"cmp"
	"go/ast"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// CheckDriver refuses a driver that needs a helper of the reference. It would
// build with the reference, and then with no student's code.
func (e *Exercise) CheckDriver() error {
	if e.Driver == "" {
		return nil
	}
	driver := outline.CheckAlone(e.Driver)
	private := slices.Concat(source.Declared(e.Reference), outline.Globals(e.Reference))
	shared := slices.Concat(e.Graded(), source.Declared(e.Starter), outline.Globals(e.Starter), source.Declared(e.Driver))
	if id := cmp.Or(firstOnlyIn(driver.Foreign, private, shared), firstOnlyIn(driver.Methods, methodsOf(private), methodsOf(shared))); id != nil {
		return e.FaultAt(protocol.Position{File: DriverFile, Line: driver.Fset.Position(id.Pos()).Line}, DriverFile, lang.T(
			"%s is only in reference.go, and the driver is built with students' code; declare it in driver.go or in starter.go",
			"%s n'est que dans reference.go, or le pilote est compilé avec le code des élèves ; déclarez ce nom dans driver.go ou dans starter.go", id.Name))
	}
	return nil
}

// firstOnlyIn returns the first of used that is among private and not among shared, or nil.
func firstOnlyIn(used []*ast.Ident, private, shared []string) *ast.Ident {
	for _, id := range used {
		if source.HasName(private, id.Name) && !source.HasName(shared, id.Name) {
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

// WithSpelling adds the nearest spelling to a compile error about an unknown name.
func (e *Exercise) WithSpelling(message lang.Text) lang.Text {
	var known []string
	name, undefined := strings.CutPrefix(message.En, "undefined: ")
	if undefined {
		members := libraryNames()
		if slices.Contains(members, name) {
			return lang.T("%s; is its import missing?", "%s ; manque-t-il son import ?", message)
		}
		known = slices.Concat(source.Declared(e.Reference), outline.Globals(e.Reference), source.Declared(e.Driver), members)
	} else if _, name, undefined = strings.Cut(strings.TrimSuffix(message.En, ")"), " has no field or method "); undefined {
		known = methodsOf(source.Declared(e.Reference))
	}
	if nearest := source.Nearest(name, known); nearest != "" && nearest != name {
		return lang.T("%s; did you mean %s?", "%s ; vouliez-vous dire %s ?", message, nearest)
	}
	return message
}
