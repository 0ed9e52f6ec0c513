package course

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// smallClass writes an exercise and two students.
func smallClass(t *testing.T) Request {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"one/suite.yaml":   "questions: [{func: one, tests: [{cases: [{args: []}]}]}]",
		"one/statement.md": "Return 1.",
		"one/starter.go":   "package main\nfunc one() int { return 0 }",
		"one/reference.go": "package main\nfunc one() int { return 1 }",
		"class/Ana.go":     "package main\nfunc one() int { return 1 }",
		"class/Bob.go":     "package main\nfunc one() int { print(\"\\xff\"); return 2 }",
	} {
		write(t, filepath.Join(dir, name), text)
	}
	return Request{
		Paths: []string{filepath.Join(dir, "class")}, Out: filepath.Join(dir, "out"), Jobs: 1, Progress: func(int, int) {},
		Settings: report.Settings{Language: lang.English, Exercises: []string{filepath.Join(dir, "one")}, OutOf: 20, Step: 1},
	}
}

// record is one run. It returns the closed class too.
func record(ctx context.Context, t *testing.T, r Request) (*Class, []grader.StudentResult, error) {
	t.Helper()
	book, err := report.OpenGradebook(r.Out)
	if err != nil {
		t.Fatal(err)
	}
	class, err := Open(ctx, r)
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	enrolled, err := class.Enrol(ctx, book)
	if err != nil {
		t.Fatal(err)
	}
	results, _, err := class.Record(ctx, book, enrolled)
	return class, results, err
}

func TestKeptResultsNeedNoGrader(t *testing.T) {
	r := smallClass(t)
	_, first, errFirst := record(t.Context(), t, r)
	class, again, err := record(t.Context(), t, r)
	if err = errors.Join(errFirst, err); err != nil || class.grader != nil || !reflect.DeepEqual(first, again) {
		t.Fatalf("error %v, grader started: %t\nfirst %+v\nagain %+v", err, class.grader != nil, first, again)
	}
	r.Settings.Seed++
	if class, _, err := record(t.Context(), t, r); err != nil || class.grader == nil {
		t.Errorf("with another seed: error %v, grader started: %t", err, class.grader != nil)
	}
}

func TestARunCutShortKeepsWhatItGradedAndNothingOld(t *testing.T) {
	r := smallClass(t)
	if _, _, err := record(t.Context(), t, r); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(r.Paths[0], "Bob.go"), "package main\nfunc one() int { return 3 - 2 }")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r.Progress = func(done, total int) {
		if done == total {
			cancel()
		}
	}
	if _, _, err := record(ctx, t, r); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	class, results, err := record(t.Context(), t, r)
	if err != nil || class.grader != nil || results[1].Score != 1 || len(class.shelf.kept.Results) != 2 {
		t.Errorf("error %v, grader started: %t, %d kept, results %+v", err, class.grader != nil, len(class.shelf.kept.Results), results)
	}
}
