package main

import (
	"archive/zip"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"bareme": main})
}

// TestScripts runs testdata/script. Each script finds the exercise testdata/sums in its folder.
func TestScripts(t *testing.T) {
	cache, _ := exec.Command("go", "env", "GOCACHE").Output() // scripts that need go skip without it
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("LANG", "C")
			env.Setenv("GOCACHE", strings.TrimSpace(string(cache)))
			return os.CopyFS(filepath.Join(env.WorkDir, "sums"), os.DirFS(filepath.Join("testdata", "sums")))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "refused": refused, "replace": replace, "copy-testdata": copyTestdata, "unzip": unzip,
		},
	})
}

// exits runs "exits STATUS PROGRAM ARG...".
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// refused runs "refused TEXT PROGRAM ARG...", and wants status 2 and nothing but one line that holds TEXT.
func refused(ts *testscript.TestScript, _ bool, args []string) {
	exits(ts, false, append([]string{"2"}, args[1:]...))
	stdout, stderr := ts.ReadFile("stdout"), ts.ReadFile("stderr")
	if stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, args[0]) {
		ts.Fatalf("want only one line on stderr, with %q", args[0])
	}
}

// replace runs "replace FILE OLD NEW", as a teacher edits a file. In NEW, \n ends a line.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	before, after, found := strings.Cut(ts.ReadFile(args[0]), args[1])
	if !found {
		ts.Fatalf("%s does not hold %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+strings.ReplaceAll(args[2], `\n`, "\r\n")+after), 0o644))
}

// copyTestdata runs "copy-testdata FOLDER", which copies what that folder of testdata holds.
func copyTestdata(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.CopyFS(ts.MkAbs("."), os.DirFS(filepath.Join("testdata", args[0]))))
}

// unzip runs "unzip ARCHIVE FOLDER".
func unzip(ts *testscript.TestScript, _ bool, args []string) {
	data := ts.ReadFile(args[0])
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	ts.Check(err)
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), archive))
}
