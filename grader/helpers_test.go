package grader

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader/internal/engine/toolchain"
	"github.com/bareme/bareme/grader/submission"
)

// An edit replaces some text in one of the sample exercise's files.
type edit struct{ file, old, new string }

func sampleFolder(t *testing.T, edits ...edit) fstest.MapFS {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/exercise.txtar")
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{}
	for _, file := range archive.Files {
		folder[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	for _, e := range edits {
		text := string(folder[e.file].Data)
		if !strings.Contains(text, e.old) {
			t.Fatalf("%s has no %q", e.file, e.old)
		}
		folder[e.file].Data = []byte(strings.Replace(text, e.old, e.new, 1))
	}
	return folder
}

func sample(t *testing.T, edits ...edit) *Exercise {
	t.Helper()
	e, err := Load(sampleFolder(t, edits...), "coins")
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func newGrader(t *testing.T, e *Exercise, options Options) *Grader {
	t.Helper()
	g, err := New(t.Context(), []*Exercise{e}, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	g.toolchain = func() (*toolchain.Toolchain, error) { return nil, exec.ErrNotFound } // whatever is installed
	return g
}

// answer makes a submission whose line 2 is the first line of code.
func answer(code string) submission.Submission {
	return submission.Submission{ID: "s", Name: "s", Files: []submission.File{{Name: "s.go", Text: "package main\n" + code + "\n"}}}
}

func grade(t *testing.T, g *Grader, code string) StudentResult {
	t.Helper()
	result, err := g.Grade(t.Context(), answer(code))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func questionOf(t *testing.T, result StudentResult, id string) QuestionResult {
	t.Helper()
	for _, q := range result.Exercises[0].Questions {
		if q.ID == id {
			return q
		}
	}
	t.Fatalf("no question %s", id)
	return QuestionResult{}
}

func asJSON[T any](t *testing.T, v T) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Error(err)
	}
	return string(data)
}

// Pieces of answers to the sample exercise, one line each.
const (
	rightTotal = "func total(p []int) (s int) { for _, c := range p { s += c }; return }\n"
	wrongTotal = "func total(p []int) (s int) { for _, c := range p { s += 2 * c }; return }\n"
	// greedy is right if total is.
	greedy = "func change(n int) (p []int) { for _, c := range coins { for n-total(p) >= c { p = append([]int{c}, p...) } }; return }\n"
)

// written loads an exercise from its suite, and its starter and reference without their package clauses.
func written(t *testing.T, suite, starter, reference string) *Exercise {
	t.Helper()
	e, err := Load(fstest.MapFS{
		"suite.yaml":   {Data: []byte(suite)},
		"starter.go":   {Data: []byte("package main\n" + starter)},
		"reference.go": {Data: []byte("package main\n" + reference)},
		"statement.md": {Data: []byte("# Written")},
	}, "written")
	if err != nil {
		t.Fatal(err)
	}
	return e
}
