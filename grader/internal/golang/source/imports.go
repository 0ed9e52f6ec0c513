package source

// An import is of one of four kinds.
//
//   - The library supports it.
//   - It reaches out of the program, and is refused: a compile error.
//   - Go, or another module, has it and the library does not: a gap of ours.
//   - There is no such package: a compile error.
//
// go/types sees only the first kind, so all the others show as undefined names, as
// does a member that the library's version of a package lacks. This file tells those apart.

import (
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/golang/stdlib"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// A blame says whose fault a problem is.
type blame uint8

const (
	// mistake is the code's fault.
	mistake blame = iota
	// suspect is the code's fault, unless it follows from a gap that the code reaches.
	suspect
	// gap is our fault: the code may well be right.
	gap
)

// importProblem says why a package that the library lacks cannot be imported.
func importProblem(pkg string, files []protocol.File) problem {
	switch {
	case stdlib.ReachesOut(pkg):
		return problem{message: refused(pkg)}
	case stdlib.Exists(pkg), mayBeModule(pkg, files):
		return problem{message: lacksPackage(pkg), blame: gap}
	}
	return problem{message: noSuchPackage(pkg, nearestPackage(pkg))}
}

// mayBeModule reports whether a path that is not Go's may be that of a third
// party's package, or of one of the student's own, rather than a slip.
func mayBeModule(pkg string, files []protocol.File) bool {
	root, _, nested := strings.Cut(pkg, "/")
	if slices.ContainsFunc(files, func(f protocol.File) bool {
		return path.Base(path.Dir(f.Name)) == path.Base(pkg) || clauseOf(f.Text) == path.Base(pkg)
	}) {
		return true
	}
	if !nested || root == "" || root == "internal" || root == path.Dir(gluePath) {
		return false
	}
	paths := stdlib.Paths()
	return strings.Contains(root, ".") ||
		Nearest(pkg, paths) == "" && !slices.ContainsFunc(paths, func(real string) bool { return strings.HasPrefix(real, root+"/") })
}

// clauseOf returns the name in a file's package clause, or "".
func clauseOf(text string) string {
	_, mask := uncomment(text, true)
	after := false
	for l := range lexemes(mask) {
		if after {
			return l.text
		}
		if after = l.tok == token.PACKAGE; !after {
			break
		}
	}
	return ""
}

// nearestPackage returns the package of Go's that a path most plausibly means, or "".
func nearestPackage(pkg string) string {
	paths := slices.Concat(library.Paths(), stdlib.Paths())
	if i := slices.IndexFunc(paths, func(real string) bool { return stdlib.Name(real) == stdlib.Name(pkg) }); i >= 0 {
		return paths[i]
	}
	return Nearest(pkg, paths)
}

// importedBy lists the packages that pkg needs, directly or not.
func importedBy(pkg *types.Package) []*types.Package {
	return reach.From(pkg.Imports(), (*types.Package).Imports)
}

// An errorReader words the errors that go/types found in one package, and blames them.
type errorReader struct {
	pkg   *types.Package
	files []protocol.File
	// borrowed holds the library's types that the package's own are made of. A message may hide those.
	borrowed func() map[types.Object]bool
}

// newErrorReader returns the errorReader of a package that was checked with info.
func newErrorReader(pkg *types.Package, info *types.Info, files []protocol.File) errorReader {
	return errorReader{pkg, files, sync.OnceValue(func() map[types.Object]bool {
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
		switch supported := library.Allowed(i.path); {
		case i.name != qualifier:
		case stdlib.Has(i.path, member) && supported:
			return problem{message: lacksMember(stdlib.Name(i.path) + "." + member), blame: gap}, true
		case stdlib.Has(i.path, member), !supported && !stdlib.Exists(i.path) && token.IsExported(member):
			return importProblem(i.path, r.files), true
		}
	}
	return problem{}, false
}

// lackedMember returns "package.Type.member" if a message is about a type that has
// that method or field in Go's library and not in ours. Otherwise it returns "".
func (r errorReader) lackedMember(member, message string) string {
	for _, pkg := range importedBy(r.pkg) {
		for _, name := range pkg.Scope().Names() {
			obj, ok := pkg.Scope().Lookup(name).(*types.TypeName)
			if !ok || !obj.Exported() || !stdlib.Has(pkg.Path(), name+"."+member) {
				continue
			}
			ours, _, _ := types.LookupFieldOrMethod(obj.Type(), true, pkg, member)
			if ours == nil && (namesType(message, obj) || r.borrowed()[obj]) {
				return pkg.Name() + "." + name + "." + member
			}
		}
	}
	return ""
}

// namesType reports whether a message names a type of the library, or an alias of it.
func namesType(message string, obj *types.TypeName) bool {
	names := regexp.QuoteMeta(obj.Name())
	if named, ok := types.Unalias(obj.Type()).(*types.Named); ok {
		names += "|" + regexp.QuoteMeta(named.Obj().Name())
	}
	return regexp.MustCompile(`\(?type .*\.(` + names + `)\b|\.(` + names + `)\b.* does not (implement|satisfy)`).MatchString(message)
}

// unimported explains a qualifier that is undefined in a file, if one of its imports is why.
// next is the name after the dot.
func (r errorReader) unimported(f *file, qualifier, next string) (problem, bool) {
	if i := f.importNamed(qualifier); i != nil {
		if stdlib.Exists(i.path) && !stdlib.ReachesOut(i.path) && !stdlib.Has(i.path, next) {
			return problem{message: lang.Same("undefined: " + qualifier + "." + next)}, true
		}
		return importProblem(i.path, r.files), true
	}
	// The name of a third party's package need not be the one that its path suggests.
	for _, i := range f.imports {
		if !stdlib.Exists(i.path) && mayBeModule(i.path, r.files) && token.IsExported(next) && !f.qualifies(i.name) {
			return importProblem(i.path, r.files), true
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
