package grader

import (
	"go/token"
	"io/fs"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
)

func TestGoEngine(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("there is no go on the PATH")
	}
	installed, err := findToolchain()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := txtar.ParseFile("testdata/endings.txtar")
	if err != nil {
		t.Fatal(err)
	}
	file := protocol.File{Name: archive.Files[0].Name, Text: string(archive.Files[0].Data)}
	build := protocol.Build{Files: []protocol.File{file}, Graded: source.Declared(file.Text)}
	for _, name := range build.Graded {
		build.Targets = append(build.Targets, protocol.Target{Func: name})
	}
	compiler, interpreter := installed.NewEngine(newWorker()), newWorker()
	for _, e := range []engine.Engine{compiler, interpreter} {
		defer e.Close()
		if _, err := e.Build(t.Context(), build); err != nil {
			t.Fatal(err)
		}
	}
	run := func(e engine.Engine, name string, steps int) protocol.Outcome {
		outcome, err := e.Run(t.Context(), protocol.Case{Entry: slices.Index(build.Graded, name), Steps: steps, Seed: 7, Input: "42\n"})
		if err != nil {
			t.Fatal(err)
		}
		return outcome
	}
	const ample = 100_000_000

	for _, name := range []string{"fresh", "fresh", "chance", "chance", "talks", "fresh"} {
		got := run(compiler, name, ample)
		want := run(interpreter, name, ample)
		if want.Steps, want.Cost = 0, 0; got.Ending != protocol.Returned || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: compiled %+v, interpreted %+v", name, got, want)
		}
	}
	if got := run(compiler, "races", ample); got.Ending != protocol.Raced {
		t.Errorf("a goroutine was not left to the interpreter: %+v", got)
	}
	for _, want := range []struct {
		name        string
		steps, line int
		ending      protocol.Ending
		panic       string
	}{
		{"indexes", ample, 28, protocol.Panicked, "runtime error: index out of range [0] with length 0"},
		{"asserts", ample, 30, protocol.Panicked, "interface conversion: interface {} is main.len, not int"},
		{"spins", 1, 33, protocol.OutOfSteps, ""},
		{"recurses", ample, 37, protocol.TooDeep, ""},
		{"hoards", ample, 39, protocol.OutOfMemory, ""},
		{"floods", ample, 43, protocol.TooMuchOutput, ""},
		{"waits", ample, 47, protocol.Blocked, ""},
	} {
		got := run(compiler, want.name, want.steps)
		if got.Ending != want.ending || got.Panic != want.panic || got.At != (protocol.Position{File: file.Name, Line: want.line}) {
			t.Errorf("got ending %d at %v, %q, %q; want %+v", got.Ending, got.At, got.Panic, got.Reason, want)
		}
		if next := run(compiler, "fresh", ample); next.Ending != protocol.Returned {
			t.Errorf("after %s: %+v", want.name, next)
		}
	}
}

// What the type checker lets a student use must be there when the code is compiled.
func TestStandInsAreComplete(t *testing.T) {
	t.Parallel()
	importer := library.NewImporter(token.NewFileSet())
	for path, file := range map[string]string{
		"fmt": "fmt/fmt.go", "time": "time/time.go", "math/rand": "rand/rand.go", "math/rand/v2": "randv2/rand.go", "bareme/glue": "glue/glue.go",
	} {
		allowed, err := importer.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		text, err := fs.ReadFile(support, "internal/engine/toolchain/harness/"+file)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range allowed.Scope().Names() {
			declares := func(start string) bool { return strings.Contains(string(text), start) }
			if token.IsExported(name) && !slices.ContainsFunc([]string{"\n\t" + name + " ", "\nfunc " + name + "(", "\nfunc " + name + "[", "\nvar " + name + " "}, declares) {
				t.Errorf("%s has no %s", file, name)
			}
		}
	}
}
