package source

import (
	"cmp"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func predeclared(name string) bool { return types.Universe.Lookup(name) != nil }

// linked is all the code, in packages in which no two declarations share a name.
type linked struct {
	selection                   // a copy, in which a replaced function stands for its bridge
	files       []*file         // in order of origin, expressions included
	decls       []*decl         // those that are worth checking, in order
	targets     []*target       // one for each of the build's
	adapters    map[*decl]*decl // by the function that they call
	couldShadow bool            // linkOptions.shadowBuiltins makes a difference
	linkFault   lang.Text
}

// linkOptions are the choices that only a type check can show to be needed.
type linkOptions struct {
	starterHeaders []string // replaced functions that take the starter's header, not the student's
	kept           []string // those that are not replaced after all, as the reference's cannot take the student's types
	unadapted      []string // functions of the starter whose counterparts the driver calls as they are
	shadowBuiltins bool     // a student's own min or copy hides Go's in their other files too
}

// A linker holds what is needed only while linking.
type linker struct {
	*linked
	linkOptions
	methods map[string]*decl // by methodID
	dropped map[*decl]bool   // the student's functions that are replaced, header and all
	bridges []*decl          // those whose header is not the student's
}

// link is the third stage.
func link(sel *selection, opts linkOptions) *linked {
	out := &linked{selection: *sel, files: sel.inOrder(), adapters: map[*decl]*decl{}}
	out.chosen, out.scope, out.choices = maps.Clone(sel.chosen), maps.Clone(sel.scope), slices.Clip(sel.choices)
	l := &linker{linked: out, linkOptions: opts, methods: map[string]*decl{}, dropped: map[*decl]bool{}}
	for _, asked := range l.build.Targets {
		t := &target{Target: asked}
		if t.Role == protocol.Expression {
			t.subject = l.addExpression(t.Expr)
		}
		l.targets = append(l.targets, t)
	}
	l.linkNames()
	for _, t := range l.targets {
		l.resolve(t)
	}
	l.gather()
	if !sel.whole {
		out.linkPackages()
	}
	return out
}

// A target is a protocol.Target and the declarations that it names.
type target struct {
	protocol.Target
	subject   *decl   // the function under test, or the expression
	called    *decl   // subject, or the driver's function
	receiver  *decl   // the type that Func names, if the method is called directly and is declared on another
	others    []*decl // the rest of the answer, if it is not all in subject: rules on method bear on it too
	main      *decl   // TestMain
	variables []*decl // those to initialise even if nothing uses them
}

// resolve finds the declarations of a target.
func (l *linker) resolve(t *target) {
	if t.Role == protocol.Test {
		l.resolveTest(t)
		return
	}
	if t.Role != protocol.Expression {
		t.subject = l.chosen[t.Func]
		if given := l.starter.function(t.Func); t.subject == nil && given != nil {
			t.subject = l.counterpart(given)
		}
	}
	switch recv, _ := splitName(t.Func); {
	case t.subject == nil && t.Via != "":
		if t.subject = l.lenderOf(t.Func); t.subject != nil {
			t.others = l.kinOf(recv).constructors
		}
	case t.subject == nil:
	case t.subject.graded == "main":
		t.variables = l.variablesOfProgram()
	case Key(t.subject.recv) != Key(recv) && t.Via == "":
		t.receiver = l.declarationOf(recv, token.TYPE)
		fallthrough
	default:
		t.others = l.siblings[t.subject]
	}
	if t.called = t.subject; t.Via != "" {
		t.called = l.driver.function(t.Via)
	}
}

// roots lists the chosen functions and the declarations of the targets. Some may be nil.
func (p *linked) roots() []*decl {
	var roots []*decl
	for _, name := range sortedKeys(p.chosen) {
		roots = append(roots, p.chosen[name])
	}
	for _, t := range p.targets {
		roots = append(roots, slices.Concat([]*decl{t.subject, t.called, t.receiver, t.main}, t.others, t.variables)...)
	}
	return roots
}

// linkNames gives each declaration a name of its own, and renames the identifiers that mean it.
func (l *linker) linkNames() {
	for _, f := range l.files {
		f.renames, f.members = map[string]string{}, map[string]string{}
	}
	l.mangleStudents()
	l.mangleAll(l.reference, "r")
	l.mangleAll(l.driver, "d")
	for name, s := range l.starter.own {
		l.starter.renames[name] = s.final
	}
	l.chooseMethods()
	for _, name := range l.build.Replace {
		if l.mayReplace(name) {
			l.replace(name)
		}
	}
	for _, f := range l.students {
		l.linkStudent(f)
	}
	l.linkStarter()
	l.linkTests()
	for _, f := range l.files {
		if f.origin == fromDriver || f.origin == fromExpression {
			l.linkDriver(f)
		}
	}
	l.adapt()
	l.applyNames()
}

// mangleStudents renames each of the student's declarations whose name would clash:
// it is main, or Go predeclares it, or a better file or a Go test has that name too.
func (l *linker) mangleStudents() {
	for i, f := range append([]*file{l.starter}, l.students...) {
		for s := range f.topLevel {
			if l.scope[s.name] != s || predeclared(s.name) || s.name == "main" || l.isLaunched(s.name) {
				s.final = l.mangle("s"+strconv.Itoa(i)+"x"+strconv.Itoa(s.offset), s.name)
			}
		}
	}
	for _, f := range l.students {
		for name, s := range f.own {
			f.renames[name] = s.final
		}
	}
}

// mangleAll renames all the top-level declarations of a file.
func (l *linker) mangleAll(f *file, tag string) {
	f.own = map[string]*symbol{}
	for s := range f.topLevel {
		s.final = l.mangle(tag, s.name)
		f.own[s.name], f.renames[s.name] = s, s.final
	}
}

// linkStudent resolves the names that a file takes from others. One that Go
// predeclares keeps Go's meaning, unless shadowBuiltins is set.
func (l *linker) linkStudent(f *file) {
	for w := range f.words {
		s := l.scope[w.spelling]
		if s == nil || w.role.isMember() || f.importNamed(w.spelling) != nil {
			continue
		}
		if f.own[w.spelling] == nil && predeclared(w.spelling) && s.decl.file.origin == fromStudent && l.starter.own[w.spelling] == nil {
			if l.couldShadow = true; !l.shadowBuiltins {
				continue
			}
		}
		f.renames[w.spelling] = l.meaning(f, w.spelling).final
	}
}

// linkStarter makes given code call the student's functions as they are spelt.
func (l *linker) linkStarter() {
	for _, d := range l.starter.decls {
		if d.tok != token.FUNC {
			continue
		}
		name := d.symbols[0].name
		switch mine := l.counterpart(d); {
		case mine == nil || mine == d:
		case d.recv == "":
			l.starter.renames[name] = mine.symbols[0].final
		default:
			l.starter.members[name] = mine.symbols[0].final
		}
	}
	l.avoidCapture(l.starter)
}

// counterpart returns the version of one of the starter's functions that the program uses, or nil.
func (l *linker) counterpart(given *decl) *decl {
	s := given.symbols[0]
	if name := l.gradedAs(s.fullName()); name != "" {
		return l.chosen[name]
	}
	if given.recv != "" {
		return l.method(methodID(given))
	}
	if mine := l.starter.own[s.name]; mine != nil && mine.decl.tok == token.FUNC {
		return mine.decl
	}
	return nil
}

// linkDriver resolves the names that the driver, or an expression, takes from
// the student's code.
func (l *linker) linkDriver(f *file) {
	locals, members := f.locals(), map[string]string{}
	for _, id := range sortedKeys(l.methods) {
		name := l.methods[id].symbols[0].final
		members[name] = name
		members[Key(name)] = cmp.Or(members[Key(name)], name)
	}
	for w := range f.words {
		name := w.spelling
		if w.role.isMember() {
			if final := cmp.Or(l.starter.members[name], l.gradedMethod(name)); final != "" {
				f.members[name] = final
			} else if final := members[Key(name)]; final != "" && members[name] == "" && !l.fields[name] && !token.IsExported(name) {
				f.members[name] = final
			}
			continue
		}
		if f.renames[name] != "" || f.importNamed(name) != nil || name == "_" {
			continue
		}
		if s := l.driver.own[name]; s != nil {
			f.renames[name] = s.final
		} else if final := l.starter.renames[name]; final != "" && (l.starter.own[name] != nil || l.chosen[name] != nil) {
			f.renames[name] = final
		} else if s := l.byKey(name); s != nil && !locals[name] && (!predeclared(name) || l.chosen[name] != nil || f != l.driver && s.name == name) {
			f.renames[name] = s.final
		}
	}
	for _, d := range f.decls {
		if d.recv != "" && f.own[d.recv] == nil { // the driver's method on a type of the student's
			s := d.symbols[0]
			s.final = l.mangle("d", s.name)
			f.members[s.name] = s.final
		}
	}
	l.avoidCapture(f)
}

// gradedMethod returns the student's spelling of a method that the build names, or "".
func (l *linker) gradedMethod(name string) string {
	for _, full := range sortedKeys(l.chosen) {
		if d := l.chosen[full]; d.recv != "" && strings.HasSuffix(full, "."+name) {
			return d.symbols[0].final
		}
	}
	return ""
}

// avoidCapture renames each local of f that would hide one of the student's names that f uses.
func (l *linker) avoidCapture(f *file) {
	for _, name := range sortedKeys(f.renames) {
		if final := f.renames[name]; f.renames[final] == "" && l.scope[final] != nil && f.locals()[final] {
			f.renames[final] = l.mangle("l", final)
		}
	}
}

// applyNames renames the identifiers of every file.
func (l *linker) applyNames() {
	for _, f := range l.files {
		for _, i := range f.imports {
			if l.scope[i.name] != nil && f.own[i.name] == nil {
				f.renames[i.name] = l.mangle("i", i.name)
			}
		}
		for w := range f.words {
			if final := f.renames[w.spelling]; w.role == embedded && final != "" {
				f.members[w.spelling] = final
			}
		}
		for _, d := range f.decls {
			d.rename(l.fields)
		}
	}
	for _, d := range l.bridges {
		d.rename(l.fields)
	}
}
