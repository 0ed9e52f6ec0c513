package mark

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// go test runs nothing unless everything compiles, whereas we give partial marks.
// This file withholds them where there is no work, and tells of the errors that were forgiven.

// whyIdle says why no test of a folder wins a point, even one that could run. It is empty if they may.
// Code that does not compile as a whole gets partial marks for the student's work, so it gets none without any.
func (m *marker) whyIdle(dir string, p *engine.Program) lang.Text {
	used := slices.DeleteFunc(slices.Clone(m.files), func(file protocol.File) bool { return !slices.Contains(p.Files, file.Name) })
	switch {
	case !m.hasBegun(dir, p):
		return lang.T("No code was found for the package of this test.", "Aucun code n'a été trouvé pour le paquet de ce test.")
	case len(p.Rejections) > 0 && m.plan.GoTests.IsUntouched(used):
		return lang.T("The code is still as it was handed out, and does not compile with the tests.",
			"Le code est encore tel qu'il a été distribué, et ne compile pas avec les tests.")
	}
	return lang.Text{}
}

// hasBegun reports whether the student has written anything for the package in a folder.
// If not, a test that asks nothing of it wins no point.
func (m *marker) hasBegun(dir string, p *engine.Program) bool {
	if p.Faulty() || m.plan.GoTests.HasPackage(dir, m.files) {
		return true
	}
	asks := func(q plan.Question) bool { return q.RunsIn(dir) && len(q.Needs) > 0 }
	if !slices.ContainsFunc(m.plan.Questions, asks) {
		// If the folder has only tests, any code will do.
		return !m.plan.GoTests.HasPackage(dir, m.plan.GoTests.Model()) && slices.ContainsFunc(m.files, exercise.HasCode)
	}
	return slices.ContainsFunc(m.plan.Questions, func(q plan.Question) bool {
		return asks(q) && !slices.Equal(p.Entry(q.TestFunc.Target()).Absent, q.Needs)
	})
}

// forgiven returns the errors of a folder's build that may be news to the student. One in the
// tests is kept only if they all run, as when a type fails `var _ Shape = Square{}`.
func (m *marker) forgiven(dir string, p *engine.Program) (found []protocol.Diagnostic) {
	allRun := !slices.ContainsFunc(p.Entries, func(e protocol.Entry) bool { return e.Missing || len(e.Errors) > 0 })
	hidden := slices.ContainsFunc(m.plan.Questions, func(q plan.Question) bool { return q.RunsIn(dir) && q.Tests[0].Hidden })
	for _, e := range p.Rejections {
		if e.InTest.Line == 0 || allRun && e.At.Line > 0 {
			found = append(found, inTest(e, hidden))
		}
	}
	return found
}

// noteForgiven tells of the first of some errors that no question shows.
func (m *marker) noteForgiven(r *result.ExerciseResult, forgiven []protocol.Diagnostic) {
	for _, e := range forgiven {
		shows := func(q result.QuestionResult) bool {
			return slices.ContainsFunc(q.Errors, func(shown result.Diagnostic) bool { return shown.File == e.At.File && shown.Line == e.At.Line })
		}
		if !slices.ContainsFunc(r.Questions, shows) {
			m.note(r, lang.T("go test would run no test, because of %s:%d: %s", "go test ne lancerait aucun test, à cause de %s:%d : %s",
				e.At.File, e.At.Line, wording.ClipText(e.Message)))
			return
		}
	}
}
