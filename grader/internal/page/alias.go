package page

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// aliases stand for the names of a student's files, when the teacher marks without names.
type aliases struct {
	of    map[string]string
	names []string // the keys, longest first
}

func newAliases(files []submission.File) aliases {
	a := aliases{of: map[string]string{}}
	for i, file := range files {
		alias, base := fmt.Sprintf("%d.go", i+1), path.Base(file.Name) // a Go test's log has only the base
		a.of[file.Name], a.of[base] = alias, cmp.Or(a.of[base], alias)
	}
	a.names = slices.SortedFunc(maps.Keys(a.of), func(x, y string) int { return len(y) - len(x) })
	return a
}

func (a aliases) files(files []submission.File) []submission.File {
	files = slices.Clone(files)
	for i := range files {
		files[i].Name = a.of[files[i].Name]
	}
	return files
}

// question returns a copy of q that names no file, and leaves q as it is.
func (a aliases) question(q result.QuestionResult) result.QuestionResult {
	a.rename(&q.File, &q.Message)
	q.Errors, q.Tests = slices.Clone(q.Errors), slices.Clone(q.Tests)
	for i := range q.Errors {
		e := &q.Errors[i]
		a.rename(&e.File, &e.Message, &e.Explanation)
	}
	for i, test := range q.Tests {
		if test.Failure != nil {
			q.Tests[i].Failure = a.failure(*test.Failure)
		}
	}
	return q
}

func (a aliases) failure(f result.Failure) *result.Failure {
	a.rename(&f.File, &f.Reason, &f.Explanation, &f.Got, &f.Output)
	if f.Timeline == nil {
		return &f
	}
	t := *f.Timeline
	t.Goroutines, t.Events, f.Timeline = slices.Clone(t.Goroutines), slices.Clone(t.Events), &t
	for i := range t.Goroutines {
		a.rename(&t.Goroutines[i].Origin)
	}
	for i := range t.Events {
		a.rename(&t.Events[i].File, &t.Events[i].Text)
	}
	return &f
}

// rename replaces the names in some texts, except where they are part of a longer word.
func (a aliases) rename(texts ...*string) {
	for _, text := range texts {
		var out strings.Builder
		for rest, inWord := *text, false; rest != ""; {
			r, size := utf8.DecodeRuneInString(rest)
			piece := rest[:size]
			if name := a.startOf(rest); name != "" && !inWord {
				piece, size = a.of[name], len(name)
			}
			out.WriteString(piece)
			rest, inWord = rest[size:], isWordy(r)
		}
		*text = out.String()
	}
}

// startOf returns the name with which a text starts, if any.
func (a aliases) startOf(text string) string {
	for _, name := range a.names {
		if after, found := strings.CutPrefix(text, name); found {
			if next, _ := utf8.DecodeRuneInString(after); !isWordy(next) {
				return name
			}
		}
	}
	return ""
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
