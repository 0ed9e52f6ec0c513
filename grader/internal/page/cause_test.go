package page

import (
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

func TestWhyAQuestionWentBadly(t *testing.T) {
	failing := func(failures ...result.Failure) result.QuestionResult {
		q := result.QuestionResult{Status: result.Fail}
		for _, f := range failures {
			q.Tests = append(q.Tests, result.TestResult{Points: points(0, 0), Failure: &f})
		}
		return q
	}
	beyond := result.Failure{Panic: "runtime error: index out of range [12] with length 3"}
	known := failing(result.Failure{Panic: "runtime error: index out of range [1] with length 1"})
	known.Mistake = &result.Mistake{Name: "off by one"}
	class := emptyClass(lang.English, 4)
	for i, answer := range []result.QuestionResult{
		{Status: result.Fail, Unwritten: true}, {Status: result.CompileError}, failing(beyond, beyond), known,
		failing(result.Failure{OverLimit: true}), failing(result.Failure{Panic: "not an int64"}), failing(result.Failure{Got: "1"}),
		failing(result.Failure{Timeline: &result.Timeline{Kind: result.Deadlock}}),
	} {
		enrol(class, string(rune('A'+i)), func(_ *book.Student, q []result.QuestionResult) {
			q[0].Status, q[0].Points, q[0].Unwritten = result.Missing, points(0, 0), true
			q[2], q[2].ID, q[2].Points = answer, "q2", points(0, 0)
		})
	}
	html, err := Overview(class, appLinks)
	if err != nil {
		t.Fatal(err)
	}
	_, rates, _ := strings.Cut(string(html), `<section id="rates">`)
	expect(t, rates, `<a href="/question/0/2" title="sums"><code>q2`, `<a href="/answer/4/0/2">E</a>`)
	expect(t, words("</head>"+rates), "q2 0% sums 2 Panic: index out of range [N] with length N C , D 1 Not written A 1 Does not compile B "+
		"1 Known mistake: off by one D 1 Passed a limit, as an endless loop does E 1 Panic: not an int64 F 1 Wrong answer G 1 Deadlock H "+
		"q1 100% sums q3 100% sums Without a rate q0 nobody wrote it")
}
