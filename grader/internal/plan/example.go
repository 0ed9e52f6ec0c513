package plan

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/lang"
)

// CompareExample returns nil if go test would accept what an example printed, and otherwise puts the first difference in words.
func CompareExample(printed string, example exercise.Example) error {
	got, want := exampleLines(printed), exampleLines(example.Output)
	if !example.Unordered || len(got) == 0 {
		return compareLines(got, want)
	}
	for _, line := range want {
		i := slices.Index(got, line)
		if i < 0 {
			return lang.T("the line %s is missing; the order does not matter", "il manque la ligne %s ; l'ordre est sans importance", quote(line))
		}
		got = slices.Delete(got, i, i+1)
	}
	if len(got) > 0 {
		return lang.T("the line %s is one too many", "la ligne %s est de trop", quote(got[0]))
	}
	return nil
}

// exampleLines drops the blanks around an output, but unlike VisibleLines none inside it.
func exampleLines(output string) []string {
	if output = strings.TrimSpace(output); output == "" {
		return nil
	}
	return strings.Split(output, "\n")
}
