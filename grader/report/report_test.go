package report_test

import (
	"encoding/json"
	"io"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/submission"
)

var english = report.Style{Language: lang.English}

func student(name string, points grader.Points, questions ...grader.QuestionResult) grader.StudentResult {
	return grader.StudentResult{ID: name, Name: name, Status: grader.Graded, Points: points, Exercises: []grader.ExerciseResult{
		{Exercise: "maze", Files: []string{"a.go"}, Points: points, Questions: questions},
	}}
}

type printer interface {
	Add(grader.StudentResult) error
	Print(io.Writer) error
}

func printed(t *testing.T, p printer, students ...grader.StudentResult) string {
	t.Helper()
	for _, s := range students {
		if err := p.Add(s); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	if err := p.Print(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func feedback(t *testing.T, s grader.StudentResult, source string, style report.Style) string {
	t.Helper()
	var out strings.Builder
	if err := report.Feedback(&out, s, []submission.File{{Name: "a.go", Text: source}}, style); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if want = strings.TrimPrefix(want, "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestFeedback(t *testing.T) {
	wrong := &grader.Failure{Call: "f(1)", Got: "2", Want: "3", Reason: "wrong answer", Output: "a\nb\n"}
	secret := &grader.Failure{Call: "f(42)", Got: "43", Want: "44", Reason: "secret", Output: "secret"}
	s := student("ana", grader.Points{Score: 1.5, Pending: 2, Max: 7.5},
		grader.QuestionResult{ID: "f", Status: grader.Fail, Points: grader.Points{Max: 2}, Hint: "Count again.", Tests: []grader.TestResult{
			{Name: "small", Points: grader.Points{Max: 1}, Failure: wrong},
			{Name: "large", Points: grader.Points{Max: 1}, Failure: secret, Hidden: true},
		}},
		grader.QuestionResult{ID: "g", Status: grader.CompileError, Points: grader.Points{Max: 2}, Errors: []grader.Diagnostic{
			{Place: grader.Place{File: "a.go", Line: 2, Column: 8}, Message: "undefined: x"},
		}},
		grader.QuestionResult{ID: "h", Status: grader.Carried, Points: grader.Points{Score: 1.5, Max: 1.5}, Message: "Right once f is."},
		grader.QuestionResult{ID: "why", Status: grader.Manual, Points: grader.Points{Pending: 2, Max: 2}},
	)
	const source = "func g() {\n\té := x\n}\n"
	wantText(t, feedback(t, s, source, english), `
maze  1.5/7.5 (+2 pending)  a.go
  ✗ f        0/2  failed
      Test “small”
        wrong answer
        call          f(1)
        returned      2
        expected      3
        printed       a
                      b
      Also failed: hidden test “large”
      Hint: Count again.
  ✗ g        0/2  does not compile
      a.go:2:8: undefined: x
        2 | é := x
          |      ^
  ✓ h    1.5/1.5  carried
      Right once f is.
  ? why      ?/2  pending: marked by the teacher
  Hidden tests were run too. Passed: 0 of 1.

Total: 1.5/7.5 (+2 pending)
`)
	if got := feedback(t, s, source, report.Style{Colour: true}); !strings.Contains(got, "\x1b[31m✗\x1b[0m") {
		t.Errorf("no colour in %q", got)
	}
}

func TestTable(t *testing.T) {
	first, second := student("Léa", grader.Points{Score: 12.5, Pending: 2, Max: 20}), student("Léa", grader.Points{Pending: 20, Max: 20})
	first.ID, second.ID = "Léa_1", "Léa_2"
	lost := grader.StudentResult{ID: "李明", Name: "李明", Status: grader.Unreadable, Message: "archive abîmée"}
	wantText(t, printed(t, report.NewTable([]string{"maze"}, report.Style{Language: lang.French}), first, second, lost), `
Élève       maze  En attente
Léa_1    12,5/20          +2
Léa_2       ?/20         +20
李明   illisible

Rendus corrigés : 2 sur 3. Moyenne : 6,25/20 (+11 en attente).
La moyenne compte 2 élèves, dont 2 avec des points en attente, et en écarte 1 dont le rendu est absent ou illisible.
Les points en attente sont à attribuer par vous et ne sont pas comptés dans les notes.

Remarques
  李明
    archive abîmée
`)
}

const hostile = "\x1b[2J\u009b\r\a\x7f\u202e\u2028"

func hostileStudent() grader.StudentResult {
	at := grader.Place{File: "a.go", Line: 1, Column: 3}
	s := student(hostile, grader.Points{Max: 1}, grader.QuestionResult{
		ID: hostile, Status: grader.Review, Message: hostile, Hint: hostile,
		Errors: []grader.Diagnostic{{Place: at, Message: hostile}},
		Tests: []grader.TestResult{{Name: hostile, Failure: &grader.Failure{
			Call: hostile, Got: hostile, Want: hostile, Reason: hostile, Output: hostile, Place: grader.Place{File: hostile, Line: 1},
		}}},
	})
	s.Notes, s.Exercises[0].Notes, s.Exercises[0].Files = []string{hostile}, []string{hostile}, []string{hostile}
	return s
}

func TestNoControlCharacterGetsThrough(t *testing.T) {
	s := hostileStudent()
	for name, text := range map[string]string{
		"feedback": feedback(t, s, hostile+"\x9b", english),
		"table":    printed(t, report.NewTable([]string{hostile}, english), s),
		"JSON":     printed(t, report.NewDocument(1), s),
	} {
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) || r == unicode.ReplacementChar }) {
			t.Errorf("%s: %q", name, text)
		}
	}
}

func TestDocumentReadsBackAsResults(t *testing.T) {
	want := grader.Results{Format: grader.Format, Seed: 7, Students: []grader.StudentResult{}}
	for range 3 {
		var got grader.Results
		if err := json.Unmarshal([]byte(printed(t, report.NewDocument(7), want.Students...)), &got); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
		want.Students = append(want.Students, hostileStudent())
	}
}
