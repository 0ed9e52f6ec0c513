package mark

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// untested is the result of a question that has no test to run, before addWithheld gives it its tests.
func (m *marker) untested(q *plan.Question, p *engine.Program) result.QuestionResult {
	var entry protocol.Entry
	if !q.IsGoTest() && !p.Faulty() {
		entry = p.Entry(q.Targets()[0])
	}
	r := result.QuestionResult{ID: q.ID, Title: m.in(q.Title), Place: placeOf(entry.At)}
	switch {
	case entry.Missing:
		r.Status, r.Message = result.Missing, m.in(notDeclared(q.Func.Text, entry.Nearest))
		r.Unwritten, r.Hint = entry.Nearest == "", m.in(q.Hint)
	case entry.Stub:
		r.Status, r.Message = result.Fail, m.in(stillAStub(q.Func.Text))
		r.Unwritten, r.Hint = true, m.in(q.Hint)
	default:
		r.Status, r.Message = result.Review, m.in(lang.T("Your copy of the exercise has no test for this question.",
			"Votre copie de l'exercice n'a aucun test pour cette question."))
	}
	return r
}

// addWithheld adds to the results the tests that a partial plan cannot run. They are
// pending, but for a function that is missing or not begun: no run would pass it.
func (m *marker) addWithheld(results []result.QuestionResult) {
	for i, q := range m.plan.Questions {
		r := &results[i]
		for _, t := range q.Withheld {
			points := result.Points{Max: round(t.Points)}
			if !r.Unwritten && r.Status != result.Missing {
				points.Pending = points.Max
			}
			r.Tests = slices.Insert(r.Tests, t.Rank, result.TestResult{Name: m.in(t.Name), Points: points, Hidden: t.Hidden, Withheld: true})
			addPoints(&r.Points, points)
		}
	}
}

// noteUncarried tells the student of each question that the teacher's run may
// carry, given the attempts on a partial plan's questions. It names no known mistake in
// those, since their answers may be wrong through no fault of their own.
func (m *marker) noteUncarried(r *result.ExerciseResult, attempts []*Attempt) {
	for i, a := range attempts {
		if a == nil || !a.Question.Carry || !slices.ContainsFunc(a.Verdicts, Verdict.IsLost) {
			continue
		}
		own := a.Question.Func.Text
		var doubtful []string
		for j, earlier := range m.plan.Questions[:i] {
			name := earlier.Func.Text
			unsure := earlier.Untested() || attempts[j] != nil && attempts[j].status() != result.Pass
			if unsure && source.HasName(a.reaches, name) && !source.HasName(append(doubtful, own), name) {
				doubtful = append(doubtful, name)
			}
		}
		if len(doubtful) > 0 {
			r.Questions[i].Mistake = nil
			r.Notes = append(r.Notes, m.in(lang.T(
				"%s may fail only because it uses %s: look there first. The teacher's run counts a mistake only once, which your copy of the exercise cannot do.",
				"%s n'échoue peut-être que parce qu'elle utilise %s : commencez par là. La correction de l'enseignant ne compte une erreur qu'une fois, ce que votre copie de l'exercice ne sait pas faire.",
				a.Question.ID, strings.Join(doubtful, ", "))))
		}
	}
}
