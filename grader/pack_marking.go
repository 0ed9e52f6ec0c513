package grader

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// withheld reports a question of a pack that has no test to run.
func (q *question) withheld() bool { return !q.Manual && len(q.tests) == 0 }

// completePack adds to the results what a pack cannot run: those tests are
// pending, and so is a question that has no other.
func (m *marker) completePack(r *ExerciseResult) {
	r.Packed = true
	for i, packed := range m.plan.pack.Questions {
		result := &r.Questions[i]
		if q := &m.plan.questions[i]; q.withheld() {
			*result = QuestionResult{ID: q.ID, Title: m.in(q.Title), Status: Review, Message: m.in(lang.T(
				"This question is left to the teacher's run: your copy has no test for it.",
				"Cette question est laissée à la correction de l'enseignant : votre copie de l'exercice ne la teste pas."))}
		}
		for rank, t := range packed.Tests {
			if t.Run == nil {
				points := Points{Pending: round(t.Points), Max: round(t.Points)}
				result.Tests = slices.Insert(result.Tests, rank, TestResult{Name: m.in(t.Name), Points: points, Hidden: t.Hidden, Withheld: true})
				result.add(points)
			}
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
			if unsure && hasName(a.reaches, name) && !hasName(append(doubtful, own), name) {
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
