package exercises

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader"
)

// TestBuiltInsVerify wants no error, and no warning but the mutants known to be equivalent.
func TestBuiltInsVerify(t *testing.T) {
	var got []string
	for _, exercise := range load(t, Names()...) {
		found, err := grader.Verify(t.Context(), exercise, 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, fault := range found.Errors {
			t.Error(fault)
		}
		for _, warning := range found.Warnings {
			got = append(got, filepath.ToSlash(warning.En))
		}
	}
	if want := equivalentMutants(t); !slices.Equal(got, want) {
		t.Errorf("kill each new survivor with a case, or explain it in testdata/survivors.txt\ngot:\n%s\nlisted:\n%s",
			strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// equivalentMutants reads the list of survivors, in which each paragraph must open with a reason.
func equivalentMutants(t *testing.T) []string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "survivors.txt"))
	if err != nil {
		t.Fatal(err)
	}
	var mutants []string
	explained := false
	for line := range strings.Lines(string(text)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
			explained = line != ""
		case explained:
			mutants = append(mutants, line)
		default:
			t.Errorf("no reason is given for %s", line)
		}
	}
	return mutants
}
