package grader

import (
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader/internal/exercise"
)

// editedExercise loads testdata/teacher.txtar, with each file put through edit.
func editedExercise(t *testing.T, edit func(string) string) (e *Exercise, reference string, err error) {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/teacher.txtar")
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{}
	for _, file := range archive.Files {
		folder[file.Name] = &fstest.MapFile{Data: []byte(edit(string(file.Data)))}
		if file.Name == exercise.ReferenceFile {
			reference = strings.TrimPrefix(string(file.Data), "package divers\n")
		}
	}
	e, err = Load(folder, "")
	return e, reference, err
}

func TestTeachersMistakesAreReportedAtTheirLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ old, new, at, says string }{
		{"    check: juste", "\tcheck: juste", "suite.yaml:3:", "not tabs"},
		{"    check: juste", "   check: juste", "suite.yaml:3:", "line this up"},
		{"check: juste", "check:juste", "suite.yaml:3:", "a colon and a space"},
		{"check: juste", "hint: Attention : les accents", "suite.yaml:3:", "put in quotes"},
		{"want: 2}", "want:2}", "suite.yaml:6:", "a space is missing"},
		{"want: 2}", "want: 2", "suite.yaml:6:", "closing bracket"},
		{"func: File.defiler", "func: defiler", "suite.yaml:14:", "did you mean File.defiler?"},
		{"[max, for]", "[containers/heap]", "suite.yaml:11:", "did you mean heap?"},
		{"strings.Count", "strings.Cuont", "reference.go:9:", "did you mean strings.Count?"},
		{"n != compte", "n != comtpe", "reference.go:12:", "did you mean compte?"},
		{`"errors"`, "", "reference.go:13:", "is its import missing?"},
		{"f.enfiler(v)", "f.enfilre(v)", "driver.go:6:", "did you mean enfiler?"},
		{"var f File", "var f File(", "driver.go:4:", "syntax error"},
		{"var f File", "var f File; _ = x[5]", "driver.go:4:", "index out of range"},
		{"func (f *File) enfiler(x int) { f.e = append(f.e, x) } // fournie", "", "driver.go:6:", "enfiler is only in reference.go"},
		{"var f File", "var f File; _ = juste", "driver.go:4:", "juste is only in reference.go"},
	} {
		e, _, err := editedExercise(t, func(text string) string { return strings.Replace(text, c.old, c.new, 1) })
		if err == nil {
			var g *Grader
			if g, err = New(t.Context(), []*Exercise{e}, Options{}); err == nil {
				g.Close()
			}
		}
		if err == nil || !strings.HasPrefix(err.Error(), c.at) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("with %q: %v, want %s %s", c.new, err, c.at, c.says)
		}
	}
}

func TestFilesSavedOnWindowsAreTheSameExercise(t *testing.T) {
	t.Parallel()
	want, _, err := editedExercise(t, strings.Clone)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []encoding.Encoding{unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		got, _, err := editedExercise(t, func(text string) string {
			text, _ = saved.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			return text
		})
		if err != nil || got.loaded.Hash != want.loaded.Hash || got.loaded.Statement != want.loaded.Statement {
			t.Errorf("%v: another exercise, or %v", saved, err)
		}
	}
}

func TestForbiddenBuiltInsAndLoops(t *testing.T) {
	t.Parallel()
	e, reference, err := editedExercise(t, strings.Clone)
	if err != nil {
		t.Fatal(err)
	}
	g := newGrader(t, e, Options{})
	if result := grade(t, g, reference); result.Score != result.Max {
		t.Errorf("the reference gets %v of %v", result.Score, result.Max)
	}
	for code, says := range map[string]string{
		"m = max(m, x[0])":                      "may not use max",
		"for range x {}":                        "may not use a loop",
		"encore: if len(x) < 0 { goto encore }": "may not use a loop",
		"max := func(T) {}; max(m)":             "",
		"m = min(m, m)":                         "",
	} {
		q := questionOf(t, grade(t, g, strings.Replace(reference, "return m\n", code+"\nreturn m\n", 1)), "maximum")
		if (q.Status == Pass) != (says == "") || !strings.Contains(q.Message, says) {
			t.Errorf("with %s: %s, %q", code, q.Status, q.Message)
		}
	}
}
