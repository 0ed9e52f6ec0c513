package source

// Of two versions of a graded function, a written body beats the starter's
// stub; then a later attempt beats an earlier one (attempt.go); then the exact
// spelling wins; then the one without a syntax error; then the file that answers
// the most questions; then the one not named as a draft; then the last by path.
// Any other name means, in each file, that file's own declaration, and otherwise
// the one of the best file that has it.

import (
	"cmp"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// choose picks the student's version of each function that the build names.
func (p *program) choose() {
	names := slices.Concat(p.build.Graded, p.build.Replace)
	for _, t := range p.build.Targets {
		if t.Role != protocol.Expression {
			names = append(names, t.Func)
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)

	versions := map[string][]*symbol{}
	for _, f := range p.students {
		for _, name := range names {
			found := slices.DeleteFunc(f.matching(name), func(s *symbol) bool {
				return s.fullName() != name && slices.Contains(names, s.fullName())
			})
			versions[name] = append(versions[name], found...)
			f.primary = f.primary || len(found) > 0
			if slices.ContainsFunc(found, func(s *symbol) bool { return !p.isStub(s.decl) }) {
				f.answers++
			}
		}
	}
	if !slices.ContainsFunc(p.students, func(f *file) bool { return f.primary }) {
		for _, f := range p.students {
			f.primary = true
		}
	}
	later := laterAttempts(p.students)
	p.ranked = lastFirst(p.students)
	slices.SortStableFunc(p.ranked, func(a, b *file) int {
		return cmp.Or(len(later[a])-len(later[b]), prefer(a.primary, b.primary), b.answers-a.answers,
			prefer(a.primary || a.function("main") == nil, b.primary || b.function("main") == nil),
			prefer(!isDraft(a.name), !isDraft(b.name)))
	})

	for _, name := range names {
		if len(versions[name]) == 0 {
			continue
		}
		best := slices.MinFunc(p.notRewritten(versions[name], later), func(a, b *symbol) int {
			return cmp.Or(prefer(!p.isStub(a.decl), !p.isStub(b.decl)),
				prefer(a.fullName() == name, b.fullName() == name), prefer(a.decl.parses(), b.decl.parses()), p.compare(a, b))
		})
		p.chosen[name] = best.decl
		if slices.Contains(p.build.Graded, name) {
			best.decl.graded = name
		}
		for _, other := range versions[name] {
			p.passOver(other, best)
		}
	}
}

// notRewritten returns the versions of a function that no later attempt writes again.
func (p *program) notRewritten(versions []*symbol, later map[*file][]*file) []*symbol {
	writes := map[*file]bool{}
	for _, s := range versions {
		writes[s.decl.file] = writes[s.decl.file] || len(later) > 0 && !p.isStub(s.decl)
	}
	return slices.DeleteFunc(slices.Clone(versions), func(s *symbol) bool {
		return slices.ContainsFunc(later[s.decl.file], func(f *file) bool { return writes[f] })
	})
}

var draftWord = regexp.MustCompile(`(^|\PL)(old|ancien(ne)?|backup|bak|sauvegarde|brouillon|draft|copie|copy|starter)s?\PL`)

// isDraft reports whether a file's path suggests that it is not the one meant.
func isDraft(path string) bool {
	path = strings.ToLower(path)
	return draftWord.MatchString(path) || !strings.HasSuffix(strings.TrimSuffix(path, ".txt"), ".go")
}

// parses holds only until type errors are added to the problems.
func (d *decl) parses() bool { return len(d.problems) == 0 }

// prefer orders first the side for which something holds.
func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// compare orders two versions of a student's declaration, the better first.
// In one file, what has a syntax error comes last.
func (p *program) compare(a, b *symbol) int {
	return cmp.Or(slices.Index(p.ranked, a.decl.file)-slices.Index(p.ranked, b.decl.file),
		prefer(a.decl.parses(), b.decl.parses()), prefer(a.decl.node != nil, b.decl.node != nil), b.offset-a.offset)
}

// A choice is a version taken over a different one.
type choice struct{ taken, left *symbol }

func (p *program) passOver(left, taken *symbol) {
	if left != taken && left.decl.fingerprint() != taken.decl.fingerprint() {
		p.choices = append(p.choices, choice{taken, left})
	}
}

// isStub reports whether a function's body is still the starter's.
func (p *program) isStub(d *decl) bool {
	model := p.starter.function(d.symbols[0].fullName())
	if model == nil {
		return false
	}
	mine, theirs := d.file.text[d.body:d.end], p.starter.text[model.body:model.end]
	return mine == theirs || fingerprint(mine) == fingerprint(theirs)
}

// topLevel yields the symbols by which other declarations can refer to the file's.
func (f *file) topLevel(yield func(*symbol) bool) {
	for _, d := range f.decls {
		if d.recv != "" || d.isInit() {
			continue
		}
		for _, s := range d.symbols {
			if s.name != "_" && !yield(s) {
				return
			}
		}
	}
}

// declare decides what each of the student's top-level names stands for.
func (p *program) declare() {
	for _, f := range p.ranked {
		f.own = map[string]*symbol{}
		for s := range f.topLevel {
			if old := f.own[s.name]; old == nil || p.compare(s, old) < 0 {
				f.own[s.name] = s
			}
		}
		for s := range f.topLevel {
			if p.scope[s.name] == nil {
				p.scope[s.name] = f.own[s.name]
			}
		}
	}
	settled := map[string]bool{}
	for _, name := range sortedKeys(p.chosen) {
		d := p.chosen[name]
		s := d.symbols[0]
		if d.recv != "" {
			s = d.file.own[d.recv]
		}
		if s != nil {
			p.settle(s)
			settled[s.name] = true
		}
	}
	for _, f := range p.students {
		for s := range f.topLevel {
			if !settled[s.name] {
				p.passOver(s, f.own[s.name])
			}
		}
	}
	p.mergeCopies()
}

// settle makes s the meaning of its name in every file, but for those that
// declare something of another kind under it.
func (p *program) settle(s *symbol) {
	p.scope[s.name] = s
	for _, f := range p.students {
		if old := f.own[s.name]; old != nil && (old.decl.tok == s.decl.tok || f == s.decl.file) {
			f.own[s.name] = s
		}
	}
}

// meaning returns the declaration that a name stands for in a student's file.
func (p *program) meaning(f *file, name string) *symbol {
	return cmp.Or(f.own[name], p.scope[name])
}

// mergeCopies makes one of the declarations that several files repeat, provided
// that the names in them mean the same on both sides.
func (p *program) mergeCopies() {
	var copies []*symbol
	for _, f := range p.students {
		for s := range f.topLevel {
			if best := p.scope[s.name]; f.own[s.name] == s && best != s && best.decl.fingerprint() == s.decl.fingerprint() {
				copies = append(copies, s)
				f.own[s.name] = best
			}
		}
	}
	for n := -1; n != len(copies); {
		n = len(copies)
		copies = slices.DeleteFunc(copies, func(s *symbol) bool {
			here, there := s.decl.file, p.scope[s.name].decl.file
			differs := func(w word) bool {
				a, b := here.importNamed(w.was), there.importNamed(w.was)
				return !w.role.isMember() && (p.meaning(here, w.was) != p.meaning(there, w.was) ||
					(a == nil) != (b == nil) || a != nil && a.path != b.path)
			}
			if slices.ContainsFunc(s.decl.words, differs) || s.decl.repeats != nil && slices.ContainsFunc(s.decl.repeats.words, differs) {
				here.own[s.name] = s
				return true
			}
			return false
		})
	}
}

// supply finds the student's copy of each piece of given code, and adds to the
// scope those that have none. Methods wait for their types: see chooseMethods.
func (p *program) supply() {
	mentioned := map[string]bool{}
	for _, f := range p.students {
		for w := range f.words {
			mentioned[w.was] = mentioned[w.was] || f.primary && !w.role.isMember()
		}
	}
	p.starter.own = map[string]*symbol{}
	for s := range p.starter.topLevel {
		if name := p.gradedAs(s.name); name != "" && s.decl.tok == token.FUNC {
			if d := p.chosen[name]; d != nil {
				p.starter.own[s.name] = d.symbols[0]
			}
			continue
		}
		if s.name == "main" {
			continue
		}
		mine := p.scope[s.name]
		if other := p.byKey(s.name); mine == nil && !mentioned[s.name] && other != nil && other.decl.tok == s.decl.tok && other.decl.file.primary {
			mine = other
		}
		if mine == nil {
			mine, p.scope[s.name] = s, s
		} else if mine.decl.file.origin == fromStudent {
			mine.decl.copyOf = s.decl
		}
		p.starter.own[s.name] = mine
	}
}

// gradedAs returns the graded function that name matches, or "".
func (p *program) gradedAs(name string) string {
	if slices.Contains(p.build.Graded, name) {
		return name
	}
	for _, graded := range p.build.Graded {
		if Key(graded) == Key(name) {
			return graded
		}
	}
	return ""
}

// byKey returns the student's top-level declaration that best matches name, or nil.
func (p *program) byKey(name string) *symbol {
	if d := p.chosen[name]; d != nil {
		return d.symbols[0]
	}
	if s := p.scope[name]; s != nil {
		return s
	}
	if p.keys == nil {
		p.keys = map[string]*symbol{}
		for _, f := range slices.Backward(p.ranked) {
			for s := range f.topLevel {
				p.keys[Key(s.name)] = f.own[s.name]
			}
		}
	}
	return p.keys[Key(name)]
}

// methodID tells methods apart, once types have their final names.
func methodID(d *decl) string {
	return qualified(cmp.Or(d.file.renames[d.recv], d.recv), d.symbols[0].final)
}

// chooseMethods keeps one version of each of the student's methods, and
// supplies the given ones that are absent.
func (p *program) chooseMethods() {
	for _, d := range p.chosen {
		if d.recv != "" {
			p.methods[methodID(d)] = d
		}
	}
	for _, f := range p.ranked {
		for _, d := range slices.Backward(f.decls) {
			if d.recv == "" {
				continue
			}
			if taken := p.methods[methodID(d)]; taken == nil {
				p.methods[methodID(d)] = d
			} else if taken.graded == "" && f.primary {
				p.passOver(d.symbols[0], taken.symbols[0])
			}
		}
	}
	for _, d := range p.starter.decls {
		if d.recv == "" || p.gradedAs(d.symbols[0].fullName()) != "" {
			continue
		}
		if mine := p.method(methodID(d)); mine != nil && mine.file.origin == fromStudent {
			mine.copyOf = d
		} else {
			p.methods[methodID(d)] = d
		}
	}
}

// method returns the method that best matches an ID, or nil.
func (p *program) method(id string) *decl {
	if d := p.methods[id]; d != nil {
		return d
	}
	for _, other := range sortedKeys(p.methods) {
		if Key(other) == Key(id) {
			return p.methods[other]
		}
	}
	return nil
}
