package plan

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// CompareOutput returns nil if two outputs look the same, which they do when only
// blanks at the end of a line, or blank lines at the end, set them apart.
// Otherwise it puts the first difference in words.
func CompareOutput(got, want string) error {
	gotLines, wantLines := VisibleLines(got), VisibleLines(want)
	if slices.Equal(gotLines, wantLines) {
		return nil
	}
	i := 0
	for i < len(gotLines) && i < len(wantLines) && gotLines[i] == wantLines[i] {
		i++
	}
	quote := func(lines []string) string { return strconv.Quote(wording.Clip(lines[i], wording.MaxBrief)) }
	switch {
	case len(gotLines) == 0:
		return lang.T("nothing is printed, where the first line should be %s", "rien n'est affiché, alors que la première ligne devrait être %s", quote(wantLines))
	case i == len(gotLines):
		return lang.T("line %d, %s, is missing", "il manque la ligne %d, %s", i+1, quote(wantLines))
	case i == len(wantLines):
		return lang.T("line %d, %s, is one too many", "la ligne %d, %s, est de trop", i+1, quote(gotLines))
	default:
		return lang.T("line %d is %s instead of %s", "la ligne %d est %s au lieu de %s", i+1, quote(gotLines), quote(wantLines))
	}
}

// VisibleLines splits an output, without the blanks that end its lines or itself.
func VisibleLines(output string) []string {
	var lines []string
	for line := range strings.Lines(strings.TrimRightFunc(output, unicode.IsSpace)) {
		lines = append(lines, strings.TrimRightFunc(line, unicode.IsSpace))
	}
	return lines
}
