package page

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

var appLinks = Links{
	Student:  func(s int) string { return fmt.Sprintf("/student/%d", s) },
	Answer:   func(s, e, q int) string { return fmt.Sprintf("/answer/%d/%d/%d", s, e, q) },
	Question: func(e, q int) string { return fmt.Sprintf("/question/%d/%d", e, q) },
}

// expect checks that a text has each part, or lacks it if it starts with "!".
func expect[Text ~string](t *testing.T, text Text, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if part, unwanted := strings.CutPrefix(part, "!"); strings.Contains(string(text), part) == unwanted {
			t.Errorf("has %q: %t, in: %.6000s", part, unwanted, text)
		}
	}
}

func TestOverviewLeadsWhereItIsTold(t *testing.T) {
	class := sampleClass(lang.English)
	class.Alerts = append(class.Alerts, book.Alert{Text: lang.Same("Review it"), Students: []int{chloe}, Question: "sums/q3"})
	html, err := Overview(class, appLinks)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, html, `<a href="/question/0/3">Review it</a>`, `<a href="/answer/2/0/3">Chloé Fictive</a>`, `<a href="/student/3">David`,
		`href="/answer/1/0/24"`, `!href="#`, "!<img", "!\x1b", "!<h1", `!id="detail"`, `!id="prose"`)
}

func TestWorkHasHiddenCasesAndCode(t *testing.T) {
	html, err := Work(sampleClass(lang.English), bruno, appLinks)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, html, secret, `href="/answer/1/0/24">Change the mark`, `href="#f0-l6"`, `class="line faulty" id="f0-l6"`)
}

func TestAnswerPointsAtItsCode(t *testing.T) {
	student := &sampleClass(lang.English).Students[bruno]
	student.Files = append(student.Files, submission.File{Name: "other.go", Text: "package other"})
	student.Exercises[0].Files = []string{"main.go"}
	for question, line := range []string{`class="line declared" id="f0-l3"`, `class="line faulty declared" id="f0-l9"`} {
		verdict, code, err := Answer(student, 0, question, lang.English, false)
		if err != nil {
			t.Fatal(err)
		}
		expect(t, verdict, `href="#f0-l`, "main.go", "!Change the mark")
		expect(t, code, line, "!other.go")
	}
}

func TestAnonymousAnswerNamesNoFile(t *testing.T) {
	place := result.Place{File: "Bruno/Exemple.go", Line: 5}
	student := &sampleClass(lang.English).Students[bruno]
	student.Files = []submission.File{{Name: "a.go"}, {Name: place.File, Text: code}}
	q := &student.Exercises[0].Questions[0]
	q.Place, q.Message = place, "See Bruno/Exemple.go:5 and a.go, not data.go."
	q.Errors = []result.Diagnostic{{Place: place, Message: "other declaration at Bruno/Exemple.go:3"}}
	q.Tests[1].Failure = &result.Failure{Place: place, Reason: "Exemple.go:5: failed", Timeline: &result.Timeline{
		Goroutines: []result.Goroutine{{Number: 1, Origin: "started at Bruno/Exemple.go:4"}},
		Events:     []result.Event{{Goroutine: 1, Place: place, Text: "writes"}},
	}}
	q.Tests = q.Tests[:2]
	verdict, code, err := Answer(student, 0, 0, lang.English, true)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, verdict+code, "See 2.go:5 and 1.go, not data.go.", `href="#f1-l5"`, "!Bruno", "!Exemple")
	if verdict, _, _ = Answer(student, 0, 0, lang.English, false); strings.Contains(string(verdict), "2.go") {
		t.Error("hiding the names changed the student's result")
	}
}
