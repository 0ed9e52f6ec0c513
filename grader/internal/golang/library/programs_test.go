package library_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/engine"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader/internal/engine/worker"
	"github.com/bareme/bareme/grader/internal/protocol"
)

var update = flag.Bool("update", false, "write each program's expected output again, with go run")

func TestProgramsPrintWhatCompiledOnesDo(t *testing.T) {
	names, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(names) == 0 {
		t.Fatalf("no archive in testdata (error: %v)", err)
	}
	w := newWorker(t)
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if *update {
			record(t, name, archive)
		}
		for i := 0; i < len(archive.Files); i += 2 {
			program, want := archive.Files[i], archive.Files[i+1]
			t.Run(program.Name, func(t *testing.T) {
				build(t, w, string(program.Data))
				compareLines(t, output(t, w, protocol.Case{}), string(want.Data))
			})
		}
	}
}

// record puts after each program of the archive what it prints when compiled.
func record(t *testing.T, name string, archive *txtar.Archive) {
	var files []txtar.File
	for _, file := range archive.Files {
		base, isProgram := strings.CutSuffix(file.Name, ".go")
		if !isProgram {
			continue
		}
		path := filepath.Join(t.TempDir(), file.Name)
		if err := os.WriteFile(path, file.Data, 0o644); err != nil {
			t.Fatal(err)
		}
		out, err := exec.Command("go", "run", path).CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", file.Name, err, out)
		}
		files = append(files, file, txtar.File{Name: base + ".want", Data: out})
	}
	archive.Files = files
	if err := os.WriteFile(name, txtar.Format(archive), 0o644); err != nil {
		t.Fatal(err)
	}
}

func compareLines(t *testing.T, got, want string) {
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) {
		t.Errorf("got %d lines, want %d", len(gotLines), len(wantLines))
	}
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("line %d:\n got %s\nwant %s", i+1, gotLines[i], wantLines[i])
		}
	}
}

func TestChanceClockAndAddressesDependOnTheSeedAlone(t *testing.T) {
	w := newWorker(t)
	for _, expr := range []string{"rand.Int()", "v2.Int()", "time.Now()", "time.Since(time.Now())"} {
		build(t, w, mainWith("time.Sleep(time.Hour); fmt.Print("+expr+")"))
		first, other, again := output(t, w, protocol.Case{Seed: 1}), output(t, w, protocol.Case{Seed: 2}), output(t, w, protocol.Case{Seed: 1})
		if first != again || first == other {
			t.Errorf("%s: seed 1 gives %s and then %s, seed 2 gives %s", expr, first, again, other)
		}
	}
	build(t, w, mainWith("p, q := new(int), new(int); fmt.Print(p, q, map[*int]int{q: 2, p: 1})"))
	for range 2 {
		compareLines(t, output(t, w, protocol.Case{}), "0xc000010000 0xc000010010 map[0xc000010000:1 0xc000010010:2]")
	}
}

func TestLimits(t *testing.T) {
	w := newWorker(t)
	for body, want := range map[string]protocol.Ending{
		`s := []any{nil}; s[0] = s; fmt.Print(s)`:                                        protocol.TooDeep,
		`for { fmt.Printf("%9999d", 1) }`:                                                protocol.TooMuchOutput,
		`_ = fmt.Sprintf("%999999d", make([]int, 9999))`:                                 protocol.OutOfMemory,
		`_ = strings.Repeat("ab", 1<<40)`:                                                protocol.OutOfMemory,
		`_ = strings.Join(make([]string, 1<<20), strings.Repeat("a", 1<<20))`:            protocol.OutOfMemory,
		`s := strings.Repeat("a", 1<<20); _ = strings.ReplaceAll(s, "a", s)`:             protocol.OutOfMemory,
		`new(strings.Builder).Grow(1 << 40)`:                                             protocol.OutOfMemory,
		`_ = rand.Perm(1 << 40)`:                                                         protocol.OutOfMemory,
		`next, _ := iter.Pull(func(func(int) bool) { _ = v2.Perm(1 << 40) }); next()`:    protocol.OutOfMemory,
		`for s := strings.Repeat("a", 60_000); strings.HasPrefix(s, "a"); { s = s[1:] }`: protocol.Returned,
	} {
		build(t, w, mainWith(body))
		if got, err := w.Run(t.Context(), protocol.Case{Steps: protocol.DefaultSteps}); err != nil || got.Ending != want {
			t.Errorf("%s: ending %d, want %d (reason: %v, error: %v)", body, got.Ending, want, got.Reason, err)
		}
	}
}

const helpers = `
type endless struct{}
func (endless) Read(p []byte) (int, error) { return len(p), nil }
type stuck struct{}
func (stuck) Read([]byte) (int, error)     { for {} }
func (stuck) MarshalJSON() ([]byte, error) { for {} }
`

// mainWith returns a program that imports the packages that body names.
func mainWith(body string) string {
	text := "package main\n"
	for name, path := range map[string]string{
		"fmt": "fmt", "iter": "iter", "rand": "math/rand", "strings": "strings", "time": "time", "v2": "math/rand/v2",
		"base64": "encoding/base64", "big": "math/big", "binary": "encoding/binary", "bufio": "bufio", "bytes": "bytes", "io": "io",
		"json": "encoding/json", "reflect": "reflect", "regexp": "regexp", "sha256": "crypto/sha256",
	} {
		if regexp.MustCompile(`\b` + name + `\.`).MatchString(body) {
			text += "import " + name + ` "` + path + "\"\n"
		}
	}
	return text + "func main() { " + body + " }\n" + helpers
}

func newWorker(t *testing.T) engine.Interpreter {
	w := worker.New()
	t.Cleanup(w.Close)
	return w
}

func build(t *testing.T, w engine.Interpreter, text string) {
	t.Helper()
	program, err := w.Build(t.Context(), protocol.Build{
		Files:   []protocol.File{{Name: "main.go", Text: text}},
		Targets: []protocol.Target{{Role: protocol.Main}},
	})
	if err != nil || len(program.Entries) == 0 || len(program.Entries[0].Errors) > 0 {
		t.Fatalf("build: %+v (error: %v)", program, err)
	}
}

func output(t *testing.T, w engine.Interpreter, c protocol.Case) string {
	t.Helper()
	outcome, err := w.Run(t.Context(), c)
	if err != nil || outcome.Ending != protocol.Returned {
		t.Errorf("ending %d at %v: %s %v (error: %v)", outcome.Ending, outcome.At, outcome.Panic, outcome.Reason, err)
	}
	return string(outcome.Output)
}
