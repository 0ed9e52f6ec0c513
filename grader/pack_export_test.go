package grader

import (
	"go/ast"
	"go/scanner"
	"go/token"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/submission"
)

func folderOf(files map[string]string) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

// CheckPack packs an exercise, with no warning. It makes sure that the pack gives
// nothing away, and judges the submissions as the exercise does. helpers names
// the functions of the reference that serve only the solution or a hidden test.
func CheckPack(t *testing.T, e *Exercise, helpers []string, subs ...submission.Submission) {
	t.Helper()
	seed := uint64(7)
	if e.loaded.Traces != "" {
		seed = 1 // that of the stored traces, which spares running every mistake twice
	}
	files, warnings, err := e.Pack(t.Context(), seed)
	if err != nil || len(warnings) > 0 {
		t.Fatal(warnings, err)
	}
	loaded, err := Load(folderOf(files), "handout")
	if err != nil {
		t.Fatal(err)
	}
	whole, packed := newGrader(t, e, Options{Seed: seed}), newGrader(t, loaded, Options{Seed: seed + 1})
	checkCode(t, e, files, helpers)
	checkCases(t, whole.plans[0], packed.plans[0], files["pack.json"])
	for _, sub := range subs {
		checkVerdicts(t, whole, packed, sub)
	}
}

// checkCode looks for the teacher's secrets in the text of a pack.
func checkCode(t *testing.T, e *Exercise, files map[string]string, helpers []string) {
	t.Helper()
	secret, visible := append(e.loaded.Graded(), helpers...), []string{""}
	var snippets []string
	for _, q := range e.loaded.Suite.Questions {
		for _, m := range q.Mistakes {
			snippets = append(snippets, m.Code)
		}
		for _, test := range q.Tests {
			if secret = append(secret, test.Generate.Text, test.Via.Text, test.Check.Text); !test.Hidden {
				visible = append(visible, test.Via.Text, test.Check.Text)
			}
		}
	}
	secret = slices.DeleteFunc(secret, func(name string) bool { return slices.Contains(visible, name) })
	for _, text := range []string{e.loaded.Reference, e.loaded.Driver} {
		file, err := outline.Parse("", text)
		if err != nil {
			continue // there is no driver
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && source.HasName(secret, outline.FuncName(f)) {
				snippets = append(snippets, file.TextOf(f.Body))
			}
		}
	}
	public := []string{"pack.json", "checkers.go", exercise.DriverFile, exercise.StarterFile, exercise.StatementFile, "statement.en.md"}
	for name := range maps.Keys(files) {
		if !slices.Contains(public, name) {
			t.Errorf("the pack has a file %s", name)
		}
	}
	code := files["checkers.go"] + files[exercise.DriverFile]
	for _, name := range append(source.Declared(files["checkers.go"]), source.Declared(files[exercise.DriverFile])...) {
		if source.HasName(secret, name) {
			t.Errorf("the pack declares %s", name)
		}
	}
	squeeze := strings.NewReplacer(" ", "", "\t", "", "\n", "", `\t`, "", `\n`, "").Replace
	for _, snippet := range snippets {
		if strings.Contains(squeeze(code+files["pack.json"]), squeeze(snippet)) {
			t.Errorf("the pack holds %s", snippet)
		}
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, scanner.ScanComments)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		if kind == token.COMMENT {
			t.Errorf("the pack holds the comment %s", text)
		}
	}
}

// checkCases wants a pack to store the visible tests' cases, and no other.
func checkCases(t *testing.T, whole, packed *plan.Plan, stored string) {
	t.Helper()
	runs := 0
	for i, q := range whole.Questions {
		visible := slices.DeleteFunc(slices.Clone(q.Tests), func(test plan.Test) bool { return test.Hidden })
		sameCase := func(a, b plan.Case) bool {
			return a.Seed == b.Seed && a.Steps == b.Steps && slices.EqualFunc(a.Args, b.Args, value.Equal)
		}
		if !slices.EqualFunc(visible, packed.Questions[i].Tests, func(a, b plan.Test) bool { return slices.EqualFunc(a.Cases, b.Cases, sameCase) }) {
			t.Errorf("%s has other cases than those of its visible tests", q.ID)
		}
		runs += len(visible)
		for _, trace := range packed.Catalogue.Traces[q.ID] {
			if len(trace) != len(visible) {
				t.Errorf("a mistake of %s is traced on other tests than the visible ones", q.ID)
			}
		}
	}
	if n := strings.Count(stored, `"cases":`); n != runs || strings.Contains(stored, `"hidden":true,`) {
		t.Errorf("the pack has cases for %d tests, want %d and nothing of a hidden one", n, runs)
	}
}

func checkVerdicts(t *testing.T, whole, packed *Grader, sub submission.Submission) {
	t.Helper()
	var results [2]ExerciseResult
	for i, g := range []*Grader{whole, packed} {
		result, err := g.Grade(t.Context(), sub)
		if err != nil {
			t.Fatal(err)
		}
		results[i] = result.Exercises[0]
	}
	if results[0].Packed || !results[1].Packed || results[0].Max != results[1].Max || results[0].Exercise != results[1].Exercise {
		t.Errorf("%s: got %s", sub.ID, asJSON(t, results[1]))
	}
	for i, want := range results[0].Questions {
		got := results[1].Questions[i]
		if got.Mistake != nil && want.Mistake != nil && *got.Mistake != *want.Mistake {
			t.Errorf("%s, %s: the mistake is %v, want %v", sub.ID, want.ID, got.Mistake, want.Mistake)
		}
		for j, test := range want.Tests {
			if test.Hidden {
				test = TestResult{Name: test.Name, Points: Points{Pending: test.Max, Max: test.Max}, Hidden: true, Withheld: true}
				if want.Unwritten || want.Status == Missing {
					test.Pending = 0
				}
			}
			told := len(want.Replaced) > 0 && !test.Hidden &&
				slices.ContainsFunc(results[1].Notes, func(note string) bool { return strings.HasPrefix(note, want.ID+" may fail only because") })
			if !told && asJSON(t, got.Tests[j]) != asJSON(t, test) {
				t.Errorf("%s, %s:\n got %s\nwant %s", sub.ID, want.ID, asJSON(t, got.Tests[j]), asJSON(t, test))
			}
		}
	}
}
