package export

import (
	"cmp"
	"encoding/xml"
	"io"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitGroup
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitGroup
	Cases []junitCase `xml:"testcase"`
}

type junitGroup struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Skipped  int    `xml:"skipped,attr"`
}

type junitCase struct {
	Class   string       `xml:"classname,attr"`
	Name    string       `xml:"name,attr"`
	Failure *junitReason `xml:"failure"`
	Error   *junitReason `xml:"error"`
	Skipped *junitReason `xml:"skipped"`
}

type junitReason struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit writes a suite for each student and a case for each question. Pending
// questions and absent students are skipped, and unreadable work is an error.
// A CI server shows the report to students too, so it has nothing of a hidden case.
func JUnit(w io.Writer, c *book.Class) error {
	report := junitReport{junitGroup: junitGroup{Name: "bareme"}}
	suites := names{}
	for _, student := range c.Students {
		suite := junitSuite{junitGroup: junitGroup{Name: suites.unique(cmp.Or(student.ID, student.Name))}}
		cases := names{}
		for _, exercise := range student.ForStudent().Exercises {
			for _, q := range exercise.Questions {
				test := verdict(student, q, c.Language)
				test.Class, test.Name = suite.Name, cases.unique(exercise.Exercise+"/"+q.ID)
				suite.Cases = append(suite.Cases, test)
				suite.count(test)
				report.count(test)
			}
		}
		report.Suites = append(report.Suites, suite)
	}
	text, err := xml.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	return err
}

func verdict(s book.Student, q grader.QuestionResult, code lang.Code) junitCase {
	if s.Status != grader.Graded && q.Automatic == nil {
		reason := &junitReason{status(s).In(code), sheet.Clean(s.Message)}
		if s.Status == grader.Absent {
			return junitCase{Skipped: reason}
		}
		return junitCase{Error: reason}
	}
	switch {
	case q.Pending > 0:
		return junitCase{Skipped: &junitReason{pending(q.Points, code).In(code), explain(q, code)}}
	case !passed(q):
		return junitCase{Failure: &junitReason{fraction(q.Points, code), explain(q, code)}}
	}
	return junitCase{}
}

// passed reports whether a question has all its points. One that is worth none goes by its status.
func passed(q grader.QuestionResult) bool {
	if q.Max == 0 {
		return q.Status != grader.Fail && q.Status != grader.CompileError && q.Status != grader.Missing
	}
	return q.Score >= q.Max
}

func (g *junitGroup) count(test junitCase) {
	g.Tests++
	switch {
	case test.Failure != nil:
		g.Failures++
	case test.Error != nil:
		g.Errors++
	case test.Skipped != nil:
		g.Skipped++
	}
}
