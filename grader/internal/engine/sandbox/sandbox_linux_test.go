package sandbox

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// The guards are tried in a child, which is this test binary, and only against a
// folder and a loopback listener that the test sets up.

// A trial is what a child could do.
type trial struct {
	Status                            Status
	Read, Create, Connect, Start, Map bool
}

var guards = map[string]func() Status{
	"none":     func() Status { return Status{} },
	"all":      Lock,
	"limits":   func() Status { return Status{Limits: setLimits()} },
	"landlock": func() Status { return Status{Landlock: hideFiles("")} },
	"seccomp":  func() Status { runtime.LockOSThread(); return Status{Seccomp: filterCalls(false)} },
}

func TestMain(m *testing.M) {
	switch role := os.Getenv("TRIAL"); role {
	case "":
		m.Run()
	case "hog":
		Watch(func() { fmt.Print("full"); os.Exit(0) }, nil)
		Lock()
		var kept [][]byte
		for len(kept) < 1000 {
			kept = append(kept, []byte(strings.Repeat("x", 1<<20)))
		}
	case "parent":
		child := trialCommand("orphan")
		ready, err := child.StdoutPipe()
		child.Stderr = os.Stdout
		if err != nil || child.Start() != nil {
			os.Exit(1)
		}
		_, _ = ready.Read(make([]byte, 1))
	case "orphan":
		Watch(nil, func() { fmt.Fprint(os.Stderr, "orphaned"); os.Exit(0) })
		Lock()
		fmt.Print("ready")
		time.Sleep(time.Minute)
	default:
		_ = json.NewEncoder(os.Stdout).Encode(try(guards[role]))
	}
}

func trialCommand(role string, env ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(env, "TRIAL="+role)
	return cmd
}

func try(guard func() Status) trial {
	folder, address := os.Getenv("FOLDER"), os.Getenv("ADDRESS")
	t := trial{Status: guard()}
	var threads sync.WaitGroup
	for range 8 { // new threads must work, and be confined too
		threads.Go(func() { runtime.LockOSThread(); time.Sleep(time.Millisecond) })
	}
	threads.Go(func() {
		runtime.LockOSThread()
		_, err := os.ReadFile(filepath.Join(folder, "marks"))
		t.Read = err == nil
		t.Create = os.WriteFile(filepath.Join(folder, "new"), []byte("x"), 0o600) == nil
		_, err = net.Dial("tcp", address)
		t.Connect = err == nil
		child := exec.Command(os.Args[0], "-test.run=^$")
		child.Env, child.Stdin, child.Stdout, child.Stderr = []string{}, os.Stdin, os.Stderr, os.Stderr
		t.Start = child.Run() == nil
		_, err = unix.Mmap(-1, 0, 2*mappedMemory, unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
		t.Map = err == nil
	})
	threads.Wait()
	return t
}

// targets sets up a folder and a listener, and returns the environment that names them.
func targets(t *testing.T) []string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "marks"), []byte("12"), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{"FOLDER=" + folder, "ADDRESS=" + listener.Addr().String()}
}

func outcome(t *testing.T, cmd *exec.Cmd) (got trial) {
	t.Helper()
	out, err := cmd.Output()
	if err != nil || json.Unmarshal(out, &got) != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return got
}

func TestGuards(t *testing.T) {
	for name, check := range map[string]func(trial) bool{
		"none":     func(t trial) bool { return t.Read && t.Create && t.Connect && t.Start && t.Map },
		"all":      func(t trial) bool { return t == trial{Status: t.Status} },
		"limits":   func(t trial) bool { return t.Read && !t.Create && !t.Map },
		"landlock": func(t trial) bool { return !t.Read && !t.Create && !t.Start },
		"seccomp":  func(t trial) bool { return !t.Read && !t.Create && !t.Connect && !t.Start },
	} {
		t.Run(name, func(t *testing.T) {
			got := outcome(t, trialCommand(name, targets(t)...))
			if name != "none" && got.Status == (Status{}) || name == "all" && !got.Status.Seccomp {
				t.Skip("this kernel does not offer it")
			}
			if !check(got) {
				t.Errorf("%+v", got)
			}
		})
	}
}

// TestCommand launches a program that sets no guard of its own.
func TestCommand(t *testing.T) {
	if info, _ := debug.ReadBuildInfo(); !slices.Contains(info.Settings, debug.BuildSetting{Key: "CGO_ENABLED", Value: "0"}) {
		t.Skip("only a static program can be launched: set CGO_ENABLED=0")
	}
	if !outcome(t, trialCommand("all", targets(t)...)).Status.Seccomp {
		t.Skip("this kernel does not offer seccomp")
	}
	cmd, err := Command(os.Args[0], append(targets(t), "TRIAL=none"))
	if err != nil {
		t.Fatal(err)
	}
	if got := outcome(t, cmd); got != (trial{}) {
		t.Errorf("%+v", got)
	}
}

func TestWatchMemory(t *testing.T) {
	cmd := trialCommand("hog")
	cmd.Env = append(cmd.Env, "GOMAXPROCS=1")
	out, err := cmd.Output()
	if string(out) != "full" || err != nil {
		t.Fatalf("%v: %q", err, out)
	}
	if peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss << 10; peak > 256<<20 {
		t.Errorf("it held %d MiB", peak>>20)
	}
}

// TestWatchParent reads the pipe that a child inherits, which closes when the child ends.
func TestWatchParent(t *testing.T) {
	cmd := trialCommand("parent")
	pipe, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("cannot start the parent:", err)
	}
	out, _ := io.ReadAll(pipe)
	if err := cmd.Wait(); string(out) != "orphaned" || err != nil {
		t.Errorf("%v: %q", err, out)
	}
}
