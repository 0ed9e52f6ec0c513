package export

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"io"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// class has a marked student, her pending homonym, an absent student and an unreadable one.
func class(code lang.Code) *book.Class {
	student := func(name, participant string, status grader.StudentStatus, sum, why grader.QuestionResult) book.Student {
		sum.ID, sum.Max, why.ID, why.Max = "sum", 6, "why", 4
		total := grader.Points{Score: sum.Score + why.Score, Pending: why.Pending, Max: 10}
		return book.Student{Participant: participant, PlatformName: name, StudentResult: grader.StudentResult{
			ID: name + participant, Name: name, Status: status, Points: total,
			Exercises: []grader.ExerciseResult{{Exercise: "tp", Points: total, Questions: []grader.QuestionResult{sum, why}}},
		}}
	}
	failed := grader.QuestionResult{Status: grader.Fail, Points: grader.Points{Score: 3.5}, Tests: []grader.TestResult{
		{Name: "small", Points: grader.Points{Max: 1}, Failure: &grader.Failure{Call: "sum(1)", Reason: "wrong", Output: "\x1b[2J\x00<b>]]>\xff"}},
		{Name: "large", Points: grader.Points{Max: 1.5}, Hidden: true, Failure: &grader.Failure{Call: "sum(SECRET)", Reason: "SECRET"}},
	}}
	marked := grader.QuestionResult{Status: grader.Manual, Points: grader.Points{Score: 4}, Automatic: &grader.Points{Pending: 4, Max: 4}, Comment: "i < n\n& bien"}
	none := grader.QuestionResult{Status: grader.Missing}
	c := &book.Class{
		Language: code, Scale: book.Scale{OutOf: 20, Step: 0.5},
		Exercises: []book.Exercise{{Name: "tp", Max: 10, Questions: []book.Question{{ID: "sum", Max: 6}, {ID: "why", Max: 4}}}},
		Students: []book.Student{
			student("Léa Essai", "2", grader.Graded, failed, marked),
			student("Léa Essai", "1", grader.Graded, failed, grader.QuestionResult{Status: grader.Manual, Points: grader.Points{Pending: 4}}),
			student("Tom Modèle", "", grader.Absent, none, none),
			student("=A1_../x", "4", grader.Unreadable, none, none),
		},
	}
	c.Students[0].Mark = new(15.0)
	return c
}

func written(t *testing.T, write func(io.Writer, *book.Class) error, c *book.Class) string {
	t.Helper()
	var first, second bytes.Buffer
	for _, out := range []*bytes.Buffer{&first, &second} {
		if err := write(out, c); err != nil {
			t.Fatal(err)
		}
	}
	if first.String() != second.String() {
		t.Error("two runs give different bytes")
	}
	return first.String()
}

func TestGradebook(t *testing.T) {
	want := "\ufeffÉlève;Identifiant;Statut;Note (/20);Total (/10);En attente;Ajustement;tp sum (/6);tp why (/4)\r\n" +
		"Léa Essai;Léa Essai2;noté;15;7,5;;;3,5;4\r\n" +
		"Léa Essai;Léa Essai1;en attente;;;4;;3,5;\r\n" +
		"Tom Modèle;Tom Modèle;absent;;;;;;\r\n" +
		"'=A1_../x;'=A1_../x4;illisible;;;;;;\r\n"
	if got := written(t, CSV, class(lang.French)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	workbook, err := sheet.Parse("xlsx", []byte(written(t, XLSX, class(lang.English))))
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(workbook.Rows[1].Cells, "|"); got != "Léa Essai|Léa Essai2|graded|15|7.5|||3.5|4" {
		t.Errorf("the workbook has %q", got)
	}
}

func TestJUnit(t *testing.T) {
	c := class(lang.English)
	c.Students[1].ID = c.Students[0].ID + " "
	text := written(t, JUnit, c)
	var report junitReport
	if err := xml.Unmarshal([]byte(text), &report); err != nil {
		t.Fatal(err)
	}
	if want := (junitGroup{Name: "bareme", Tests: 8, Failures: 2, Errors: 2, Skipped: 3}); report.junitGroup != want {
		t.Errorf("got %+v, want %+v", report.junitGroup, want)
	}
	first, second := report.Suites[0].Cases, report.Suites[1].Cases
	if first[0].Class == second[0].Class || second[1].Skipped == nil || !strings.Contains(first[0].Failure.Text, "call: sum(1)") || strings.Contains(text, "SECRET") {
		t.Errorf("got %s", text)
	}
}

func TestGradescope(t *testing.T) {
	text := written(t, func(w io.Writer, c *book.Class) error { return Gradescope(w, c.Students[1].StudentResult, c.Language) }, class(lang.English))
	var results gradescopeResults
	if err := json.Unmarshal([]byte(text), &results); err != nil {
		t.Fatal(err)
	}
	failed, waiting := results.Tests[0], results.Tests[1]
	if results.Score != 3.5 || !strings.Contains(results.Output, "Pending: 4 of 10") || strings.Count(text, `"output_format": "text"`) != 3 {
		t.Errorf("wrong summary in %s", text)
	}
	if failed.Status != "failed" || failed.Max != 6 || !strings.Contains(failed.Output, "Hidden test “large”: failed") || strings.Contains(text, "SECRET") {
		t.Errorf("wrong failure in %s", text)
	}
	if waiting.Status != "" || waiting.Max != 0 || waiting.Name != "tp/why (pending)" {
		t.Errorf("wrong pending test: %+v", waiting)
	}
}
