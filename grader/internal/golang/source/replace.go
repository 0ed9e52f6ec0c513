package source

// A bridge is declared wherever one author's code calls another's: from the driver
// to the student, and from the student to the reference. bridge.go writes its body.

import (
	"cmp"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// adapt sets an adapter, which has the starter's signature, between the driver
// and each of the student's functions that it calls. A generic function gets
// one too, as the source of its type arguments.
func (l *linker) adapt() {
	called := map[string]bool{}
	for w := range l.driver.words {
		called[w.spelling] = true
	}
	for _, given := range l.starter.decls {
		if given.tok != token.FUNC || given.isInit() {
			continue
		}
		name, mine := given.symbols[0].name, l.counterpart(given)
		graded := l.gradedAs(given.symbols[0].fullName())
		calls := called[name] && (given.recv != "" || l.driver.own[name] == nil)
		calls = calls && !slices.Contains(l.unadapted, given.symbols[0].fullName())
		switch {
		case mine == given, !calls && !isGeneric(mine):
			continue
		case mine == nil && (graded == "" || l.lenderOf(graded) != nil), mine != nil && Key(mine.recv) != Key(given.recv):
			continue
		}
		adapter := l.newBridge(given, l.mangle("a", name), mine)
		if adapter == nil {
			continue
		}
		adapter.bridge.forDriver = calls
		if mine == nil {
			adapter.missing = []string{graded}
			adapter.problems = []problem{{offset: adapter.start, message: alsoNeeded(graded)}}
		} else {
			l.adapters[mine] = adapter
		}
		if calls && given.recv == "" {
			l.driver.renames[name] = adapter.symbols[0].final
		} else if calls && l.onlyMethod(given) {
			l.driver.members[name] = adapter.symbols[0].final
		}
	}
}

// onlyMethod reports whether no other field or method of the starter or the driver has given's name.
func (l *linker) onlyMethod(given *decl) bool {
	name := given.symbols[0].name
	return !slices.ContainsFunc(slices.Concat(l.starter.decls, l.driver.decls), func(d *decl) bool {
		return d != given && slices.ContainsFunc(d.words, func(w word) bool { return w.spelling == name && w.role >= field })
	})
}

// mayReplace reports whether the reference's function can stand in for the student's. It cannot if its
// results bring, behind an interface or in a field, the reference's version of a method that is under test.
func (l *linker) mayReplace(name string) bool {
	if slices.Contains(l.kept, name) || l.lenderOf(name) != nil {
		return false
	}
	return !slices.ContainsFunc(l.build.Targets, func(t protocol.Target) bool {
		recv, method := splitName(t.Func)
		return recv != "" && !slices.Contains(l.build.Replace, t.Func) && l.reference.resultsHold(name, method)
	})
}

// resultsHold reports whether the results of one of the file's functions may hold
// an interface that has a method of some name, or a struct that has such a field.
func (f *file) resultsHold(function, member string) bool {
	d := f.function(function)
	if d == nil {
		return false
	}
	typesIn := func(words []word) []*decl {
		return slices.DeleteFunc(slices.Clone(f.decls), func(d *decl) bool {
			return d.tok != token.TYPE || !slices.ContainsFunc(words, func(w word) bool { return w.spelling == d.symbols[0].name })
		})
	}
	held := kin{constructors: []*decl{d}, types: reach.From(typesIn(d.results()), func(t *decl) []*decl { return typesIn(t.words) })}
	return held.has(member, required) || held.has(member, field)
}

// replace makes a graded function call the reference's.
func (l *linker) replace(name string) {
	theirs := l.reference.function(name)
	if theirs == nil {
		l.linkFault = lang.T("the reference has no function %s", "la référence n'a pas de fonction %s", name)
		return
	}
	mine := l.chosen[name]
	if mine != nil && mine.node != nil && !slices.Contains(l.starterHeaders, name) {
		stripBody(mine)
		mine.bridge = &bridge{to: theirs, replaces: name}
		return
	}
	given := cmp.Or(l.starter.function(name), theirs)
	standIn := func(final string) *decl {
		d := l.newBridge(given, final, theirs)
		if d != nil {
			d.graded, d.bridge.replaces = name, name
		}
		return d
	}
	first := standIn(l.mangle("c", given.symbols[0].name))
	if first == nil {
		return
	}
	l.chosen[name] = first
	if mine != nil {
		mine.dropTree()
		l.dropped[mine] = true
	}
	for _, spelling := range l.spellings(given.symbols[0].name) {
		if given.recv != "" {
			id := qualified(cmp.Or(given.file.renames[given.recv], given.recv), spelling)
			if old := l.methods[id]; (old == nil || old == mine) && !l.fields[spelling] {
				l.methods[id] = standIn(spelling)
			}
		} else if old := l.scope[spelling]; old == nil || old.decl == mine {
			s := standIn(l.mangle("c"+strconv.Itoa(len(l.bridges)), spelling)).symbols[0]
			s.name = spelling
			l.bindEverywhere(s)
		}
	}
}

// spellings lists the identifiers of the student's code that match name.
func (l *linker) spellings(name string) []string {
	seen, key := map[string]bool{}, Key(name)
	for _, f := range l.students {
		for w := range f.words {
			if _, ok := seen[w.spelling]; !ok {
				seen[w.spelling] = Key(w.spelling) == key
			}
		}
	}
	maps.DeleteFunc(seen, func(_ string, matches bool) bool { return !matches })
	return sortedKeys(seen)
}

// newBridge declares a function with the header of given. It returns nil if that does not parse.
func (l *linker) newBridge(given *decl, name string, to *decl) *decl {
	d := headerOf(given)
	if d != nil {
		d.symbols[0].final, d.bridge = name, &bridge{to: to}
		l.bridges = append(l.bridges, d)
	}
	return d
}

// stripBody removes a function's body, and the errors in it.
func stripBody(d *decl) {
	header := *d.node.(*ast.FuncDecl) // a copy, since a later build may have the same tree
	header.Body, d.node, d.problems = nil, &header, nil
	d.words = slices.DeleteFunc(d.words, func(w word) bool { return d.offset(w.id.Pos()) >= d.body })
}

func isGeneric(d *decl) bool {
	if d == nil {
		return false
	}
	fn, ok := d.node.(*ast.FuncDecl)
	return ok && fn.Type.TypeParams != nil
}
