package exercises

// In untidy.txtar and runaway.txtar each folder is one answer to labyrinthe. A
// line "@ NAMES" stands for those functions of answer.txtar, or for the starter.
// The folder's "want" file has these lines, and what it leaves out must pass:
//
//	QUESTION STATUS[|STATUS] [TEXT]   a verdict, and a part of its message; * is every question
//	note TEXT                         a part of a note

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader"
)

var mazeFunctions = []string{"est_valide", "depart", "nb_cases_vides", "voisines", "solution"}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var insertion = regexp.MustCompile(`(?m)^@ .*\n`)

// expand replaces the "@" lines of a text.
func expand(text string) string {
	pieces := map[string][]byte{"starter": must(os.ReadFile("_builtin/labyrinthe/starter.go"))}
	for _, f := range must(txtar.ParseFile("testdata/answer.txtar")).Files {
		pieces[f.Name] = f.Data
	}
	return insertion.ReplaceAllStringFunc(text, func(line string) string {
		var code []byte
		for _, name := range strings.Fields(line)[1:] {
			code = append(code, pieces[name]...)
		}
		return string(code)
	})
}

// wantMarks writes one student's files, grades them, and checks the lines of a "want" file.
func wantMarks(t *testing.T, g *grader.Grader, files map[string]string, want string) {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	result := grade(t, g, read(t, folder))
	if result.Status != grader.Graded {
		t.Errorf("status %s: %s", result.Status, result.Message)
	}
	notes := strings.Join(slices.Concat(result.Notes, result.Exercises[0].Notes), "\n")
	verdicts := map[string]string{"*": "pass"}
	for line := range strings.Lines(want) {
		subject, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		if verdicts[subject] = rest; subject == "note" && !strings.Contains(notes, rest) {
			t.Errorf("no note says %q in:\n%s", rest, notes)
		}
	}
	for _, id := range mazeFunctions {
		verdict := cmp.Or(verdicts[id], verdicts["*"])
		statuses, text, _ := strings.Cut(verdict, " ")
		got := questions(result)["labyrinthe/"+id]
		if !slices.Contains(strings.Split(statuses, "|"), string(got.Status)) || !strings.Contains(account(got), text) {
			t.Errorf("%s: got %s %s\nwant %s", id, got.Status, account(got), verdict)
		}
	}
}

// account returns a question's message, and the lines at which its tests stopped.
func account(q grader.QuestionResult) string {
	text := q.Message
	for _, test := range q.Tests {
		if test.Failure != nil {
			text += fmt.Sprintf(" (line %d)", test.Failure.Line)
		}
	}
	return text
}

func gradeArchive(t *testing.T, name string) {
	g := newGrader(t, load(t, "labyrinthe"))
	students := map[string]map[string]string{}
	for _, f := range must(txtar.ParseFile(filepath.Join("testdata", name))).Files {
		student, path, _ := strings.Cut(f.Name, "/")
		if students[student] == nil {
			students[student] = map[string]string{}
		}
		students[student][path] = expand(string(f.Data))
	}
	for student, files := range students {
		want := files["want"]
		delete(files, "want")
		t.Run(student, func(t *testing.T) { wantMarks(t, g, files, want) })
	}
}

func TestUntidyFiles(t *testing.T) {
	t.Parallel()
	gradeArchive(t, "untidy.txtar")
}

func TestRunawayCode(t *testing.T) {
	t.Parallel()
	gradeArchive(t, "runaway.txtar")
}

func zipped(name, text string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	must(must(archive.Create(name)).Write([]byte(text)))
	must(0, archive.Close())
	return data.String()
}

func TestEncodingsKeepMarksAndLines(t *testing.T) {
	t.Parallel()
	g := newGrader(t, load(t, "labyrinthe"))
	text := expand("package main\n\n// Déjà l’été\nfunc nb_cases_vides(lab [][]int) int {\n\treturn oubli\n}\n@ est_valide depart voisines solution\n")
	in := func(e encoding.Encoding, text string) string { return must(e.NewEncoder().String(text)) }
	for name, c := range map[string]struct{ data, note string }{
		"BOM, CR LF":        {"\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), "BOM"},
		"UTF-16LE":          {in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), text), "UTF-16"},
		"bare UTF-16BE, CR": {in(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), strings.ReplaceAll(text, "\n", "\r")), "UTF-16"},
		"Windows-1252":      {in(charmap.Windows1252, strings.ReplaceAll(text, " ", "\u00a0")), "no-break"},
		"zip in a zip":      {zipped("b.zip", zipped("../a.go", text)), "archive"},
	} {
		t.Run(name, func(t *testing.T) {
			wantMarks(t, g, map[string]string{"rendu": c.data}, "nb_cases_vides compile_error line 5: undefined: oubli\nnote "+c.note)
		})
	}
}

func TestDeepNestingCostsOneFunction(t *testing.T) {
	t.Parallel()
	text := "func nb_cases_vides(lab [][]int) int {\n" + strings.Repeat("{", 10_000) + "\n@ est_valide depart voisines solution\n"
	wantMarks(t, newGrader(t, load(t, "labyrinthe")), map[string]string{"a.go": expand(text)}, "nb_cases_vides compile_error line 2: this code is nested")
}

func TestOnlyNothingIsAbsent(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "rendu.zip")
	must(0, os.WriteFile(path, []byte(zipped(".DS_Store", "x")), 0o600))
	if got := grade(t, newGrader(t, load(t, "labyrinthe")), read(t, path)); got.Status != grader.Absent {
		t.Errorf("status %s, want absent", got.Status)
	}
}
