package grader

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// withheld reports a question of a pack that has no test to run.
func (q *question) withheld() bool { return !q.Manual && len(q.tests) == 0 }

// untested is the result of a withheld question, before completePack gives it its tests.
func (m *marker) untested(q *question, p *program) QuestionResult {
	var entry protocol.Entry
	if !p.faulty() {
		entry = p.entry(q.targets()[0])
	}
	r := QuestionResult{ID: q.ID, Title: m.in(q.Title), Place: placeOf(entry.At)}
	switch {
	case entry.Missing:
		r.Status, r.Message = Missing, m.in(notDeclared(q.Func.Text, entry.Nearest))
		r.Unwritten, r.Hint = entry.Nearest == "", m.in(q.Hint)
	case entry.Stub:
		r.Status, r.Message = Fail, m.in(stillAStub(q.Func.Text))
		r.Unwritten, r.Hint = true, m.in(q.Hint)
	default:
		r.Status, r.Message = Review, m.in(lang.T("Your copy of the exercise has no test for this question.",
			"Votre copie de l'exercice n'a aucun test pour cette question."))
	}
	return r
}

// completePack adds to the results the tests that a pack cannot run. They are
// pending, but for a function that is missing or not begun: no run would pass it.
func (m *marker) completePack(r *ExerciseResult) {
	r.Packed = true
	for i, packed := range m.plan.pack.Questions {
		result := &r.Questions[i]
		for rank, t := range packed.Tests {
			if t.Run != nil {
				continue
			}
			points := Points{Max: round(t.Points)}
			if !result.Unwritten && result.Status != Missing {
				points.Pending = points.Max
			}
			result.Tests = slices.Insert(result.Tests, rank, TestResult{Name: m.in(t.Name), Points: points, Hidden: t.Hidden, Withheld: true})
			result.add(points)
		}
	}
}

// noteUncarried tells the student of each question that the teacher's run may
// carry, given the attempts on a pack's questions. It names no known mistake in
// those, since their answers may be wrong through no fault of their own.
func (m *marker) noteUncarried(r *ExerciseResult, attempts []*attempt) {
	for i, a := range attempts {
		if a == nil || !m.plan.pack.Questions[i].Carry || !slices.ContainsFunc(a.verdicts, verdict.lost) {
			continue
		}
		own := a.question.Func.Text
		var doubtful []string
		for j, earlier := range m.plan.questions[:i] {
			name := earlier.Func.Text
			unsure := earlier.withheld() || attempts[j] != nil && attempts[j].status() != Pass
			if unsure && source.HasName(a.reaches, name) && !source.HasName(append(doubtful, own), name) {
				doubtful = append(doubtful, name)
			}
		}
		if len(doubtful) > 0 {
			r.Questions[i].Mistake = nil
			r.Notes = append(r.Notes, m.in(lang.T(
				"%s may fail only because it uses %s: look there first. The teacher's run counts a mistake only once, which your copy of the exercise cannot do.",
				"%s n'échoue peut-être que parce qu'elle utilise %s : commencez par là. La correction de l'enseignant ne compte une erreur qu'une fois, ce que votre copie de l'exercice ne sait pas faire.",
				a.question.ID, strings.Join(doubtful, ", "))))
		}
	}
}
