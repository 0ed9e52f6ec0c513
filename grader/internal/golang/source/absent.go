package source

import (
	"go/token"
	"regexp"
	"slices"
	"sync"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/golang/stdlib"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// This file tells an error in the teacher's code that only says that the student has not
// written something, and finds the place in the student's code that any other may be about.

var absentFromType = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\(type \*?(?:\S+\.)?([\pL\d_]+)(?:\[.*\])? has no field or method `)
})

// absentName returns the name, as "F" or "Type.Method", that the student was to declare for
// the i-th word of d to be defined. It returns "" if that word is not theirs to declare.
func (c *typeChecker) absentName(d *decl, i int, message string) string {
	w := d.words[i]
	switch imp := d.importBefore(i); {
	case imp != nil && (imp.pkg == nil || isVendored(imp.pkg.dir+"/")):
		return ""
	case w.role == qualifier && stdlib.Has(w.spelling, d.words[i+1].spelling): // its import is missing
		return ""
	case imp != nil || w.role != selected:
		return w.spelling
	}
	m := absentFromType().FindStringSubmatch(message)
	if m == nil || !slices.ContainsFunc(c.decls, func(t *decl) bool {
		return t.tok == token.TYPE && t.file.origin != fromTest && !isVendored(t.file.name) && len(t.symbols) > 0 && t.symbols[0].name == m[1]
	}) {
		return ""
	}
	return qualified(m[1], w.spelling)
}

// importBefore returns the import that qualifies the i-th word of d, or nil.
func (d *decl) importBefore(i int) *imported {
	if d.words[i].role != selected || d.words[i-1].role != qualifier {
		return nil
	}
	return d.file.importNamed(d.words[i-1].spelling)
}

// absentFrom lists the names that some code needs and that the student has not declared.
func absentFrom(roots []*decl) []string {
	var names []string
	for _, d := range reach.From(roots, dependsOn) {
		for _, bad := range d.problems {
			if bad.absent != "" && !slices.Contains(names, bad.absent) && len(names) < maxErrors {
				names = append(names, bad.absent)
			}
		}
	}
	return names
}

// nearestName returns a declaration of the student's that may be name, misspelt, and that the tests do not use.
func (p *program) nearestName(name string) string {
	used := map[*decl]bool{}
	for _, d := range p.decls {
		for _, r := range d.refs {
			used[r] = used[r] || d.file.origin == fromTest
		}
	}
	var full, short []string
	for _, d := range p.decls {
		for _, s := range d.symbols {
			if d.file.origin == fromStudent && !used[d] && !d.isInit() && s.name != "main" && s.fullName() != name {
				full, short = append(full, s.fullName()), append(short, s.name)
			}
		}
	}
	_, bare := splitName(name)
	if i := slices.Index(short, Nearest(bare, short)); i >= 0 {
		return full[i]
	}
	return ""
}

// concerned returns the position of the student's declaration that an error in the teacher's code is most
// likely about: the last one that is named up to the end of its line, and a function if there is one on that line.
func (p *program) concerned(d *decl, offset int) protocol.Position {
	line, _ := d.file.lineColumn(offset)
	var found *decl
	for _, w := range d.words {
		at, _ := d.file.lineColumn(d.offset(w.id.Pos()))
		to := p.owners[generic(p.info.Uses[w.id])]
		if at > line || to == nil || to.file.origin != fromStudent {
			continue
		}
		if found = to; at == line && to.tok == token.FUNC {
			break
		}
	}
	if found == nil {
		return protocol.Position{}
	}
	return found.symbols[0].position()
}
