package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/tools/txtar"
)

// These benchmarks set the real binary against go test, with a warm cache and no vet. Both use all cores.
// A first run of bareme has an empty cache. A later one has the cache that the first left, and other submissions.

var builtIn = []string{"labyrinthe", "creer_labyrinthe", "soupe_de_nombres"}

func BenchmarkBuiltInAgainstGoTest(b *testing.B) {
	race(b, buildBareme(b), sampleAnswers(b, ""), "grade")
}

func BenchmarkOwnAgainstGoTest(b *testing.B) {
	binary, args := buildBareme(b), []string{"grade"}
	for _, name := range builtIn {
		folder := filepath.Join(b.TempDir(), name)
		if out, err := exec.Command(binary, "new", folder, "--from", name).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
		args = append(args, "-e", folder)
	}
	race(b, binary, sampleAnswers(b, ""), args...)
}

func BenchmarkGoTestsAgainstGoTest(b *testing.B) {
	const students = 12
	archive, exercise := filepath.Join("testdata", "bank.txtar"), filepath.Join(b.TempDir(), "bank")
	tests := filesUnder(b, archive, "exercise/")
	writeFiles(b, exercise, tests)
	var class []answer
	for i := range students {
		class = append(class, answer{fmt.Sprint("s", i), filesUnder(b, archive, "answer/"), tests})
	}
	race(b, buildBareme(b), class, "grade", "-e", exercise)
}

func BenchmarkCheckAgainstGoTest(b *testing.B) {
	race(b, buildBareme(b), sampleAnswers(b, "e00/labyrinthe.go"), "check")
}

// An answer is a student's files for one exercise, and what go test needs beside them.
type answer struct {
	student      string
	files, tests []txtar.File
}

// sampleAnswers returns the files of the sample class whose paths start with a prefix. The test of each
// does nothing, which is the floor under any grader that is built on go test.
func sampleAnswers(b *testing.B, prefix string) (class []answer) {
	tests := []txtar.File{
		{Name: "go.mod", Data: []byte("module s\n\ngo 1.26\n")},
		{Name: "s_test.go", Data: []byte("package main\n\nimport \"testing\"\n\nfunc TestNothing(*testing.T) {}\n")},
	}
	for _, file := range filesUnder(b, filepath.Join("..", "..", "exercises", "testdata", "class.txtar"), "students/") {
		if student, name, _ := strings.Cut(file.Name, "/"); strings.HasPrefix(file.Name, prefix) {
			class = append(class, answer{student, []txtar.File{{Name: name, Data: file.Data}}, tests})
		}
	}
	return class
}

func filesUnder(b *testing.B, path, folder string) (files []txtar.File) {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		b.Fatal(err)
	}
	for _, file := range archive.Files {
		if name, found := strings.CutPrefix(file.Name, folder); found {
			files = append(files, txtar.File{Name: name, Data: file.Data})
		}
	}
	return files
}

func writeFiles(b *testing.B, folder string, files []txtar.File) {
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, file.Data, 0o600) != nil {
			b.Fatal("cannot write", path)
		}
	}
}

// writeClass writes the answers twice: by student, and as a module each.
// No file is like any written before, which defeats every cache of results.
func writeClass(b *testing.B, class []answer) (students string, modules []string) {
	students = b.TempDir()
	for _, a := range class {
		files, module := slices.Clone(a.files), b.TempDir()
		for i, file := range files {
			files[i].Data = fmt.Appendf(nil, "%s\nconst copie%d_%d = 0\n", file.Data, i, time.Now().UnixNano())
		}
		writeFiles(b, filepath.Join(students, a.student), files)
		writeFiles(b, module, slices.Concat(files, a.tests))
		modules = append(modules, module)
	}
	return students, modules
}

// buildBareme builds the command as a release does.
func buildBareme(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "bareme.exe")
	build := exec.Command("go", "build", "-o", binary, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return binary
}

func race(b *testing.B, binary string, class []answer, args ...string) {
	run := func(cache string) time.Duration {
		students, _ := writeClass(b, class)
		cmd := exec.Command(binary, append(slices.Clip(args), students, "--json")...)
		cmd.Env = []string{"XDG_CACHE_HOME=" + cache, "HOME=" + cache, "LocalAppData=" + cache}
		start := time.Now()
		if out, _ := cmd.Output(); !strings.Contains(string(out), `"pass"`) { // check exits with 1 over a lost point
			b.Fatalf("%v: %s", cmd.ProcessState, out)
		}
		return time.Since(start)
	}
	_, warmUp := writeClass(b, class[:1])
	goTest(warmUp)
	var first, later, theirs time.Duration
	for b.Loop() {
		cache := b.TempDir()
		first += run(cache)
		later += run(cache)
		_, modules := writeClass(b, class)
		theirs += goTest(modules)
	}
	b.ReportMetric(0, "ns/op")
	for unit, total := range map[string]time.Duration{"first-s": first, "later-s": later, "gotest-s": theirs} {
		b.ReportMetric(total.Seconds()/float64(b.N), unit)
	}
	b.ReportMetric(float64(theirs)/float64(first), "first-times")
	b.ReportMetric(float64(theirs)/float64(later), "later-times")
}

func goTest(modules []string) time.Duration {
	start := time.Now()
	var all sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for _, module := range modules {
		cores <- struct{}{}
		all.Go(func() {
			cmd := exec.Command("go", "test", "-vet=off", "-count=1")
			cmd.Dir = module
			_ = cmd.Run() // some of the class does not compile
			<-cores
		})
	}
	all.Wait()
	return time.Since(start)
}
