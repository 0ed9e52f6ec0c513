package source

// When main is graded, a submission may hold several programs. The first of these
// rules that tells two apart says which is the exercise's:
//
//  1. Its path is better named after the exercise (title.go). One that is named
//     after another exercise is never taken, nor is ex2.go for ex1 if there are several.
//  2. Its main is not the starter's stub.
//  3. It is the later attempt (attempt.go), and then it is not named like a draft.
//  4. It is called main.go, and then it is the last by path. Between programs that are
//     named after no exercise, that last rule is a guess, and the entry says so.
//
// The files of the other programs are left out, unless one of them holds the only
// answer to a question about another function.

import (
	"cmp"
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// A membership says what a student's file is to the program that is graded.
type membership uint8

const (
	// A helper is initialised only as far as it is used. When main is not graded, every file is one.
	helper membership = iota
	// A member is initialised whole, as by go run.
	member
	// A stranger belongs to another program.
	stranger
)

// mainOf returns the last function of a file that is called main, or nil.
func (f *file) mainOf() *decl {
	if d := f.function("main"); d != nil && d.symbols[0].name == "main" {
		return d
	}
	return nil
}

// chooseProgram finds the file whose main is graded, and narrows the inputs to what goes with it.
func (sel *selection) chooseProgram() {
	if !slices.Contains(sel.build.Graded, "main") {
		return
	}
	claims := map[*file]claim{}
	for _, f := range sel.students {
		claims[f] = sel.claimOn(f)
	}
	mains := slices.DeleteFunc(lastFirst(sel.students), func(f *file) bool { return f.mainOf() == nil })
	// The folder that was handed in speaks only for programs whose own paths say nothing.
	elsewhere := claimOn(sel.build.Folder, sel.build.Exercise, sel.build.Others) == anotherExercise &&
		!slices.ContainsFunc(mains, func(f *file) bool { return claims[f] != unnamed })
	for _, f := range mains {
		if elsewhere || len(mains) > 1 && claims[f] == unnamed && inSameSeries(f.name, sel.build.Exercise) {
			claims[f] = anotherExercise
		}
	}
	sel.main = sel.bestProgram(mains, claims)
	for _, f := range sel.students {
		f.membership = sel.membershipOf(f, mains)
	}
	narrowed := *sel.inputs
	narrowed.students = slices.DeleteFunc(slices.Clone(sel.students), func(f *file) bool {
		return f.membership == stranger && !sel.holdsOnlyAnswer(f)
	})
	sel.inputs = &narrowed
}

// bestProgram returns the one of mains that answers the exercise, or nil.
func (sel *selection) bestProgram(mains []*file, claims map[*file]claim) *file {
	best := unnamed
	for _, f := range mains {
		best = max(best, claims[f])
	}
	rivals := slices.DeleteFunc(slices.Clone(mains), func(f *file) bool { return claims[f] < best })
	if len(rivals) == 0 {
		return nil
	}
	written := func(f *file) bool { return !sel.isStub(f.mainOf()) }
	last := map[*file]bool{}
	for _, f := range rivals {
		last[f] = !slices.ContainsFunc(rivals, func(g *file) bool { return written(g) && supersedes(g, f) })
	}
	compare := func(a, b *file) int {
		return cmp.Or(prefer(written(a), written(b)), prefer(last[a], last[b]), prefer(!isDraft(a.name), !isDraft(b.name)),
			prefer(path.Base(a.name) == "main.go", path.Base(b.name) == "main.go"))
	}
	taken := slices.MinFunc(rivals, compare)
	for _, f := range rivals {
		sel.noteChoice(f.mainOf().symbols[0], taken.mainOf().symbols[0])
		if best == unnamed && f.name != taken.name && compare(f, taken) == 0 && fingerprint(f.text) != fingerprint(taken.text) {
			sel.doubt = whichProgram(sel.build.Exercise, taken.name, f.name)
		}
	}
	return taken
}

// membershipOf places a file. Beside the only main of a folder, every file is a member
// but for drafts and earlier attempts. Beside several, a file may serve any of them.
func (sel *selection) membershipOf(f *file, mains []*file) membership {
	folder := path.Dir(f.name)
	switch {
	case f == sel.main:
		return member
	case f.mainOf() != nil:
		return stranger
	case sel.main == nil:
		return helper
	case folder == path.Dir(sel.main.name):
		alone := !slices.ContainsFunc(mains, func(other *file) bool {
			return other != sel.main && path.Dir(other.name) == folder && !isDraft(other.name) && !supersedes(sel.main, other)
		})
		outdated := isDraft(f.name) || slices.ContainsFunc(sel.students, func(g *file) bool { return supersedes(g, f) })
		if !outdated && (alone || claimOn(path.Base(f.name), sel.build.Exercise, sel.build.Others) > unnamed) {
			return member
		}
	case !supersedes(sel.main, f) && slices.ContainsFunc(mains, func(other *file) bool { return f.isUnder(other) && !sel.main.isUnder(other) }):
		return stranger
	}
	return helper
}

// isUnder reports whether f is in the folder of another file, or below it.
func (f *file) isUnder(other *file) bool {
	folder, _ := path.Split(other.name)
	return strings.HasPrefix(f.name, folder)
}

// holdsOnlyAnswer reports whether a file answers a question, other than main's, that the program's own files do not.
func (sel *selection) holdsOnlyAnswer(f *file) bool {
	return slices.ContainsFunc(sel.build.Graded, func(name string) bool {
		answers := func(g *file) bool { d := g.function(name); return d != nil && !sel.isStub(d) }
		return name != "main" && answers(f) && !slices.ContainsFunc(sel.students, func(g *file) bool { return g.membership != stranger && answers(g) })
	})
}

// variablesOfProgram returns the variables that go run would initialise before main, used or not.
func (sel *selection) variablesOfProgram() []*decl {
	var found []*decl
	for _, f := range sel.students {
		for _, d := range f.decls {
			if f.membership == member && d.tok == token.VAR && (len(d.values) > 0 || d.node == nil) &&
				!slices.ContainsFunc(d.symbols, func(s *symbol) bool { return s.name != "_" && f.own[s.name] != s }) {
				found = append(found, d)
			}
		}
	}
	return found
}

// checkMain gives main the error that the compiler would, had it not been renamed.
func checkMain(d *decl) {
	if fn, ok := d.node.(*ast.FuncDecl); ok && fn.Type.TypeParams.NumFields()+fn.Type.Params.NumFields()+fn.Type.Results.NumFields() > 0 {
		d.problems = append(d.problems, problem{offset: d.symbols[0].offset, message: lang.Same("func main must have no arguments and no return values")})
	}
}
