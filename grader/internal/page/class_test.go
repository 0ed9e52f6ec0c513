package page

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

const (
	questions = 25       // of the sample class; the last is answered in prose
	secret    = "SECRET" // in every field of its hidden case
	markup    = `"'></title></code><img src=x.png onerror=alert(1)><script>alert(1)</script>{{.}}`
	code      = "package main\n\nfunc q0(n int) int {\n\tt := []int{1}\n\tt[n]++ // visible\n\treturn 1 / n // hidden\n}\n\nfunc q1() { m := \"\" }\n"
)

// The students of the sample class.
const (
	alice = iota // has everything right
	bruno        // has mistakes of each kind, and marks of the teacher's
	chloe        // awaits the teacher
	david        // is absent
	emma         // writes markup wherever she can
)

func at(line int) result.Place { return result.Place{File: "main.go", Line: line, Column: 2} }

func points(score, pending float64) result.Points {
	return result.Points{Score: score, Pending: pending, Max: 2}
}

func emptyClass(language lang.Code, questions int) *book.Class {
	class := &book.Class{Language: language, Seed: 7, Scale: book.Scale{OutOf: 20, Step: 0.25}, Exercises: []book.Exercise{{Name: "sums"}}}
	for i := range questions {
		q := book.Question{ID: fmt.Sprintf("q%d", i), Max: 2, Manual: i == questions-1}
		class.Exercises[0].Questions = append(class.Exercises[0].Questions, q)
	}
	return class
}

func sampleClass(language lang.Code) *book.Class {
	class := emptyClass(language, questions)
	enrol(class, "Alice Modèle", func(*book.Student, []result.QuestionResult) {})
	enrol(class, "Bruno Exemple", makeMistakes)
	enrol(class, "Chloé Fictive", func(_ *book.Student, q []result.QuestionResult) {
		q[0].Status, q[0].Points = result.Review, points(0, 2)
		q[questions-1].Status, q[questions-1].Points, q[questions-1].Answer = result.Manual, points(0, 2), "By induction."
	})
	enrol(class, "David Imaginaire", func(s *book.Student, q []result.QuestionResult) {
		s.Status, s.Message, s.Files = result.Absent, "No code was handed in.", nil
		for i := range q {
			q[i].Status, q[i].Points = result.Missing, points(0, 0)
		}
	})
	enrol(class, "Emma", writeMarkup)
	class.Alerts = []book.Alert{{Text: lang.T("Absent:", "Non rendu :"), Students: []int{david}}, {Text: lang.Same(markup), Students: []int{emma}}}
	return class
}

// enrol adds a student who has everything right until edit says otherwise.
func enrol(class *book.Class, name string, edit func(*book.Student, []result.QuestionResult)) {
	s := book.Student{Page: "students/" + name + " #1 %41 é.html", Files: []submission.File{{Name: "main.go", Text: code}}}
	s.ID, s.Name, s.Status, s.Exercises = fmt.Sprint("id", len(class.Students)), name, result.Graded, []result.ExerciseResult{{Exercise: "sums"}}
	e := &s.Exercises[0]
	for _, q := range class.Exercises[0].Questions {
		e.Questions = append(e.Questions, result.QuestionResult{ID: q.ID, Status: result.Pass, Points: points(2, 0)})
	}
	edit(&s, e.Questions)
	for _, q := range e.Questions {
		e.Points = result.Points{Score: e.Score + q.Score, Pending: e.Pending + q.Pending, Max: e.Max + q.Max}
	}
	s.Points = e.Points
	s.Score += s.Adjustment
	if s.Status == result.Graded && s.Pending == 0 {
		s.Mark = new(class.Scale.Mark(s.Points))
	}
	class.Students = append(class.Students, s)
}

func makeMistakes(s *book.Student, q []result.QuestionResult) {
	s.Adjustment, s.Comment = -2, "Two days late."
	q[0].Status, q[0].Points, q[0].Place, q[0].Hint = result.Fail, points(0.5, 0), at(3), "Mind the bounds."
	q[0].Tests = []result.TestResult{
		{Name: "small", Points: result.Points{Score: 0.5, Max: 0.5}},
		{Name: "large", Points: result.Points{Max: 0.5}, Failure: &result.Failure{Call: "q0(9)", Want: "42", Reason: "Index out of range.", Output: "debugging", Place: at(5)}},
		{Name: "zero", Points: result.Points{Max: 1}, Hidden: true, Failure: &result.Failure{Call: secret, Got: secret, Want: secret, Reason: secret, Output: secret, Place: at(6)}},
	}
	q[1].Status, q[1].Points, q[1].Errors = result.CompileError, points(0, 0), []result.Diagnostic{{Place: at(9), Message: "declared and not used: m"}}
	q[2].Status, q[2].Message = result.Carried, "Right with the model answer's q0."
	q[3].Status, q[3].Points, q[3].Automatic, q[3].Comment = result.Fail, points(1.5, 0), new(points(0, 0)), "Nearly there."
	prose := &q[len(q)-1]
	prose.Status, prose.Points, prose.Automatic, prose.Message, prose.Answer = result.Manual, points(1, 0), new(points(0, 2)), "The teacher will mark this answer.", "It halves."
}

func writeMarkup(s *book.Student, q []result.QuestionResult) {
	text := markup + "\x1b[2J\u202e\xff" + strings.Repeat("W", 300)
	place := result.Place{File: text, Line: 1}
	s.Name, s.Comment, s.Notes, s.Files = text, text, []string{text}, []submission.File{{Name: text, Text: text}}
	q[0].Status, q[0].Points, q[0].Message, q[0].Comment, q[0].Place = result.Fail, points(0, 0), text+".", text, place
	q[0].Errors = []result.Diagnostic{{Place: place, Message: text}}
	q[0].Tests = []result.TestResult{{Name: text, Points: points(0, 0), Failure: &result.Failure{Call: text, Got: text, Want: text, Reason: text, Output: text, Place: place}}}
	q[questions-1].Answer = text
}

// save writes a page in a folder, and returns its path.
func save(t *testing.T, dir, name, page string) string {
	t.Helper()
	file := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(page), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func indexOf(t *testing.T, class *book.Class) string {
	t.Helper()
	var page strings.Builder
	if err := Index(&page, class); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func pageOf(t *testing.T, class *book.Class, student int) string {
	t.Helper()
	var page strings.Builder
	if err := Student(&page, class, &class.Students[student]); err != nil {
		t.Fatal(err)
	}
	return page.String()
}
