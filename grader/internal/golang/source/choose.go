package source

// When a graded function is declared several times, the first of these rules that
// tells two versions apart decides:
//
//  1. A body that the student wrote is preferred to the starter's stub.
//  2. A later attempt is preferred to an earlier one (attempt.go).
//  3. The exact spelling is preferred, and then a version without a syntax error.
//  4. The better file is preferred: the one that answers more questions, then the
//     one that is not named like a draft, then the last by path.
//
// Any other name means the file's own declaration or, failing that, the best file's.

import (
	"cmp"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// A selection says what each of the student's names stands for.
type selection struct {
	*inputs
	whole    bool                 // it is of a package that is not merged, and all its declarations are checked
	main     *file                // the one whose main is graded, if any
	doubt    lang.Text            // why that one may not be the exercise's program
	ranked   []*file              // the student's files, the best first
	chosen   map[string]*decl     // the functions that the build names, by those names
	siblings map[*decl][]*decl    // for a chosen method behind an interface, the same method on other types
	scope    map[string]*symbol   // the student's top-level names, and those of the given code that they lack
	choices  []choice             // to tell the student about
	keys     map[string]*symbol   // the cache of byKey
	symbols  map[string][]*symbol // the cache of withKey
	kin      map[string]kin       // the cache of kinOf
}

func newSelection(in *inputs) *selection {
	return &selection{inputs: in, chosen: map[string]*decl{}, siblings: map[*decl][]*decl{}, scope: map[string]*symbol{}, kin: map[string]kin{}}
}

// choose is the second stage.
func choose(in *inputs) *selection {
	sel := newSelection(in)
	sel.chooseProgram()
	sel.chooseFunctions()
	sel.declare()
	sel.supply()
	return sel
}

// chooseFunctions picks the student's version of each function that the build names.
func (sel *selection) chooseFunctions() {
	names := slices.Concat(sel.build.Graded, sel.build.Replace)
	for _, t := range sel.build.Targets {
		if t.Role != protocol.Expression && t.Role != protocol.Test {
			names = append(names, t.Func)
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)

	versions := map[string][]*symbol{}
	for _, name := range names {
		versions[name] = sel.versionsOf(name, names)
		answered := map[*file]bool{}
		for _, s := range versions[name] {
			f := s.decl.file
			f.primary = true
			if !answered[f] && !sel.isStub(s.decl) {
				answered[f] = true
				f.answers++
			}
		}
	}
	if !slices.ContainsFunc(sel.students, func(f *file) bool { return f.primary }) {
		for _, f := range sel.students {
			f.primary = true
		}
	}
	later := laterAttempts(sel.students)
	sel.ranked = lastFirst(sel.students)
	slices.SortStableFunc(sel.ranked, func(a, b *file) int {
		return cmp.Or(prefer(a.membership == member, b.membership == member), len(later[a])-len(later[b]),
			prefer(a.primary, b.primary), b.answers-a.answers,
			prefer(a.primary || a.function("main") == nil, b.primary || b.function("main") == nil),
			prefer(!isDraft(a.name), !isDraft(b.name)))
	})

	for _, name := range names {
		if len(versions[name]) == 0 {
			continue
		}
		best := slices.MinFunc(sel.notRewritten(versions[name], later), func(a, b *symbol) int {
			return cmp.Or(prefer(!sel.isStub(a.decl), !sel.isStub(b.decl)),
				prefer(a.fullName() == name, b.fullName() == name), prefer(a.decl.parses(), b.decl.parses()), sel.compare(a, b))
		})
		sel.chosen[name] = best.decl
		if slices.Contains(sel.build.Graded, name) && (best.decl.graded == "" || best.fullName() == name) {
			best.decl.graded = name
		}
		if best.decl.graded == "main" {
			checkMain(best.decl)
		}
		for _, other := range versions[name] {
			if Key(other.decl.recv) == Key(best.decl.recv) {
				sel.noteChoice(other, best)
			} else {
				sel.siblings[best.decl] = append(sel.siblings[best.decl], other.decl)
			}
		}
	}
}

// versionsOf returns the student's versions of one of the names that the build asks for.
func (sel *selection) versionsOf(name string, names []string) []*symbol {
	var found []*symbol
	for _, f := range sel.students {
		found = append(found, slices.DeleteFunc(f.matching(name), func(s *symbol) bool {
			if name == "main" && slices.Contains(sel.build.Graded, name) {
				return f != sel.main || s.name != name
			}
			return s.fullName() != name && slices.Contains(names, s.fullName())
		})...)
	}
	if !slices.ContainsFunc(found, func(s *symbol) bool { return s.decl.recv == "" || !sel.isStub(s.decl) || !sel.isAbandoned(s) }) {
		if elsewhere := sel.methodsElsewhere(name); len(elsewhere) > 0 {
			return elsewhere
		}
	}
	return found
}

// notRewritten returns the versions of a function that no later attempt writes again.
func (in *inputs) notRewritten(versions []*symbol, later map[*file][]*file) []*symbol {
	writes := map[*file]bool{}
	for _, s := range versions {
		writes[s.decl.file] = writes[s.decl.file] || len(later) > 0 && !in.isStub(s.decl)
	}
	return slices.DeleteFunc(slices.Clone(versions), func(s *symbol) bool {
		return slices.ContainsFunc(later[s.decl.file], func(f *file) bool { return writes[f] })
	})
}

var draftWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^|\PL)(old|ancien(ne)?|backup|bak|sauvegarde|brouillon|draft|copie|copy|starter)s?\PL`)
})

// isDraft reports whether a file's path suggests that it is not the one meant.
func isDraft(path string) bool {
	path = strings.ToLower(path)
	return draftWord().MatchString(path) || !strings.HasSuffix(strings.TrimSuffix(path, ".txt"), ".go")
}

// parses must be called before check, which adds type errors to the problems.
func (d *decl) parses() bool { return len(d.problems) == 0 }

// prefer compares two conditions, so that the true one sorts first.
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
func (sel *selection) compare(a, b *symbol) int {
	return cmp.Or(slices.Index(sel.ranked, a.decl.file)-slices.Index(sel.ranked, b.decl.file),
		prefer(a.decl.parses(), b.decl.parses()), prefer(a.decl.node != nil, b.decl.node != nil), b.offset-a.offset)
}

// A choice records that one version of a declaration was taken, and a different one left.
type choice struct{ taken, left *symbol }

func (sel *selection) noteChoice(left, taken *symbol) {
	if left != taken && left.decl.fingerprint() != taken.decl.fingerprint() {
		sel.choices = append(sel.choices, choice{taken, left})
	}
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
func (sel *selection) declare() {
	for _, f := range sel.ranked {
		f.own = map[string]*symbol{}
		for s := range f.topLevel {
			if old := f.own[s.name]; old == nil || sel.compare(s, old) < 0 {
				f.own[s.name] = s
			}
		}
		for s := range f.topLevel {
			if sel.scope[s.name] == nil {
				sel.scope[s.name] = f.own[s.name]
			}
		}
	}
	settled := map[string]bool{}
	for _, name := range sortedKeys(sel.chosen) {
		d := sel.chosen[name]
		s := d.symbols[0]
		if d.recv != "" {
			s = d.file.own[d.recv]
		}
		if s != nil {
			sel.bindEverywhere(s)
			settled[s.name] = true
		}
	}
	for _, f := range sel.students {
		for s := range f.topLevel {
			if !settled[s.name] {
				sel.noteChoice(s, f.own[s.name])
			}
		}
	}
	sel.mergeCopies()
}

// bindEverywhere makes s the meaning of its name in every file, except in a file
// where that name is another kind of thing, such as a variable instead of a function.
func (sel *selection) bindEverywhere(s *symbol) {
	sel.scope[s.name] = s
	for _, f := range sel.students {
		if old := f.own[s.name]; old != nil && (old.decl.tok == s.decl.tok || f == s.decl.file) {
			f.own[s.name] = s
		}
	}
}

// meaning returns the declaration that a name stands for in a student's file.
func (sel *selection) meaning(f *file, name string) *symbol {
	return cmp.Or(f.own[name], sel.scope[name])
}

// mergeCopies treats a declaration that several files repeat as a single one,
// provided that the names in it mean the same in each file.
func (sel *selection) mergeCopies() {
	var copies []*symbol
	for _, f := range sel.students {
		for s := range f.topLevel {
			if best := sel.scope[s.name]; f.own[s.name] == s && best != s && best.decl.fingerprint() == s.decl.fingerprint() {
				copies = append(copies, s)
				f.own[s.name] = best
			}
		}
	}
	for n := -1; n != len(copies); {
		n = len(copies)
		copies = slices.DeleteFunc(copies, func(s *symbol) bool {
			here, there := s.decl.file, sel.scope[s.name].decl.file
			differs := func(w word) bool {
				a, b := here.importNamed(w.spelling), there.importNamed(w.spelling)
				return !w.role.isMember() && (sel.meaning(here, w.spelling) != sel.meaning(there, w.spelling) ||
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

// supply finds the student's copy of each piece of given code, and adds to the scope
// the pieces that they lack. Methods are left to chooseMethods, once types have their final names.
func (sel *selection) supply() {
	mentioned := map[string]bool{}
	for _, f := range sel.students {
		for w := range f.words {
			mentioned[w.spelling] = mentioned[w.spelling] || f.primary && !w.role.isMember()
		}
	}
	sel.starter.own = map[string]*symbol{}
	for s := range sel.starter.topLevel {
		if name := sel.gradedAs(s.name); name != "" && s.decl.tok == token.FUNC {
			if d := sel.chosen[name]; d != nil {
				sel.starter.own[s.name] = d.symbols[0]
			}
			continue
		}
		if s.name == "main" {
			continue
		}
		mine := sel.scope[s.name]
		if other := sel.byKey(s.name); mine == nil && !mentioned[s.name] && other != nil && other.decl.tok == s.decl.tok && other.decl.file.primary {
			mine = other
		}
		if mine == nil {
			mine, sel.scope[s.name] = s, s
		} else if mine.decl.file.origin == fromStudent {
			mine.decl.copyOf = s.decl
		}
		sel.starter.own[s.name] = mine
	}
}

// byKey returns the student's top-level declaration that best matches name, or nil.
func (sel *selection) byKey(name string) *symbol {
	if d := sel.chosen[name]; d != nil {
		return d.symbols[0]
	}
	if s := sel.scope[name]; s != nil {
		return s
	}
	if sel.keys == nil {
		sel.keys = map[string]*symbol{}
		for _, f := range slices.Backward(sel.ranked) {
			for s := range f.topLevel {
				sel.keys[Key(s.name)] = f.own[s.name]
			}
		}
	}
	return sel.keys[Key(name)]
}
