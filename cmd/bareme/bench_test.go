package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/tools/txtar"
)

// These benchmarks set the real binary against the floor under any grader built
// on go test: a warm cache, no vet, and a test that does nothing. Both use all cores.

func BenchmarkClassAgainstGoTest(b *testing.B) {
	race(b, "grade", func(string) bool { return true })
}

func BenchmarkCheckAgainstGoTest(b *testing.B) {
	race(b, "check", func(name string) bool { return name == "e00/labyrinthe.go" })
}

func race(b *testing.B, command string, chosen func(name string) bool) {
	binary := filepath.Join(b.TempDir(), "bareme.exe")
	build := exec.Command("go", "build", "-o", binary, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	_, warmUp, _ := writeClass(b, chosen)
	goTest(warmUp)
	var ours, theirs time.Duration
	submissions := 0
	for b.Loop() {
		class, modules, students := writeClass(b, chosen)
		start := time.Now()
		cmd := exec.Command(binary, command, class, "--json")
		if out, _ := cmd.Output(); !strings.Contains(string(out), `"pass"`) { // check exits with 1 over a lost point
			b.Fatalf("%v: %s", cmd.ProcessState, out)
		}
		ours += time.Since(start)
		theirs += goTest(modules)
		submissions += students
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()/float64(b.N), "bareme-s")
	b.ReportMetric(theirs.Seconds()/float64(b.N), "gotest-s")
	b.ReportMetric(float64(theirs)/float64(ours), "times-faster")
	b.ReportMetric(float64(submissions)/ours.Hours(), "submissions/h")
}

// writeClass writes the chosen files of the class twice: by student, and as a
// module each. No file is like any written before, which defeats Go's cache.
func writeClass(b *testing.B, chosen func(name string) bool) (class string, modules []string, students int) {
	archive, err := txtar.ParseFile(filepath.Join("..", "..", "exercises", "testdata", "class.txtar"))
	if err != nil {
		b.Fatal(err)
	}
	write := func(path, text string) {
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
			b.Fatal("cannot write", path)
		}
	}
	class = b.TempDir()
	for _, file := range archive.Files {
		name, isAnswer := strings.CutPrefix(file.Name, "students/")
		if !isAnswer || !chosen(name) {
			continue
		}
		text, module := fmt.Sprintf("%s\nconst copie%d = 0\n", file.Data, time.Now().UnixNano()), b.TempDir()
		write(filepath.Join(class, name), text)
		write(filepath.Join(module, "s.go"), text)
		write(filepath.Join(module, "go.mod"), "module s\n\ngo 1.26\n")
		write(filepath.Join(module, "s_test.go"), "package main\n\nimport \"testing\"\n\nfunc TestNothing(*testing.T) {}\n")
		modules = append(modules, module)
	}
	folders, _ := os.ReadDir(class) // just written
	return class, modules, len(folders)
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
