package grader

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/lang"
)

// exerciseToVerify is sound, and kills every mutant. Each edit keeps the numbers of the lines.
func exerciseToVerify(t *testing.T, edits ...edit) *Exercise {
	t.Helper()
	files := map[string]string{
		exercise.StatementFile: "Add up.",
		exercise.StarterFile: `package main
func sum(n int) int { panic("to do") }
func main() {}
`,
		exercise.ReferenceFile: `package main
import "errors"
func sum(n int) (s int) {
	for i := range n {
		s += i
	}
	return s
}
func refuse(n, s int) error { return errors.New("no") }
func fragile(n, s int) error { return make([]error, 1)[s-sum(n)] }
`,
		exercise.SuiteFile: `questions:
  - func: sum
    steps: 1000
    tests:
      - name: small
        cases:
          - {args: [3], want: 3}
          - {args: [5], want: 10}
      - name: other
        cases: [{args: [4]}, {args: [1]}]
    mistakes:
      - name: square
        hint: Add.
        code: |
          func sum(n int) int {
            return n * n
          }
`,
	}
	for _, e := range edits {
		if !strings.Contains(files[e.file], e.old) {
			t.Fatalf("%s has no %q", e.file, e.old)
		}
		files[e.file] = strings.Replace(files[e.file], e.old, e.new, 1)
	}
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	e, err := Load(folder, "x")
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestVerify(t *testing.T) {
	setting := func(yaml string) edit { return edit{exercise.SuiteFile, "steps: 1000", yaml} }
	stub := func(body string) edit { return edit{exercise.StarterFile, `panic("to do")`, body} }
	for name, c := range map[string]struct {
		edits            []edit
		errors, warnings []string // how each starts
	}{
		"sound": {},
		"every want that disagrees": {
			edits:  []edit{{exercise.SuiteFile, "want: 3", "want: 4"}, {exercise.SuiteFile, "want: 10", "want: 11"}},
			errors: []string{"suite.yaml:7: want is 4", "suite.yaml:8: want is 11"},
		},
		"a checker that refuses the oracle": {
			edits:  []edit{{exercise.SuiteFile, "[{args: [4]}, {args: [1]}]", "[{args: [4]}]"}, {exercise.SuiteFile, "name: other", "check: refuse"}},
			errors: []string{"suite.yaml:10: the checker refuse refuses the reference's answer"},
		},
		"a checker that panics on wrong answers": {
			edits:    []edit{{exercise.SuiteFile, "name: small", "check: fragile"}, {exercise.SuiteFile, "[4]}, {args: [1]}", "[6]}, {args: [7]}"}},
			warnings: []string{"suite.yaml:7: this case cannot judge a mutant of sum"},
		},
		"a reference that panics": {
			edits:  []edit{{exercise.ReferenceFile, "s += i", "s += i / (i - i)"}},
			errors: []string{"reference.go:5: fault in the exercise"},
		},
		"every compile error of the reference": {
			edits:  []edit{{exercise.ReferenceFile, "s += i", "s += i + j"}, {exercise.ReferenceFile, "return s", "return z"}},
			errors: []string{"reference.go:5: fault in the exercise", "reference.go:7: fault in the exercise"},
		},
		"a reference that breaks a rule": {
			edits:  []edit{setting("rules: {recursive: true}")},
			errors: []string{"suite.yaml:2: the reference, graded as a submission, loses points on sum. sum must be recursive"},
		},
		"a tight budget": {
			edits:  []edit{{exercise.SuiteFile, "want: 10}", "want: 10, steps: 100}"}},
			errors: []string{"suite.yaml:8: the reference takes 7 steps on sum(5), more than a twentieth of the budget of 100; it needs steps: 140 or more"},
		},
		"a budget of exactly twenty times": {edits: []edit{{exercise.SuiteFile, "want: 10}", "want: 10, steps: 140}"}}},
		"a budget that the reference passes": {
			edits:  []edit{{exercise.SuiteFile, "{args: [1]}", "{args: [5000]}"}},
			errors: []string{"suite.yaml:10: the reference takes 5002 steps on sum(5000)"},
		},
		"a starter that does not compile": {
			edits:  []edit{{exercise.StarterFile, "main() {}", "main() { x := 1 }"}},
			errors: []string{"starter.go:3: the starter does not compile"},
		},
		"a starter without the function": {
			edits:    []edit{{exercise.StarterFile, "func sum", "func other"}},
			warnings: []string{"suite.yaml:2: the starter does not declare sum"},
		},
		"a starter with one more parameter": {
			edits:  []edit{{exercise.StarterFile, "(n int)", "(n, m int)"}},
			errors: []string{"starter.go:2: the starter declares sum(int, int) int, but the reference sum(int) int"},
		},
		"a starter whose result cannot hold the answer": {
			edits:  []edit{{exercise.StarterFile, ") int", ") string"}},
			errors: []string{"starter.go:2: the starter declares sum(int) string, but"},
		},
		"a starter with other types of the same shape": {
			edits:    []edit{{exercise.StarterFile, ") int", ") int64"}},
			warnings: []string{"starter.go:2: the starter declares sum(int) int64, and"},
		},
		"a starter that holds the answer": {
			edits:  []edit{stub("return n * (n - 1) / 2")},
			errors: []string{"starter.go:2: the starter already answers sum"},
		},
		"a stub and a constant that pass a test": {
			edits:    []edit{stub("return 0"), {exercise.SuiteFile, "{args: [4]}", "{args: [0]}"}},
			warnings: []string{"suite.yaml:9: the starter's sum passes the test “other”", "suite.yaml:2: a constant scores 1 out of 2 on sum, by always answering 0"},
		},
		"a constant that wins": {
			edits:    []edit{{exercise.SuiteFile, "[5], want: 10", "[3]"}, {exercise.SuiteFile, "[4]}, {args: [1]", "[3]"}},
			warnings: []string{"suite.yaml:2: a constant wins sum: always answering 3"},
		},
		"a mistake that is right": {
			edits:  []edit{{exercise.SuiteFile, "n * n", "n * (n - 1) / 2"}},
			errors: []string{"suite.yaml:12: the mistake “square” is not caught"},
		},
		"a mistake that does not compile": {
			edits:  []edit{{exercise.SuiteFile, "n * n", "n * m"}},
			errors: []string{"suite.yaml:16: the mistake “square” does not compile"},
		},
		"a mistake in another function": {
			edits:  []edit{{exercise.SuiteFile, "func sum", "func other"}},
			errors: []string{"suite.yaml:15: the code of this mistake must declare sum"},
		},
		"a line that no case needs": {
			edits:    []edit{{exercise.ReferenceFile, "return s", "s = max(s, n-n); return s"}},
			warnings: []string{"reference.go:7: a mutant of sum survives: `s = max(s, n-n)` is dropped"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found, err := Verify(t.Context(), exerciseToVerify(t, c.edits...), 1)
			if err != nil {
				t.Fatal(err)
			}
			starts := func(got lang.Text, want string) bool {
				return strings.HasPrefix(got.En, filepath.Join("x", want)) && got.Fr != got.En
			}
			if !slices.EqualFunc(found.Errors, c.errors, starts) || !slices.EqualFunc(found.Warnings, c.warnings, starts) {
				t.Errorf("got errors %q\nand warnings %q,\nwant %q\nand %q", found.Errors, found.Warnings, c.errors, c.warnings)
			}
			if len(c.errors)+len(c.warnings) == 0 && (found.Mutants == 0 || found.Killed != found.Mutants) {
				t.Errorf("%d mutants killed of %d", found.Killed, found.Mutants)
			}
		})
	}
}

func TestVerifyStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Verify(ctx, exerciseToVerify(t), 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
