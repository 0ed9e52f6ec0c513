package source

// go/types sees only the imports that the library supports. Any other shows as an undefined
// name, as does a member that the library's version of a package lacks. This file tells
// those apart from a student's misspellings.

import (
	"go/token"
	"go/types"
	"regexp"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/internal/golang/stdlib"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// An errorReader words the errors that go/types found in one program, and blames them.
type errorReader struct {
	libraries func() []*types.Package // those that the program needs
	files     []protocol.File
	problems  map[string]problem // by import path
	// borrowed holds the library's types that the package's own are made of. A message may hide those.
	borrowed func() map[types.Object]bool
}

// newErrorReader returns the errorReader of a program that was checked with info.
func newErrorReader(libraries func() []*types.Package, info *types.Info, files []protocol.File) errorReader {
	return errorReader{libraries, files, map[string]problem{}, sync.OnceValue(func() map[types.Object]bool {
		borrowed := map[types.Object]bool{}
		for _, obj := range info.Defs {
			field, isVar := obj.(*types.Var)
			if name, isType := obj.(*types.TypeName); isType && name.IsAlias() || isVar && field.Embedded() {
				if named, ok := types.Unalias(deref(obj.Type())).(*types.Named); ok {
					borrowed[named.Obj()] = true
				}
			}
		}
		return borrowed
	})}
}

var absentMember = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:has no field or method|missing method|unknown field) (\w+)`)
})

// read makes a problem, at no offset yet, of a message about a file that has these imports.
func (r errorReader) read(message string, imports []*imported) problem {
	if rest, ok := strings.CutPrefix(message, "undefined: "); ok {
		name, _, _ := strings.Cut(rest, " ")
		if found, ok := r.undefined(name, imports); ok {
			return found
		}
		return problem{message: compilerMessage(message)}
	}
	if m := absentMember().FindStringSubmatch(message); m != nil {
		if name := r.lackedMember(m[1], message); name != "" {
			return problem{message: lacksMember(name), blame: gap}
		}
	}
	return problem{message: compilerMessage(message), blame: suspect}
}

// undefined explains a name, bare or qualified, if one of the imports is why it is undefined.
func (r errorReader) undefined(name string, imports []*imported) (problem, bool) {
	qualifier, member, qualified := strings.Cut(name, ".")
	if !qualified {
		qualifier, member = ".", name
	}
	for _, i := range imports {
		switch {
		case i.name != qualifier || i.pkg != nil:
		case stdlib.Has(i.path, member) && i.supported:
			return problem{message: lacksMember(stdlib.Name(i.path) + "." + member), blame: gap}, true
		case stdlib.Has(i.path, member), !i.supported && !stdlib.Exists(i.path) && token.IsExported(member):
			return r.importProblem(i.path), true
		}
	}
	return problem{}, false
}

// lackedMember returns "package.Type.member" if a message is about a type that has
// that method or field in Go's library and not in ours. Otherwise it returns "".
func (r errorReader) lackedMember(member, message string) string {
	for _, pkg := range r.libraries() {
		for _, name := range pkg.Scope().Names() {
			obj, ok := pkg.Scope().Lookup(name).(*types.TypeName)
			if !ok || !obj.Exported() || !namesType(message, obj) && !r.borrowed()[obj] {
				continue
			}
			ours, _, _ := types.LookupFieldOrMethod(obj.Type(), true, pkg, member)
			if ours == nil && stdlib.Has(pkg.Path(), name+"."+member) {
				return pkg.Name() + "." + name + "." + member
			}
		}
	}
	return ""
}

// namesType reports whether a message names a type of the library, or the one of which it is an alias.
func namesType(message string, obj *types.TypeName) bool {
	names := func(obj *types.TypeName) bool {
		return obj.Pkg() != nil && (strings.Contains(message, obj.Pkg().Name()+"."+obj.Name()) || strings.Contains(message, obj.Pkg().Path()+`".`+obj.Name()))
	}
	named, ok := types.Unalias(obj.Type()).(*types.Named)
	return names(obj) || ok && names(named.Obj())
}

// importProblem is the function of that name, worked out once for each path.
func (r errorReader) importProblem(pkg string) problem {
	found, known := r.problems[pkg]
	if !known {
		found = importProblem(pkg, r.files)
		r.problems[pkg] = found
	}
	return found
}

// unimported explains a qualifier that is undefined in a file, if one of its imports is why.
// next is the name after the dot.
func (r errorReader) unimported(f *file, qualifier, next string) (problem, bool) {
	if i := f.importNamed(qualifier); i != nil {
		if i.cyclic {
			return problem{message: importCycle(i.path)}, true
		}
		if stdlib.Exists(i.path) && !stdlib.ReachesOut(i.path) && !stdlib.Has(i.path, next) {
			return problem{message: lang.Same("undefined: " + qualifier + "." + next)}, true
		}
		return r.importProblem(i.path), true
	}
	// The name of a third party's package need not be the one that its path suggests.
	for _, i := range f.imports {
		if token.IsExported(next) && i.pkg == nil && !stdlib.Exists(i.path) && r.importProblem(i.path).blame == gap && !f.qualifies(i.name) {
			return r.importProblem(i.path), true
		}
	}
	return problem{}, false
}

// qualifies reports whether a name comes before a dot anywhere in the file.
func (f *file) qualifies(name string) bool {
	for w := range f.words {
		if w.role == qualifier && w.spelling == name {
			return true
		}
	}
	return false
}
