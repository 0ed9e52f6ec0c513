package mutate

import (
	"go/ast"
	"slices"
	"strings"
)

// dropLocking removes a Lock that starts list, with the Unlocks that go with it. Either
// one alone would crash on any case, whereas the pair shows whether a test shares the data.
func (m *mutator) dropLocking(list []ast.Stmt) {
	lock := m.source(list[0])
	mutex, found := strings.CutSuffix(lock, "Lock()")
	if !found || !strings.HasSuffix(mutex, ".") && !strings.HasSuffix(mutex, ".R") {
		return
	}
	unlock := mutex + "Unlock()"
	unlocks := func(s ast.Stmt) bool { return strings.TrimPrefix(oneLine(m.source(s)), "defer ") == unlock }
	last := slices.IndexFunc(list, unlocks)
	if last < 0 {
		return
	}
	var kept strings.Builder
	done := list[0].End()
	for _, s := range list[1 : last+1] {
		ast.Inspect(s, func(n ast.Node) bool {
			s, ok := n.(ast.Stmt)
			if ok = ok && unlocks(s); ok {
				kept.WriteString(m.between(done, s.Pos()))
				done = s.End()
			}
			return !ok
		})
	}
	at := m.file.PositionFor(list[0].Pos(), false)
	m.mutants = append(m.mutants, Mutant{
		In: m.decl, Line: at.Line, Column: at.Column, Before: lock + " … " + unlock,
		text: m.text, edit: edit{at.Offset, m.file.Offset(done), kept.String()},
	})
}
