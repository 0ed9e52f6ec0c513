package ledger

import (
	"maps"
	"slices"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/marks"
)

// mostPoints is as much as a suite may give a test.
const mostPoints = 1e6

// A Weight changes what a question is worth.
type Weight struct {
	Question string   // as in marks.csv: the exercise may be left out
	Points   *float64 // 0 drops the question, and nil gives it the exercise's own points again
}

func nameOf(e book.Exercise, q book.Question) string { return e.Name + "/" + q.ID }

// choosePoints makes the changes to Settings.Points, and gives the class's questions those points.
func (g *Ledger) choosePoints(changes []Weight) error {
	chosen := map[string]float64{}
	maps.Copy(chosen, g.settings.Points)
	for _, change := range changes {
		name, err := marks.QuestionCalled(&g.class, change.Question)
		if err != nil {
			return lang.T("--points: %v", "--points : %v", err)
		}
		if delete(chosen, name); change.Points != nil {
			chosen[name] = *change.Points
		}
	}
	g.settings.Points, g.class.Exercises = map[string]float64{}, slices.Clone(g.class.Exercises)
	for i := range g.class.Exercises {
		if err := g.weigh(&g.class.Exercises[i], chosen); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		if _, found := g.settings.Points[name]; !found {
			g.note(lang.T("The points that you chose for %s are forgotten, as that question is no longer graded.",
				"Les points que vous aviez choisis pour %s sont oubliés, car cette question n'est plus corrigée.", name))
		}
	}
	if len(g.settings.Points) > 0 && !slices.ContainsFunc(g.class.Exercises, func(e book.Exercise) bool { return e.Max > 0 }) {
		return lang.T("%v would drop every question, and leave nothing to mark", "%v retirerait toutes les questions, et il ne resterait rien à noter",
			g.either(lang.Same("--points"), lang.T("that", "cela")))
	}
	return nil
}

// weigh gives the questions of an exercise their chosen points, and keeps those in the settings.
func (g *Ledger) weigh(e *book.Exercise, chosen map[string]float64) error {
	e.Max, e.Questions = 0, slices.Clone(e.Questions)
	for i := range e.Questions {
		q, name := &e.Questions[i], nameOf(*e, e.Questions[i])
		q.OwnMax = q.Max
		switch points, found := chosen[name]; {
		case !found:
		case !(points >= 0 && points <= mostPoints):
			return lang.T("%s cannot be worth %v points", "%s ne peut pas valoir %v points", name, decimal(points))
		case points > 0 && q.Max == 0:
			return lang.T("%[1]s has no points to scale: give it some in the exercise, or %[2]v",
				"%[1]s n'a pas de points à convertir : donnez-lui-en dans l'exercice, ou %[2]v", name, g.either(
					lang.T("do without by --points %s=", "renoncez-y par --points %s=", name), lang.T("empty its box", "videz sa case")))
		default:
			q.Max, g.settings.Points[name] = book.Tidy(points), points
		}
		e.Max = book.Tidy(e.Max + q.Max)
	}
	return nil
}

// withChosenPoints returns an automatic result with each question brought to the class's maximum for it.
func (g *Ledger) withChosenPoints(student grader.StudentResult) grader.StudentResult {
	if len(g.settings.Points) == 0 {
		return student
	}
	student.Points, student.Exercises = grader.Points{}, slices.Clone(student.Exercises)
	for i := range student.Exercises {
		e := &student.Exercises[i]
		e.Points, e.Questions = grader.Points{}, slices.Clone(e.Questions)
		for j := range e.Questions {
			q, to := &e.Questions[j], g.class.Exercises[i].Questions[j].Max
			q.Tests = slices.Clone(q.Tests)
			for k, test := range q.Tests {
				q.Tests[k].Points = rescale(test.Points, q.Max, to)
			}
			q.Points = rescale(q.Points, q.Max, to)
			e.Points = sum(e.Points, q.Points)
		}
		student.Points = sum(student.Points, e.Points)
	}
	return student
}

func rescale(p grader.Points, from, to float64) grader.Points {
	score, reach := book.Rescale(p.Score, from, to), book.Rescale(book.Tidy(p.Score+p.Pending), from, to)
	return grader.Points{Score: score, Pending: book.Tidy(reach - score), Max: book.Rescale(p.Max, from, to)}
}

func sum(p, q grader.Points) grader.Points {
	return grader.Points{Score: book.Tidy(p.Score + q.Score), Pending: book.Tidy(p.Pending + q.Pending), Max: book.Tidy(p.Max + q.Max)}
}
