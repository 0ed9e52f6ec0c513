package source

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/stdlib"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// rejections lists the first errors for which go test would run nothing, whether a test reaches them
// or not. The student's come first. None owes anything to a gap of ours.
func (p *program) rejections() []protocol.Diagnostic {
	var own, others []protocol.Diagnostic
	for _, d := range p.decls {
		if len(d.problems) == 0 || p.nearGap[d] || d.file.membership != member {
			continue
		}
		if found := p.locate(d, d.problems[0]); d.file.origin == fromStudent {
			own = append(own, found)
		} else {
			others = append(others, found)
		}
	}
	for _, f := range p.files {
		if f.origin == fromStudent && f.membership == member {
			own = append(own, f.unusedImports()...)
		}
	}
	return slices.Concat(own[:min(len(own), maxErrors)], others[:min(len(others), maxErrors)])
}

// unusedImports returns an error for each. It passes over a package whose name cannot
// be known, and a file in which a syntax error may hide a use.
func (f *file) unusedImports() (found []protocol.Diagnostic) {
	if slices.ContainsFunc(f.decls, func(d *decl) bool { return len(d.problems) > 0 }) {
		return nil
	}
	for _, i := range f.imports {
		if i.name != "." && (i.pkg != nil || stdlib.Exists(i.path)) && !f.qualifies(i.name) {
			found = append(found, protocol.Diagnostic{
				At:      f.position(max(0, strings.Index(f.text, strconv.Quote(i.path)))),
				Message: lang.T("%q is imported and not used", "%q est importé mais pas utilisé", i.path),
			})
		}
	}
	return found
}
