// Package toolchain is the go engine: it builds a student's own source with an
// installed Go, and runs it under the workers' protocol.
//
// A worker prepares the source, as it does for the interpreter. It is written
// into a temporary module beside package harness (module.go), built (this file),
// and run by a worker.Client (engine.go). What the runtime prints as such a
// program dies is read in trace.go.
package toolchain

import (
	"context"
	"go/version"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/bareme/bareme/grader/lang"
)

const (
	// language is the version of Go that students' code and the harness are written in.
	language = "1.26"

	findTimeout  = 30 * time.Second
	buildTimeout = 5 * time.Minute // the first build also compiles Go's own library
	stopTimeout  = 2 * time.Second // for go to end after an interrupt
)

// A Toolchain is an installed Go that is recent enough. It is safe for concurrent use.
type Toolchain struct {
	Release string // such as "go1.26.1"

	path    string
	support fs.FS
}

// Find returns the Go on the PATH. support holds the source of package harness
// and of what it imports, by their paths under the folder grader.
func Find(support fs.FS) (*Toolchain, error) {
	path, err := exec.LookPath("go")
	if err != nil {
		return nil, lang.T("the Go compiler is needed, but there is no go command on the PATH; install Go %s or later",
			"il faut le compilateur Go, mais il n'y a pas de commande go dans le PATH ; installez Go %s ou plus récent", language)
	}
	t := &Toolchain{path: path, support: support}
	ctx, cancel := context.WithTimeout(context.Background(), findTimeout)
	defer cancel()
	out, err := t.command(ctx, "env", "GOVERSION", "GOCACHE").Output()
	if err != nil {
		return nil, lang.T("the Go compiler is needed, but %s does not work (%v)", "il faut le compilateur Go, mais %s ne fonctionne pas (%v)", path, err)
	}
	release, cache, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	release, _, _ = strings.Cut(strings.TrimSpace(release), " ")
	switch {
	case version.Compare(release, "go"+language) < 0:
		return nil, lang.T("Go %s or later is needed, but %s is %q", "il faut Go %s ou plus récent, mais %s est %q", language, path, release)
	case cache == "off":
		return nil, lang.T("the Go compiler has no build cache; set GOCACHE to a folder",
			"le compilateur Go n'a pas de cache ; indiquez un dossier dans GOCACHE")
	}
	t.Release = release
	return t, nil
}

// command runs go for this machine, off the network, whatever the user's settings.
// An empty variable would give way to those saved by "go env -w".
func (t *Toolchain) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, t.path, args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH,
		"GO111MODULE=on", "GOFLAGS=-mod=readonly", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off")
	if runtime.GOOS != "windows" {
		cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	}
	cmd.WaitDelay = stopTimeout
	return cmd
}

// build compiles the main package of the module in dir. With -trimpath, the
// other packages are found in Go's cache wherever the module is. Without inlining
// in the program's packages, a loop that is interrupted is always at a line of its own.
func (t *Toolchain) build(ctx context.Context, dir, executable string) error {
	ctx, cancel := context.WithTimeout(ctx, buildTimeout)
	defer cancel()
	cmd := t.command(ctx, "build", "-trimpath", "-buildvcs=false", "-gcflags=./"+mainFolder+"/...=-l", "-ldflags=-s -w", "-o", executable, "./"+mainFolder)
	// Go's own temporary files go with the module, but it ignores a go.mod that is right beside them.
	cmd.Dir, cmd.Env = dir, append(cmd.Env, "GOTMPDIR="+filepath.Join(dir, "grader"))
	return runBuild(cmd)
}

// runBuild returns, as its error, the first thing that a build which fails has to say.
func runBuild(cmd *exec.Cmd) error {
	out, err := cmd.CombinedOutput()
	if err == nil {
		return nil
	}
	for line := range strings.Lines(string(out)) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "go: downloading") {
			return lang.Same(strings.ReplaceAll(line, cmd.Dir, "."))
		}
	}
	return err
}
