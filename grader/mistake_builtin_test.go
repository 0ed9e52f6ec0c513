package grader_test

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
)

var writeTraces = flag.Bool("write-traces", false, "write the built-in exercises' mistakes.json")

const defaultSeed = 1

func builtIn(t *testing.T, name string) *grader.Exercise {
	t.Helper()
	e, err := exercises.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestStoredTracesAreFresh(t *testing.T) {
	t.Parallel()
	for _, name := range exercises.Names() {
		want, err := grader.TraceMistakes(t.Context(), builtIn(t, name), defaultSeed)
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join("..", "exercises", "_builtin", name, "mistakes.json")
		if *writeTraces {
			if err := os.WriteFile(path, want, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); !bytes.Equal(bytes.TrimSpace(got), bytes.TrimSpace(want)) {
			t.Errorf("%s is stale: run go generate ./exercises", path)
		}
	}
}
