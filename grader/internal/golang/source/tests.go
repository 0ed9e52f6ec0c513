package source

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// A student may never have seen the tests, so a name that both declare is no error: each side keeps its own.

const testMain = "TestMain"

// launchers gives the function of package testing that runs a test, by the start of its name.
var launchers = map[string]string{"Test": "LaunchTest", "Example": "LaunchExample", "Fuzz": "LaunchFuzz"}

func launcherOf(name string) string {
	for start, launcher := range launchers {
		if strings.HasPrefix(name, start) {
			return launcher
		}
	}
	return ""
}

// isLaunched reports whether the tests have a function of that name which another package may have to call.
func (in *inputs) isLaunched(name string) bool {
	return launcherOf(name) != "" && testNamed(in.tests, name) != nil
}

func testNamed(files []*file, name string) *decl {
	for _, f := range files {
		if d := f.function(name); d != nil && d.symbols[0].fullName() == name {
			return d
		}
	}
	return nil
}

// linkTests resolves the names in a package's tests.
func (l *linker) linkTests() {
	own := map[string]*symbol{}
	for _, f := range l.tests {
		for s := range f.topLevel {
			imported := slices.ContainsFunc(l.students, func(g *file) bool { return g.importNamed(s.name) != nil })
			if own[s.name] = s; l.scope[s.name] != nil && !l.isLaunched(s.name) || imported || predeclared(s.name) || s.name == "main" {
				s.final = l.mangle("t", s.name)
			}
		}
	}
	members := map[string]string{}
	for _, f := range l.tests {
		f.own, f.members = own, members
		for w := range f.words {
			s := cmp.Or(own[w.spelling], l.scope[w.spelling])
			// A student may be asked to write max, but never to give true another meaning.
			if s != nil && f.importNamed(w.spelling) == nil && (!predeclared(s.name) || s.decl.tok == token.FUNC || s == own[s.name]) {
				f.renames[w.spelling] = s.final
			}
		}
		for _, d := range f.decls {
			if s := d.symbols; d.recv != "" && l.methods[methodID(d)] != nil {
				s[0].final = l.mangle("t", s[0].name)
				members[s[0].name] = s[0].final
			}
		}
	}
}

// resolveTest finds the declarations of a target that is a Go test.
func (m *module) resolveTest(t *target) {
	for _, pkg := range m.packages {
		if external := len(pkg.files) == 0 && strings.HasSuffix(pkg.name, "_test"); external == t.External {
			t.subject = cmp.Or(t.subject, testNamed(pkg.tests, t.Func))
		}
		if d := testNamed(pkg.tests, testMain); d != nil && slices.ContainsFunc(d.parameters(), func(w word) bool { return w.spelling == "M" }) {
			t.main = d
		}
	}
	t.called = t.subject
}

// parameters returns the words of a function's parameters.
func (d *decl) parameters() []word {
	if fn, ok := d.node.(*ast.FuncDecl); ok {
		return wordsOf(fn.Type.Params)
	}
	return nil
}

// describeTest is describe for a Go test.
func (p *program) describeTest(t *target) protocol.Entry {
	if t.subject == nil {
		message := lang.T("the tests have no function %s", "les tests n'ont pas de fonction %s", t.Func)
		return protocol.Entry{Errors: []protocol.Diagnostic{{Message: message, Gap: true}}}
	}
	roots := append([]*decl{t.subject}, p.before(t)...)
	answer := slices.DeleteFunc(reach.From([]*decl{t.subject}, mayRun), func(d *decl) bool { return d.file.origin != fromStudent })
	e := protocol.Entry{Recursive: p.recursive(answer), LargeConstant: hasLargeConstant(answer)}
	e.Uses, e.Random = p.uses(answer)
	if i := slices.IndexFunc(answer, func(d *decl) bool { return d.tok == token.FUNC }); i >= 0 {
		e.At, e.Spelling = answer[i].symbols[0].position(), answer[i].symbols[0].fullName()
	}
	e.Errors = p.diagnose(roots, t.subject)
	// Beside an absent name, what else is wrong in the tests most likely follows from it.
	if absent := absentFrom(roots); len(absent) > 0 && !slices.ContainsFunc(e.Errors, func(d protocol.Diagnostic) bool { return d.InTest.Line == 0 }) {
		e.Missing, e.Absent, e.Nearest, e.Errors = true, absent, p.nearestName(absent[0]), nil
		e.Besides = p.diagnoseBut(roots, t.subject, func(bad problem) bool { return bad.absent != "" })
	}
	return e
}

// writeTestEntry writes the function that runs a Go test from a fresh start.
func (o *output) writeTestEntry(name string, t *target) {
	o.printf("func %s() {\n", name)
	o.writeFreshStart(o.p.packagesFor(nil), nil)
	main := "nil"
	if t.main != nil {
		main = o.nameOf(t.main.symbols[0])
	}
	o.printf("%s.%s(%q, %s, %s)\n}\n", o.qualifier("testing"), launcherOf(t.Func), t.Func, o.nameOf(t.subject.symbols[0]), main)
}
