package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/bareme/bareme/grader"
)

var sampleClass = filepath.Join("..", "..", "exercises", "_class")

// A running is a bareme that a test has started.
type running struct {
	*exec.Cmd
	stdout bytes.Buffer
	done   chan struct{}
}

func launch(t *testing.T, env []string, args ...string) *running {
	t.Helper()
	r := &running{Cmd: exec.Command("bareme", args...), done: make(chan struct{})}
	r.Stdout, r.Env = &r.stdout, env
	if err := r.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = r.Wait() // ProcessState tells
		close(r.done)
	}()
	t.Cleanup(func() { _ = r.Process.Kill() })
	return r
}

// Processor times, in the kernel's ticks of 10 ms, that show what a worker is doing.
const (
	atWork       = 1
	inTheLongRun = 25
)

// worker waits for a child of r's that has used some processor time and is not
// among others. It returns 0 if r ends first.
func (r *running) worker(used int, others ...int) int {
	for {
		lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", r.Process.Pid))
		for _, list := range lists {
			children, _ := os.ReadFile(list)
			for child := range strings.FieldsSeq(string(children)) {
				pid, _ := strconv.Atoi(child)
				if _, ticks := processState(pid); ticks >= used && !slices.Contains(others, pid) {
					return pid
				}
			}
		}
		select {
		case <-r.done:
			return 0
		case <-time.After(time.Millisecond):
		}
	}
}

// processState reports whether a process runs, and its processor time in ticks.
func processState(pid int) (alive bool, ticks int) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return false, 0
	}
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	ticks, _ = strconv.Atoi(fields[11])
	return fields[0] != "Z", ticks
}

func needChildren(t *testing.T) {
	if _, err := os.Stat("/proc/thread-self/children"); err != nil {
		t.Skip("this kernel does not list the children of a process")
	}
}

func TestKilledWorkerChangesNoMark(t *testing.T) {
	t.Parallel()
	needChildren(t)
	grade := func() *running { return launch(t, []string{}, "grade", sampleClass, "--json", "--jobs", "1") }
	calm, shaken := grade(), grade()
	for killed := false; !killed; { // a worker may end just as it is found
		victim := shaken.worker(atWork)
		if victim == 0 {
			t.Fatal("found no worker to kill")
		}
		killed = syscall.Kill(victim, syscall.SIGKILL) == nil
	}
	<-calm.done
	<-shaken.done
	if !calm.ProcessState.Success() || calm.stdout.String() != shaken.stdout.String() {
		t.Errorf("the results differ:\n%s\n%s", &calm.stdout, &shaken.stdout)
	}
}

// slowSubmission writes a right answer that takes a while, and returns its folder and the exercise's.
func slowSubmission(t *testing.T) (submission, exercise string) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"slow/suite.yaml":   "questions: [{func: un, steps: 100000000, tests: [{cases: [{args: []}]}]}]",
		"slow/statement.md": "Return 1.",
		"slow/starter.go":   "package main\nfunc un() int { return 0 }",
		"slow/reference.go": "package main\nfunc un() int { return 1 }",
		"eleve/un.go":       "package main\nfunc un() int { for range 90_000_000 {}; return 1 }",
	} {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
			t.Fatal("cannot write", path)
		}
	}
	return filepath.Join(dir, "eleve", "un.go"), filepath.Join(dir, "slow")
}

func TestWorkerKilledTwiceGivesNoPoint(t *testing.T) {
	t.Parallel()
	needChildren(t)
	submission, exercise := slowSubmission(t)
	r := launch(t, []string{}, "grade", submission, "-e", exercise, "--json")
	var killed []int
	for pid := r.worker(inTheLongRun); pid != 0; pid = r.worker(inTheLongRun, killed...) {
		_ = syscall.Kill(pid, syscall.SIGKILL) // it may just have ended
		killed = append(killed, pid)
	}
	var results grader.Results
	if err := json.Unmarshal(r.stdout.Bytes(), &results); err != nil {
		t.Fatal(err)
	}
	if q := results.Students[0].Exercises[0].Questions[0]; len(killed) != 2 || q.Status != grader.Review || q.Score != 0 || q.Pending != 1 {
		t.Errorf("after %d deaths: %+v", len(killed), q)
	}
}

func TestNoWorkerOutlivesItsParent(t *testing.T) {
	t.Parallel()
	needChildren(t)
	submission, exercise := slowSubmission(t)
	for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
		temporary := t.TempDir()
		r := launch(t, []string{"TMPDIR=" + temporary}, "grade", submission, "-e", exercise, "--json")
		worker := r.worker(inTheLongRun)
		if err := r.Process.Signal(signal); worker == 0 || err != nil {
			t.Fatal("it ended too soon:", err)
		}
		<-r.done
		_, before := processState(worker)
		for alive, ticks := processState(worker); alive; alive, ticks = processState(worker) {
			if ticks > before+50 {
				t.Fatalf("%v: the worker goes on", signal)
			}
			time.Sleep(5 * time.Millisecond)
		}
		if left, _ := os.ReadDir(temporary); len(left) > 0 || r.stdout.Len() > 0 {
			t.Errorf("%v: left %v, and printed %q", signal, left, &r.stdout)
		}
	}
}
