package memo

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// An echo prints its build's exercise and its case's input, and counts what it is asked.
type echo struct {
	engine.Interpreter
	exercise string
	ending   protocol.Ending
	asked    int
}

func (e *echo) Build(_ context.Context, build protocol.Build) (protocol.Program, error) {
	e.exercise, e.asked = build.Exercise, e.asked+1
	return protocol.Program{Files: []string{build.Exercise}}, nil
}

func (e *echo) Run(_ context.Context, c protocol.Case) (protocol.Outcome, error) {
	e.asked++
	return protocol.Outcome{Ending: e.ending, Output: []byte(e.exercise + c.Input)}, nil
}

// ask runs a case through a memo, which it then saves. It returns how many requests the memo let through.
func ask(t *testing.T, m *Memo, exercise, input string, ending protocol.Ending) int {
	t.Helper()
	behind := &echo{ending: ending}
	front := m.Before(func() engine.Interpreter { return behind })()
	if program, err := front.Build(t.Context(), protocol.Build{Exercise: exercise}); err != nil || program.Files[0] != exercise {
		t.Fatalf("built %+v, %v", program, err)
	}
	outcome, err := front.Run(t.Context(), protocol.Case{Input: input})
	if err != nil || string(outcome.Output) != exercise+input {
		t.Fatalf("%s%s gives %q, %v", exercise, input, outcome.Output, err)
	}
	clear(outcome.Output) // which must not reach the memo
	if err := m.Save(); err != nil {
		t.Fatal(err)
	}
	return behind.asked
}

func TestOnlyWhatIsNewIsAsked(t *testing.T) {
	dir, unsaved := t.TempDir(), new(Memo)
	for _, step := range []struct {
		why, exercise, input string
		ending               protocol.Ending
		asked                int
	}{
		{"the first time", "a", "1", protocol.Returned, 2},
		{"the same", "a", "1", protocol.Returned, 0},
		{"the same once more", "a", "1", protocol.Returned, 0},
		{"another case", "a", "2", protocol.Returned, 2},
		{"another build", "b", "1", protocol.Returned, 2},
		{"a fault", "c", "1", protocol.Fault, 2},
		{"after a fault", "c", "1", protocol.Returned, 2},
		{"a worker killed for its memory", "d", "1", protocol.OutOfMemory, 2},
		{"after that", "d", "1", protocol.Returned, 2},
	} {
		for _, m := range []*Memo{unsaved, Open(dir, "x")} {
			if asked := ask(t, m, step.exercise, step.input, step.ending); asked != step.asked {
				t.Errorf("%s, with the file %q: %d requests, want %d", step.why, m.path, asked, step.asked)
			}
		}
	}
}

func TestADamagedOrRenamedFileIsIgnored(t *testing.T) {
	dir := t.TempDir()
	m := Open(dir, "x")
	ask(t, m, "a", "1", protocol.Returned)
	whole, err := os.ReadFile(m.path)
	if err != nil {
		t.Fatal(err)
	}
	ignored := func(name string, data []byte) bool {
		if err := os.WriteFile(filepath.Join(dir, filePrefix+name), data, 0o600); err != nil {
			t.Fatal(err)
		}
		return len(Open(dir, name).answers) == 0
	}
	if ignored("x", whole) || !ignored("y", whole) {
		t.Error("the file must be read under its own name, and under no other")
	}
	for i := range whole {
		flipped := append([]byte(nil), whole...)
		if flipped[i] ^= 1; !ignored("x", flipped) || !ignored("x", whole[:i]) {
			t.Fatalf("damage at byte %d goes unseen", i)
		}
	}
}

func TestAFolderKeepsFewFiles(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "other"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for i := range maxFiles + 3 {
		ask(t, Open(dir, strconv.Itoa(i)), "a", "1", protocol.Returned)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != maxFiles+1 || entries[maxFiles].Name() != "other" {
		t.Errorf("the folder holds %v", entries)
	}
}
