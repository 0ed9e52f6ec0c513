package source

import (
	"go/token"
	"slices"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// The student's code may use the tests' types and constants, and a function that is only there for it.
// The tests' variables, and the functions that they use themselves, may hold the expected answers:
// code that reaches one of those is left to the teacher.

// guardTests gives a gap to each use, in the student's code, of what may hold the tests' answers.
func (c *typeChecker) guardTests() {
	secrets := sync.OnceValue(c.secretsOfTests)
	for _, d := range c.decls {
		for _, w := range d.words {
			to := c.owners[generic(c.info.Uses[w.id])]
			if d.file.origin != fromStudent || to == nil || to.file.origin != fromTest || !to.isVarOrFunc() {
				continue
			}
			if slices.ContainsFunc(reach.From([]*decl{to}, withinTests), func(r *decl) bool { return r.isVarOrFunc() && secrets()[r] }) {
				d.problems = append(d.problems, problem{offset: d.offset(w.id.Pos()), message: belongsToTests(w.spelling), blame: gap})
				break
			}
		}
	}
}

// secretsOfTests returns the tests' declarations, but for the functions that the tests never use.
func (c *typeChecker) secretsOfTests() map[*decl]bool {
	return setOf(reach.From(slices.DeleteFunc(slices.Clone(c.decls), func(d *decl) bool {
		return d.file.origin != fromTest || d.tok == token.FUNC && d.recv == "" && !d.isInit() && !isRunByGoTest(d.symbols[0].name)
	}), withinTests))
}

func isRunByGoTest(name string) bool {
	return launcherOf(name) != "" || strings.HasPrefix(name, "Benchmark")
}

// withinTests leads to the declarations of the tests that one refers to.
func withinTests(d *decl) []*decl {
	return slices.DeleteFunc(slices.Clone(d.refs), func(r *decl) bool { return r.file.origin != fromTest })
}

func (d *decl) isVarOrFunc() bool { return d.tok == token.VAR || d.tok == token.FUNC && d.recv == "" }
