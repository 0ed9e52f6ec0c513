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

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/source"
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
	if e.traces != "" {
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
	checkCases(t, whole.plans[0], packed.plans[0])
	for _, sub := range subs {
		checkVerdicts(t, whole, packed, sub)
	}
}

// checkCode looks for the teacher's secrets in the text of a pack.
func checkCode(t *testing.T, e *Exercise, files map[string]string, helpers []string) {
	t.Helper()
	secret, visible := append(e.graded(), helpers...), []string{""}
	var snippets []string
	for _, q := range e.suite.Questions {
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
	for _, text := range []string{e.reference, e.driver} {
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
	public := []string{packFile, checkersFile, driverFile, starterFile, statementFile, "statement.en.md"}
	for name := range maps.Keys(files) {
		if !slices.Contains(public, name) {
			t.Errorf("the pack has a file %s", name)
		}
	}
	code := files[checkersFile] + files[driverFile]
	for _, name := range append(source.Declared(files[checkersFile]), source.Declared(files[driverFile])...) {
		if source.HasName(secret, name) {
			t.Errorf("the pack declares %s", name)
		}
	}
	squeeze := strings.NewReplacer(" ", "", "\t", "", "\n", "", `\t`, "", `\n`, "").Replace
	for _, snippet := range snippets {
		if strings.Contains(squeeze(code+files[packFile]), squeeze(snippet)) {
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
func checkCases(t *testing.T, whole, packed *plan) {
	t.Helper()
	for i, q := range whole.questions {
		for j, test := range q.tests {
			stored := packed.pack.Questions[i].Tests[j]
			if test.Hidden && asJSON(t, stored) != asJSON(t, packedTest{Name: test.Name, Points: test.Points, Hidden: true}) {
				t.Errorf("the hidden test %s of %s is stored as %s", test.Name, q.ID, asJSON(t, stored))
			}
			if !test.Hidden && !slices.EqualFunc(test.cases, stored.Run.Cases, func(a testCase, b packedCase) bool {
				return a.seed == b.Seed && a.steps == b.Steps && slices.EqualFunc(a.args, b.Args, value.Equal)
			}) {
				t.Errorf("the test %s of %s has other cases", test.Name, q.ID)
			}
		}
		for _, m := range packed.pack.Questions[i].Mistakes {
			if len(m.Trace) != len(packed.questions[i].tests) {
				t.Errorf("the mistake %s is traced on other tests than the visible ones", m.Name)
			}
		}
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
