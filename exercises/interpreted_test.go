package exercises

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
)

// A teacher's copy of a built-in exercise has its oracles, checkers and
// generators interpreted. Marks and feedback must not change.
func TestCopyAgreesWithTheBuiltInExercise(t *testing.T) {
	t.Parallel()
	students, err := filepath.Glob(filepath.Join(unpack(t, "class.txtar"), "students", "*"))
	if err != nil || len(students) == 0 {
		t.Fatalf("no class: %v", err)
	}
	var copies []*grader.Exercise
	originals := load(t, Names()...)
	for _, original := range originals {
		copies = append(copies, loadCopy(t, original))
	}
	interpreted, compiled := newGrader(t, copies), newGrader(t, originals)
	for _, student := range students {
		sub := read(t, student)
		got, want := questions(grade(t, interpreted, sub)), questions(grade(t, compiled, sub))
		for id := range want {
			if got, want := asJSON(t, got[id]), asJSON(t, want[id]); got != want {
				t.Errorf("%s %s:\ncopy     %s\nbuilt-in %s", filepath.Base(student), id, got, want)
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

// loadCopy writes a copy of an exercise to disk, as "bareme new --from" does, and loads it.
func loadCopy(t *testing.T, e *grader.Exercise) *grader.Exercise {
	t.Helper()
	files, err := e.Copy(e.Name(), lang.French)
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	copied, err := grader.Load(os.DirFS(folder), folder)
	if err != nil {
		t.Fatal(err)
	}
	return copied
}
