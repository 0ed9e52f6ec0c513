package exercises

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader"
)

// A built-in exercise, written out as a teacher's folder, has its oracles,
// checkers and generators interpreted. Marks and feedback must not change.
func TestInterpretedReferenceAgreesWithTheCompiledOne(t *testing.T) {
	t.Parallel()
	students, err := filepath.Glob("_class/*")
	if err != nil || len(students) == 0 {
		t.Fatalf("no sample class: %v", err)
	}
	for _, builtin := range builtins {
		exercise, err := grader.Load(os.DirFS(writeFolder(t, builtin.name, builtin.source)), builtin.name)
		if err != nil {
			t.Fatal(err)
		}
		interpreted, compiled := newGrader(t, []*grader.Exercise{exercise}), newGrader(t, load(t, builtin.name))
		for _, student := range students {
			sub := read(t, student)
			got, want := questions(grade(t, interpreted, sub)), questions(grade(t, compiled, sub))
			for id := range want {
				if got, want := asJSON(t, got[id]), asJSON(t, want[id]); got != want {
					t.Errorf("%s %s:\ninterpreted %s\ncompiled    %s", student, id, got, want)
				}
			}
		}
	}
}

func asJSON(t *testing.T, question grader.QuestionResult) string {
	t.Helper()
	text, err := json.Marshal(question)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

var (
	// header matches the package clause and the imports of a gofmt-ed file.
	header     = regexp.MustCompile(`(?s)^package \w+\n(?:\nimport (?:"[^"]+"|\(.*?\))\n)?`)
	importPath = regexp.MustCompile(`"[^"]+"`)
)

// writeFolder writes a built-in exercise to disk, with a reference.go and a driver.go.
func writeFolder(t *testing.T, name string, source fs.FS) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(path.Join(root, name))); err != nil {
		t.Fatal(err)
	}
	files, err := fs.Glob(source, "*.go")
	if err != nil {
		t.Fatal(err)
	}
	reference := slices.DeleteFunc(files, func(file string) bool { return file == "driver.go" })
	for target, parts := range map[string][]string{"reference.go": reference, "driver.go": {"driver.go"}} {
		if err := os.WriteFile(filepath.Join(folder, target), merge(t, source, parts), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// merge joins files into one of package main.
func merge(t *testing.T, source fs.FS, files []string) []byte {
	t.Helper()
	imports, body := map[string]bool{}, ""
	for _, file := range files {
		text, err := fs.ReadFile(source, file)
		if err != nil {
			t.Fatal(err)
		}
		head := header.Find(text)
		for _, quoted := range importPath.FindAll(head, -1) {
			imports["import "+string(quoted)+"\n"] = true
		}
		body += string(text[len(head):])
	}
	return []byte("package main\n" + strings.Join(slices.Sorted(maps.Keys(imports)), "") + body)
}
