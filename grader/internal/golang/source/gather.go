package source

import (
	"cmp"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// gather lists in l.decls what the roots may reach, going by names alone. The rest,
// which is mostly main and the code of other exercises, is not worth checking.
func (l *linker) gather() {
	roots, all := l.roots(), l.candidates()
	if l.whole {
		l.decls = all
		return
	}
	named := map[string][]*decl{}
	for _, d := range all {
		if d.isInit() {
			roots = append(roots, d)
		} else if d.recv != "" {
			recv := cmp.Or(d.file.renames[d.recv], d.recv)
			named[recv] = append(named[recv], d)
			named["."+d.symbols[0].final] = append(named["."+d.symbols[0].final], d)
		} else {
			for _, s := range d.symbols {
				named[s.final] = append(named[s.final], d)
			}
		}
	}
	delete(named, "_")
	kept := reach.From(roots, func(d *decl) []*decl {
		next := []*decl{d.repeats, l.adapters[d]}
		if d.bridge != nil {
			next = append(next, d.bridge.to)
		}
		for _, w := range d.words {
			name := w.id.Name
			if w.role.isMember() {
				name = "." + name
			}
			next = append(next, named[name]...)
			delete(named, name)
		}
		return next
	})
	l.decls = only(all, setOf(kept))
}

// candidates returns every declaration that may be part of the program, in order.
func (l *linker) candidates() []*decl {
	var all []*decl
	inits, hasInit := map[string]*file{}, false
	for _, f := range l.ranked {
		for _, d := range f.decls {
			if d.isInit() && inits[d.fingerprint()] == nil {
				inits[d.fingerprint()], hasInit = f, hasInit || f.primary
			}
		}
	}
	for _, f := range l.files {
		for _, d := range f.decls {
			shared := f.origin == fromStudent || f.origin == fromStarter || f.origin == fromGiven
			switch {
			case l.dropped[d]:
			case shared && d.recv != "" && l.methods[methodID(d)] != d:
			case d.isInit() && f.origin == fromStarter && (hasInit || inits[d.fingerprint()] != nil):
			case d.isInit() && f.origin == fromStudent && l.repeatsInit(d, inits[d.fingerprint()]):
			default:
				all = append(all, d)
			}
		}
	}
	return append(all, l.bridges...)
}

// repeatsInit reports whether an init function does just what its copy in a better file does.
func (l *linker) repeatsInit(d *decl, better *file) bool {
	return better != d.file && better.primary && !slices.ContainsFunc(d.words, func(w word) bool {
		return !w.role.isMember() && l.meaning(d.file, w.spelling) != l.meaning(better, w.spelling)
	})
}

// methodID returns "Type.method", with the final names of both.
func methodID(d *decl) string {
	return qualified(cmp.Or(d.file.renames[d.recv], d.recv), d.symbols[0].final)
}

// chooseMethods keeps one version of each of the student's methods, and
// supplies the given ones that are absent.
func (l *linker) chooseMethods() {
	for _, d := range l.chosen {
		if d.recv != "" {
			l.methods[methodID(d)] = d
		}
	}
	for _, f := range l.ranked {
		for _, d := range slices.Backward(f.decls) {
			if d.recv == "" {
				continue
			}
			if taken := l.methods[methodID(d)]; taken == nil {
				l.methods[methodID(d)] = d
			} else if taken.graded == "" && f.primary {
				l.noteChoice(d.symbols[0], taken.symbols[0])
			}
		}
	}
	for _, d := range l.starter.decls {
		if d.recv == "" || l.gradedAs(d.symbols[0].fullName()) != "" {
			continue
		}
		if mine := l.method(methodID(d)); mine != nil && mine.file.origin == fromStudent {
			mine.copyOf = d
		} else if name := d.symbols[0].fullName(); len(l.methodsElsewhere(name)) == 0 && l.lenderOf(name) == nil {
			l.methods[methodID(d)] = d
		}
	}
}

// method returns the method that best matches an ID, or nil.
func (l *linker) method(id string) *decl {
	if d := l.methods[id]; d != nil {
		return d
	}
	for _, other := range sortedKeys(l.methods) {
		if Key(other) == Key(id) {
			return l.methods[other]
		}
	}
	return nil
}
