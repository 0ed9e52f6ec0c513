package export

import (
	"encoding/json"
	"io"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
)

// plainText keeps Gradescope from rendering an output as HTML.
const plainText = "text"

type gradescopeResults struct {
	Score  float64          `json:"score"`
	Output string           `json:"output"`
	Format string           `json:"output_format"`
	Tests  []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name       string  `json:"name"`
	Score      float64 `json:"score"`
	Max        float64 `json:"max_score"` // without the pending points, which are not lost
	Status     string  `json:"status,omitempty"`
	Output     string  `json:"output"`
	Format     string  `json:"output_format"`
	Visibility string  `json:"visibility"`
}

// Gradescope writes one student's results.json, with a test for each question
// and nothing of a hidden case.
func Gradescope(w io.Writer, result grader.StudentResult, code lang.Code) error {
	results := gradescopeResults{Score: result.Score, Output: summary(result, code), Format: plainText, Tests: []gradescopeTest{}}
	taken := names{}
	if result.Status == grader.Graded {
		for _, exercise := range result.ForStudent().Exercises {
			for _, q := range exercise.Questions {
				test := gradescopeTest{
					Name: taken.unique(exercise.Exercise + "/" + q.ID), Score: q.Score, Max: book.Tidy(q.Max - q.Pending),
					Output: explain(q, code), Format: plainText, Visibility: "visible",
				}
				switch {
				case q.Pending > 0:
					test.Name = lang.T("%s (pending)", "%s (en attente)", test.Name).In(code)
				case passed(q):
					test.Status = "passed"
				default:
					test.Status = "failed"
				}
				results.Tests = append(results.Tests, test)
			}
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(results)
}

func summary(result grader.StudentResult, code lang.Code) string {
	n := note{code: code}
	n.say(lang.Same(result.Message))
	if result.Status == grader.Graded {
		n.add("Total: %s", "Total : %s", fraction(result.Points, code))
	}
	if result.Pending > 0 {
		n.say(pending(result.Points, code))
	}
	for _, text := range result.Notes {
		n.add("Note: %s", "Remarque : %s", text)
	}
	for _, exercise := range result.Exercises {
		for _, text := range exercise.Notes {
			n.add("Note: %s", "Remarque : %s", text)
		}
	}
	return n.String()
}
