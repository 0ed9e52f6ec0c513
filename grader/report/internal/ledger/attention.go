package ledger

import (
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
)

// suspicions returns alerts about marks that are settled, but that the teacher may not want as they are.
func suspicions(class *book.Class) (alerts []book.Alert) {
	for e, exercise := range class.Exercises {
		for q, question := range exercise.Questions {
			if name := exercise.Name + "/" + question.ID; question.Max > 0 && nobodyAnswered(class, e, q) {
				alerts = append(alerts, book.Alert{Question: name, Text: lang.T("Nobody answered %s: check that it should count",
					"Personne n'a répondu à %s : vérifiez que cette question doit compter", name)})
			}
		}
	}
	for i, student := range class.Students {
		for _, exercise := range student.Exercises {
			if len(exercise.Changed) > 0 {
				alerts = withAlert(alerts, lang.T("Read the changes to the given code of %s (%s), as the tests ran with them",
					"Relisez les modifications du code fourni de %s (%s), car les tests les ont utilisées",
					exercise.Exercise, strings.Join(exercise.Changed, ", ")), i)
			}
		}
	}
	return alerts
}

// nobodyAnswered reports a question that is in none of several works, and that the teacher has marked for nobody.
func nobodyAnswered(class *book.Class, exercise, question int) bool {
	works := 0
	for _, student := range class.Students {
		q := student.Exercises[exercise].Questions[question]
		if q.Automatic != nil || !q.Unwritten && (q.Status != grader.Missing || len(q.Errors) > 0) {
			return false
		}
		if student.Status == grader.Graded {
			works++
		}
	}
	return works > 1
}
