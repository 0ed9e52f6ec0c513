package source

import (
	"cmp"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/lang"
)

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func predeclared(name string) bool { return types.Universe.Lookup(name) != nil }

// link puts all the files in one package, by giving each declaration a name of
// its own and saying what each file's names become.
func (p *program) link() {
	for _, f := range p.files {
		f.renames, f.members = map[string]string{}, map[string]string{}
	}
	p.nameStudents()
	p.nameApart(p.reference, "r")
	p.nameApart(p.driver, "d")
	for name, s := range p.starter.own {
		p.starter.renames[name] = s.final
	}
	p.chooseMethods()
	for _, name := range p.build.Replace {
		p.replace(name)
	}
	for _, f := range p.students {
		p.linkStudent(f)
	}
	p.linkStarter()
	p.linkDriver(p.driver)
	for _, f := range p.files {
		if f.origin == fromExpression {
			p.linkDriver(f)
		}
	}
	p.adapt()
	p.applyNames()
}

// nameStudents hides the student's declarations that are second versions, and
// those whose names mean something else to the rest of the package.
func (p *program) nameStudents() {
	for i, f := range append([]*file{p.starter}, p.students...) {
		for s := range f.topLevel {
			if p.scope[s.name] != s || predeclared(s.name) || s.name == "main" {
				s.final = p.hide("s"+strconv.Itoa(i)+"x"+strconv.Itoa(s.offset), s.name)
			}
		}
	}
	for _, f := range p.students {
		for name, s := range f.own {
			f.renames[name] = s.final
		}
	}
}

// nameApart hides all the top-level names of a file.
func (p *program) nameApart(f *file, tag string) {
	f.own = map[string]*symbol{}
	for s := range f.topLevel {
		s.final = p.hide(tag, s.name)
		f.own[s.name], f.renames[s.name] = s, s.final
	}
}

// linkStudent resolves the names that a file takes from others. One that Go
// predeclares is left alone unless the program borrows such names.
func (p *program) linkStudent(f *file) {
	for w := range f.words {
		s := p.scope[w.was]
		if s == nil || w.role.isMember() || f.importNamed(w.was) != nil {
			continue
		}
		if f.own[w.was] == nil && predeclared(w.was) && s.decl.file.origin == fromStudent && p.starter.own[w.was] == nil {
			p.couldBorrow = true
			if !p.borrow {
				continue
			}
		}
		f.renames[w.was] = p.meaning(f, w.was).final
	}
}

// linkStarter makes given code call the student's functions as they are spelt.
func (p *program) linkStarter() {
	for _, d := range p.starter.decls {
		if d.tok != token.FUNC {
			continue
		}
		name := d.symbols[0].name
		switch mine := p.counterpart(d); {
		case mine == nil || mine == d:
		case d.recv == "":
			p.starter.renames[name] = mine.symbols[0].final
		default:
			p.starter.members[name] = mine.symbols[0].final
		}
	}
	p.avoidCapture(p.starter)
}

// counterpart returns what stands in the program for a function of the starter, or nil.
func (p *program) counterpart(model *decl) *decl {
	s := model.symbols[0]
	if name := p.gradedAs(s.fullName()); name != "" {
		return p.chosen[name]
	}
	if model.recv != "" {
		return p.method(methodID(model))
	}
	if mine := p.starter.own[s.name]; mine != nil && mine.decl.tok == token.FUNC {
		return mine.decl
	}
	return nil
}

// linkDriver resolves the names that the driver, or an expression, takes from
// the student's code.
func (p *program) linkDriver(f *file) {
	locals, members := f.locals(), map[string]string{}
	for _, id := range sortedKeys(p.methods) {
		name := p.methods[id].symbols[0].final
		members[name] = name
		members[Key(name)] = cmp.Or(members[Key(name)], name)
	}
	for w := range f.words {
		name := w.was
		if w.role.isMember() {
			if final := cmp.Or(p.starter.members[name], p.gradedMethod(name)); final != "" {
				f.members[name] = final
			} else if final := members[Key(name)]; final != "" && members[name] == "" && !p.fields[name] && !token.IsExported(name) {
				f.members[name] = final
			}
			continue
		}
		if f.renames[name] != "" || f.importNamed(name) != nil || name == "_" {
			continue
		}
		if s := p.driver.own[name]; s != nil {
			f.renames[name] = s.final
		} else if final := p.starter.renames[name]; final != "" && (p.starter.own[name] != nil || p.chosen[name] != nil) {
			f.renames[name] = final
		} else if s := p.byKey(name); s != nil && !locals[name] && (!predeclared(name) || p.chosen[name] != nil || f != p.driver && s.name == name) {
			f.renames[name] = s.final
		}
	}
	for _, d := range f.decls {
		if d.recv != "" && f.own[d.recv] == nil { // the driver's method on a type of the student's
			s := d.symbols[0]
			s.final = p.hide("d", s.name)
			f.members[s.name] = s.final
		}
	}
	p.avoidCapture(f)
}

// gradedMethod returns the student's spelling of a method that the build names, or "".
func (p *program) gradedMethod(name string) string {
	for _, full := range sortedKeys(p.chosen) {
		if d := p.chosen[full]; d.recv != "" && len(full) > len(name) && full[len(full)-len(name)-1:] == "."+name {
			return d.symbols[0].final
		}
	}
	return ""
}

// avoidCapture renames the locals of f that the student's spellings would run into.
func (p *program) avoidCapture(f *file) {
	for _, name := range sortedKeys(f.renames) {
		if final := f.renames[name]; f.renames[final] == "" && p.scope[final] != nil && f.locals()[final] {
			f.renames[final] = p.hide("l", final)
		}
	}
}

// adapt sets an adapter, which has the starter's signature, between the driver
// and each of the student's functions that it calls. A generic function gets
// one too, as the source of its type arguments.
func (p *program) adapt() {
	called := map[string]bool{}
	for w := range p.driver.words {
		called[w.was] = true
	}
	for _, model := range p.starter.decls {
		if model.tok != token.FUNC || model.isInit() {
			continue
		}
		name, mine := model.symbols[0].name, p.counterpart(model)
		graded := p.gradedAs(model.symbols[0].fullName())
		calls := called[name] && (model.recv != "" || p.driver.own[name] == nil)
		if mine == model || mine == nil && graded == "" || !calls && !isGeneric(mine) {
			continue
		}
		adapter := p.newBridge(model, p.hide("a", name), mine)
		if adapter == nil {
			continue
		}
		if mine == nil {
			adapter.wants = []string{graded}
			adapter.problems = []problem{{adapter.start, alsoNeeded(graded)}}
		} else {
			p.adapters[mine] = adapter
		}
		if calls && model.recv == "" {
			p.driver.renames[name] = adapter.symbols[0].final
		} else if calls && p.onlyMethod(model) {
			p.driver.members[name] = adapter.symbols[0].final
		}
	}
}

// onlyMethod reports whether, to the driver, a selector with model's name can mean nothing else.
func (p *program) onlyMethod(model *decl) bool {
	name := model.symbols[0].name
	return !slices.ContainsFunc(slices.Concat(p.starter.decls, p.driver.decls), func(d *decl) bool {
		return d != model && slices.ContainsFunc(d.words, func(w word) bool { return w.was == name && w.role >= field })
	})
}

// replace makes a graded function call the reference's.
func (p *program) replace(name string) {
	theirs := p.reference.function(name)
	if theirs == nil {
		p.fault = lang.T("the reference has no function %s", "la référence n'a pas de fonction %s", name)
		return
	}
	mine := p.chosen[name]
	if mine != nil && mine.node != nil && !p.standard[name] {
		stripBody(mine)
		mine.bridge = &bridge{to: theirs, replaces: name}
		return
	}
	model := cmp.Or(p.starter.function(name), theirs)
	stand := func(final string) *decl {
		d := p.newBridge(model, final, theirs)
		if d != nil {
			d.graded, d.bridge.replaces = name, name
		}
		return d
	}
	first := stand(p.hide("c", model.symbols[0].name))
	if first == nil {
		return
	}
	p.chosen[name] = first
	if mine != nil {
		mine.node, mine.words, mine.symbols[0].ident = nil, nil, nil
		p.dropped[mine] = true
	}
	for _, spelling := range p.spellings(model.symbols[0].name) {
		if model.recv != "" {
			id := qualified(cmp.Or(model.file.renames[model.recv], model.recv), spelling)
			if old := p.methods[id]; (old == nil || old == mine) && !p.fields[spelling] {
				p.methods[id] = stand(spelling)
			}
		} else if old := p.scope[spelling]; old == nil || old.decl == mine {
			s := stand(p.hide("c"+strconv.Itoa(len(p.bridges)), spelling)).symbols[0]
			s.name = spelling
			p.settle(s)
		}
	}
}

// spellings lists the identifiers of the student's code that match name.
func (p *program) spellings(name string) []string {
	seen, key := map[string]bool{}, Key(name)
	for _, f := range p.students {
		for w := range f.words {
			if _, ok := seen[w.was]; !ok {
				seen[w.was] = Key(w.was) == key
			}
		}
	}
	maps.DeleteFunc(seen, func(_ string, matches bool) bool { return !matches })
	return sortedKeys(seen)
}

// applyNames renames the identifiers of every file.
func (p *program) applyNames() {
	for _, f := range p.files {
		for _, i := range f.imports {
			if p.scope[i.name] != nil && f.own[i.name] == nil {
				f.renames[i.name] = p.hide("i", i.name)
			}
		}
		for w := range f.words {
			if final := f.renames[w.was]; w.role == embedded && final != "" {
				f.members[w.was] = final
			}
		}
		for _, d := range f.decls {
			d.rename(p.fields)
		}
	}
	for _, d := range p.bridges {
		d.rename(p.fields)
	}
}
