package source

// An import is of one of five kinds.
//
//   - It is a package of the student's, or one that the exercise vendors (arrange.go).
//   - The library supports it.
//   - It reaches out of the program, and is refused: a compile error.
//   - Go, or another module, has it and the library does not: a gap of ours.
//   - There is no such package: a compile error.

import (
	"go/token"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/stdlib"
	"github.com/bareme/bareme/grader/internal/protocol"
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
		return problem{message: refused(pkg), ofImport: true}
	case stdlib.Exists(pkg), mayBeModule(pkg, files):
		return problem{message: lacksPackage(pkg), blame: gap, ofImport: true}
	}
	return problem{message: noSuchPackage(pkg, nearestPackage(pkg)), ofImport: true}
}

// mayBeModule reports whether a path that is not Go's may be that of a third
// party's package, or of one of the student's own, rather than a slip.
func mayBeModule(pkg string, files []protocol.File) bool {
	root, _, nested := strings.Cut(pkg, "/")
	if slices.ContainsFunc(files, func(f protocol.File) bool {
		return path.Base(path.Dir(f.Name)) == path.Base(pkg) || ClauseOf(f.Text) == path.Base(pkg)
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

// ClauseOf returns the name in a file's package clause, or "".
func ClauseOf(text string) string {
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
