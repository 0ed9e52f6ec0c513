package source

import (
	"cmp"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// diagnose lists the errors that roots reach, those of the first root first.
// One that is in code that the student did not write is placed at subject.
func (p *program) diagnose(roots []*decl, subject *decl) []protocol.Diagnostic {
	return p.diagnoseBut(roots, subject, func(problem) bool { return false })
}

// diagnoseBut is diagnose, with some problems left out.
func (p *program) diagnoseBut(roots []*decl, subject *decl, leftOut func(problem) bool) []protocol.Diagnostic {
	var own, others []blamed
	for _, d := range reach.From(roots, dependsOn) {
		problems := slices.DeleteFunc(slices.Clone(d.problems), leftOut)
		slices.SortStableFunc(problems, func(a, b problem) int { return a.offset - b.offset })
		for _, bad := range problems {
			found := blamed{p.locate(d, bad), bad.blame}
			if bad.blame == suspect && !p.nearGap[d] {
				found.blame = mistake
			}
			if d.file.comesWithTests() {
				others = append(others, found)
				continue
			}
			cited := p.build.Trusted && d.bridge == nil
			if cited {
				found.At = d.file.place(bad.offset)
			}
			if cited || d.file.origin == fromStudent || d.file.origin == fromExpression {
				own = append(own, found)
				continue
			}
			found.At = subject.symbols[0].position()
			if d.bridge == nil && bad.blame != gap {
				found.Message = p.suppliedCodeFails(d, bad.message)
			} else if d.bridge != nil && d.bridge.to != nil {
				found.At = cmp.Or(d.bridge.to.symbols[0].position(), found.At)
			}
			others = append(others, found)
		}
	}
	return settle(append(own, others...))
}

// locate places a problem of d. One in the teacher's tests is also placed at the student's code that it concerns.
func (p *program) locate(d *decl, bad problem) protocol.Diagnostic {
	if d.file.comesWithTests() {
		return protocol.Diagnostic{At: p.concerned(d, bad.offset), InTest: d.file.place(bad.offset), Message: bad.message}
	}
	return protocol.Diagnostic{At: d.file.position(bad.offset), Message: bad.message}
}

// dependsOn leads to what a declaration refers to, and to the methods that a
// type would lose because their header has a gap.
func dependsOn(d *decl) []*decl {
	return slices.Concat(d.refs, slices.DeleteFunc(slices.Clone(d.methods), func(m *decl) bool {
		return m.headerCompiles() || !m.hasGap(m.body) && !slices.ContainsFunc(reach.From(m.header, refersTo), func(h *decl) bool { return h.hasGap(h.end) })
	}))
}

// hasGap reports whether d has a gap before an offset.
func (d *decl) hasGap(before int) bool {
	return slices.ContainsFunc(d.problems, func(p problem) bool { return p.blame == gap && p.offset < before })
}

// findGaps returns the declarations that reach a gap. What go/types says of them is in doubt.
func findGaps(decls []*decl) map[*decl]bool {
	gaps := slices.DeleteFunc(slices.Clone(decls), func(d *decl) bool { return !d.hasGap(d.end) })
	if len(gaps) == 0 {
		return nil
	}
	users := map[*decl][]*decl{}
	for _, d := range decls {
		for _, r := range dependsOn(d) {
			users[r] = append(users[r], d)
		}
	}
	return setOf(reach.From(gaps, func(d *decl) []*decl { return users[d] }))
}

// settle returns the errors that count, among those that some code reaches. A mistake
// decides, whatever the gaps. Failing that a gap does, since it may be the cause of all the rest.
func settle(found []blamed) []protocol.Diagnostic {
	has := func(b blame) bool { return slices.ContainsFunc(found, func(e blamed) bool { return e.blame == b }) }
	counts := func(blame) bool { return true }
	if has(gap) {
		decisive := gap
		if has(mistake) {
			decisive = mistake
		}
		counts = func(b blame) bool { return b == decisive }
	}
	var all []protocol.Diagnostic
	for _, e := range found {
		e.Gap = e.blame == gap
		if counts(e.blame) && len(all) < maxErrors && !slices.Contains(all, e.Diagnostic) {
			all = append(all, e.Diagnostic)
		}
	}
	return all
}

// A blamed is a diagnostic and whose fault it is.
type blamed struct {
	protocol.Diagnostic
	blame blame
}
