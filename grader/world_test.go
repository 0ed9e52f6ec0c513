package grader

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/engine/interpreter"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
)

var recordWorld = flag.Bool("record", false, "write again what each program of world.txtar does, with Go alone; needs Linux, and not as root")

// worldCase is what each program of world.txtar is given.
var worldCase = protocol.Case{
	Argv: []string{"-n=3", "-v", "two words"}, Input: "3\n4\n5\nword\n6 and the rest\n", WantFiles: true, Steps: protocol.DefaultSteps,
	Files: []protocol.DiskFile{{Name: "given.txt", Data: []byte("one\ntwo\n")}, {Name: "data/a.csv", Data: []byte("1,2\n")}},
}

// A runner runs a function of a program by its name.
type runner func(name string, c protocol.Case) protocol.Outcome

// underBothEngines builds a program for each engine in turn. The interpreter is in
// this process, so that nothing but the world keeps it from the disk.
func underBothEngines(t *testing.T, text string, test func(*testing.T, runner)) {
	build := protocol.Build{Files: []protocol.File{{Name: "main.go", Text: text}}, Graded: source.Declared(text)}
	for _, name := range build.Graded {
		build.Targets = append(build.Targets, protocol.Target{Func: name})
	}
	under := func(t *testing.T, e engine.Engine) {
		defer e.Close()
		program, err := e.Build(t.Context(), build)
		if err != nil {
			t.Fatal(err)
		}
		test(t, func(name string, c protocol.Case) protocol.Outcome {
			c.Entry = slices.Index(build.Graded, name)
			if errors := program.Entries[c.Entry].Errors; len(errors) > 0 {
				t.Fatal(errors)
			}
			outcome, err := e.Run(t.Context(), c)
			if err != nil {
				t.Fatal(err)
			}
			return outcome
		})
	}
	t.Run("yaegi", func(t *testing.T) { under(t, new(interpreter.Engine)) })
	t.Run("go", func(t *testing.T) {
		installed, err := findToolchain()
		if err != nil {
			t.Skip(err)
		}
		under(t, installed.NewEngine(newWorker()))
	})
}

func TestTheWorldAnswersAsLinuxDoes(t *testing.T) {
	t.Parallel()
	const name = "testdata/world.txtar"
	archive, err := txtar.ParseFile(name)
	if err != nil {
		t.Fatal(err)
	}
	if *recordWorld {
		programs := slices.DeleteFunc(archive.Files, func(f txtar.File) bool { return filepath.Ext(f.Name) != ".go" })
		archive.Files = nil
		for _, program := range programs {
			want := txtar.File{Name: strings.TrimSuffix(program.Name, ".go") + ".want", Data: []byte(summary(runForReal(t, program.Data)))}
			archive.Files = append(archive.Files, program, want)
		}
		if err := os.WriteFile(name, txtar.Format(archive), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for pair := range slices.Chunk(archive.Files, 2) {
		t.Run(pair[0].Name, func(t *testing.T) {
			underBothEngines(t, string(pair[0].Data), func(t *testing.T, run runner) {
				for range 2 { // the second case must find nothing left of the first
					outcome := run("main", worldCase)
					if !outcome.Ending.RanToItsEnd() {
						t.Fatalf("ending %d at %v: %s %v\n%s", outcome.Ending, outcome.At, outcome.Panic, outcome.Reason, outcome.Output)
					}
					sameLines(t, summary(outcome), string(pair[1].Data))
				}
			})
		})
	}
}

func summary(o protocol.Outcome) string {
	text := fmt.Sprintf("%sstandard error:\n%sstatus %d\n", o.Output, o.Stderr, o.Status)
	for _, file := range o.Files {
		text += fmt.Sprintf("%s %q\n", file.Name, file.Data)
	}
	return text
}

func sameLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("line %d:\n got %s\nwant %s", i+1, gotLines[i], wantLines[i])
		}
	}
	if len(gotLines) != len(wantLines) {
		t.Fatalf("got %d lines, want %d", len(gotLines), len(wantLines))
	}
}

// runForReal builds a program with Go alone, and runs it on worldCase in a folder of the disk.
func runForReal(t *testing.T, program []byte) protocol.Outcome {
	sources, dir := t.TempDir(), t.TempDir()
	putFile(t, filepath.Join(sources, "main.go"), program)
	for _, file := range worldCase.Files {
		putFile(t, filepath.Join(dir, file.Name), file.Data)
	}
	executable := filepath.Join(sources, "main")
	if out, err := exec.Command("go", "build", "-o", executable, filepath.Join(sources, "main.go")).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(executable, worldCase.Argv...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, []string{}, strings.NewReader(worldCase.Input), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return protocol.Outcome{Output: stdout.Bytes(), Stderr: stderr.Bytes(), Status: cmd.ProcessState.ExitCode(), Files: filesUnder(t, dir)}
}

func putFile(t *testing.T, name string, data []byte) {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// filesUnder lists a folder of the disk as protocol.Outcome does.
func filesUnder(t *testing.T, dir string) (files []protocol.DiskFile) {
	disk := os.DirFS(dir)
	err := fs.WalkDir(disk, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, err := fs.ReadFile(disk, name)
			files = append(files, protocol.DiskFile{Name: name, Data: data})
			return err
		}
		if inside, _ := fs.ReadDir(disk, name); len(inside) == 0 {
			files = append(files, protocol.DiskFile{Name: name + "/"})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// The program prints each call that does not fail as it would if nothing were there.
// A sandbox refuses a call in other words, so it cannot pass this test in the world's place.
const reachingProgram = `package main

import (
	"errors"
	"fmt"
	"io/fs"
	"io/ioutil"
	"log"
	"os"
	"path/filepath"
)

func why[T any](_ T, err error) error { return err }

func main() {
	for _, dir := range os.Args[1:] {
		file := dir + "/kept.txt"
		for i, err := range []error{
			why(os.ReadFile(file)), why(os.Open(file)), why(os.Stat(file)), why(os.Lstat(file)), why(os.ReadDir(dir)),
			why(os.Create(file)), os.WriteFile(dir+"/new.txt", nil, 0o644), os.Truncate(file, 0), os.Chmod(file, 0),
			os.Remove(file), os.Rename(file, "taken"), os.Mkdir(dir+"/new", 0o755), os.Chdir(dir), why(os.CreateTemp(dir, "")),
			why(ioutil.ReadFile(file)), why(ioutil.ReadDir(dir)), ioutil.WriteFile(file, nil, 0o644), why(ioutil.TempDir(dir, "")),
			why(fs.ReadFile(os.DirFS(dir), "kept.txt")), why(filepath.EvalSymlinks(file)),
			filepath.Walk(dir, func(_ string, _ fs.FileInfo, err error) error { return err }),
			filepath.WalkDir(dir, func(_ string, _ fs.DirEntry, err error) error { return err }),
		} {
			if !errors.Is(err, fs.ErrNotExist) {
				fmt.Println(dir, i, err)
			}
		}
		if found, _ := filepath.Glob(dir + "/*"); found != nil {
			fmt.Println(found)
		}
		os.RemoveAll(dir)
	}
	for _, dir := range os.Args[1:] {
		os.MkdirAll(dir, 0o755)
		os.WriteFile(dir+"/kept.txt", []byte("changed"), 0o644)
	}
	top, _ := filepath.Glob("../../../../*")
	here, _ := filepath.Abs(".")
	log.SetFlags(0)
	log.Fatal(top, here, os.Environ())
}
`

func TestNoPathLeadsToTheRealDisk(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	putFile(t, filepath.Join(dir, "kept.txt"), []byte("kept"))
	before := filesUnder(t, dir)
	absolute := filepath.ToSlash(strings.TrimPrefix(dir, filepath.VolumeName(dir)))
	paths := []string{dir, absolute, strings.Repeat("../", 40) + absolute, "/tmp/../" + absolute}
	underBothEngines(t, reachingProgram, func(t *testing.T, run runner) {
		outcome := run("main", protocol.Case{Argv: paths, Steps: protocol.DefaultSteps})
		sameLines(t, summary(outcome), "standard error:\n[../../../../dev ../../../../home ../../../../tmp]/home/student/work[]\nstatus 1\n")
		if after := filesUnder(t, dir); !reflect.DeepEqual(after, before) {
			t.Errorf("the disk now holds %q", after)
		}
	})
}

const endingProgram = `package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"time"
)

func asks() {
	var n int
	fmt.Print("a? ")
	fmt.Scan(&n, &n)
	for range 2 {
		fmt.Print("line? ")
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		fmt.Print(line)
	}
}

func quits() { os.Exit(0) }

func fills() {
	for f, _ := os.Create("big"); ; {
		f.Write(make([]byte, 1<<20))
	}
}

func leaps() {
	f, _ := os.Create("sparse")
	f.WriteAt([]byte("x"), 1<<63-1)
}

func multiplies() {
	for i := 0; ; i++ {
		os.Mkdir(fmt.Sprint(i), 0o755)
	}
}

func reuses() {
	for range 40 {
		os.WriteFile("big", make([]byte, 1<<20), 0o644)
		os.WriteFile("other", make([]byte, 1<<20), 0o644)
		os.Remove("other")
	}
}

func floods() {
	for block := make([]byte, 1<<16); ; {
		os.Stderr.Write(block)
	}
}

func waits() {
	r, _, _ := os.Pipe()
	r.Read(make([]byte, 1))
}

func logs() {
	time.Sleep(time.Hour)
	log.Print()
	fmt.Println(time.Now().Format("2006/01/02 15:04:05 "))
}
`

func TestReadsEndingsAndTheClockOfTheWorld(t *testing.T) {
	t.Parallel()
	underBothEngines(t, endingProgram, func(t *testing.T, run runner) {
		c := protocol.Case{Input: "1\n2\nx\ny\n", Steps: protocol.DefaultSteps, Seed: 7}
		if got := run("asks", c); string(got.Output) != "a? line? x\nline? y\n" || !slices.Equal(got.Reads, []int{3, 9, 17}) {
			t.Errorf("it printed %q, and read at %v", got.Output, got.Reads)
		}
		if got := run("logs", c); len(got.Output) == 0 || !bytes.Equal(got.Output, got.Stderr) {
			t.Errorf("the clock says %q, and log %q", got.Output, got.Stderr)
		}
		if got := run("quits", c); got.Ending != protocol.Exited || got.At.Line != 22 {
			t.Errorf("os.Exit gives ending %d at %v", got.Ending, got.At)
		}
		for name, want := range map[string]protocol.Ending{
			"fills": protocol.OutOfMemory, "leaps": protocol.OutOfMemory, "multiplies": protocol.OutOfMemory,
			"reuses": protocol.Returned, "floods": protocol.TooMuchOutput, "waits": protocol.Blocked,
		} {
			if got := run(name, c); got.Ending != want {
				t.Errorf("%s: ending %d, want %d (%v)", name, got.Ending, want, got.Reason)
			}
		}
	})
}

func TestAnAttachedCaseHasAWorldAndItsRealInput(t *testing.T) {
	t.Parallel()
	const text = `package main
import ("bufio"; "fmt"; "os")
func main() {
	fmt.Print(os.Args[1])
	first, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	second, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	os.WriteFile("out", []byte(first+second), 0o644)
	os.Exit(4)
}`
	w := newWorker()
	defer w.Close()
	var stdout bytes.Buffer
	w.Attach(strings.NewReader("a\nb\n"), &stdout, &stdout)
	build := protocol.Build{Files: []protocol.File{{Name: "main.go", Text: text}}, Targets: []protocol.Target{{Role: protocol.Main}}}
	if _, err := w.Build(t.Context(), build); err != nil {
		t.Fatal(err)
	}
	got, err := w.Run(t.Context(), protocol.Case{Argv: []string{"hi"}, WantFiles: true})
	if err != nil || stdout.String() != "hi" || !slices.Equal(got.Reads, []int{2}) {
		t.Errorf("it printed %q, and read at %v (error: %v)", &stdout, got.Reads, err)
	}
	sameLines(t, summary(got), "standard error:\nstatus 4\nout \"a\\n\"\n")
}

func TestCallsWithNoFreshStartShareTheirWorld(t *testing.T) {
	t.Parallel()
	const text = `package main
import ("fmt"; "log"; "os")
var journal, _ = os.Create("journal")
var logger = log.New(os.Stdout, "", 0)
func note() {
	fmt.Fprint(journal, "x")
	kept, err := os.ReadFile("journal")
	logger.Println(string(kept), err)
}`
	underBothEngines(t, text, func(t *testing.T, run runner) {
		once := protocol.Case{Steps: protocol.DefaultSteps}
		thrice := once
		thrice.Before = []protocol.Case{once, once}
		sameLines(t, string(run("note", thrice).Output), "xxx <nil>\n")
		sameLines(t, string(run("note", once).Output), "x <nil>\n")
	})
}
