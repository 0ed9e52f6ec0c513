package toolchain

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/engine/process"
	"github.com/bareme/bareme/grader/internal/engine/sandbox"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// An Engine builds and runs one program at a time, with the compiler. It takes no Main target.
type Engine struct {
	toolchain *Toolchain
	preparer  engine.Interpreter
	dir       string           // the temporary module, once there is one
	built     map[string]error // how the build of each executable went

	files   []protocol.File // those in which a case may be said to end
	entries []protocol.Entry
	source  protocol.Source
	program *process.Client // nil until a case is run
}

// NewEngine returns an Engine, which the caller must close. The interpreter prepares its source, and is closed with it.
func (t *Toolchain) NewEngine(preparer engine.Interpreter) *Engine {
	return &Engine{toolchain: t, preparer: preparer, built: map[string]error{}}
}

// Build replaces the current program. It is compiled when a case is first run.
func (e *Engine) Build(ctx context.Context, build protocol.Build) (program protocol.Program, err error) {
	e.stop()
	e.files = build.Cited()
	program, e.source, err = e.preparer.Prepare(ctx, build)
	e.entries = program.Entries
	return program, err
}

// Run runs a case of the current program. A build that fails is a Fault, since
// the source has been through Go's type checker.
//
// Code with goroutines or timers is left to the interpreter. Compiled, it would be right or wrong by luck.
func (e *Engine) Run(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	if e.entries[c.Entry].Scheduled {
		return e.preparer.Run(ctx, c)
	}
	if e.program == nil {
		executable, err := e.compile(ctx)
		if err != nil {
			return protocol.Outcome{Reason: lang.T("the Go compiler failed (%v)", "le compilateur Go a échoué (%v)", err)}, ctx.Err()
		}
		e.program = process.New(
			func() (*exec.Cmd, error) { return launch(executable, c.Memory) },
			func(lastWords string) (protocol.Outcome, bool) { return explainDeath(lastWords, sandbox.HasPlenty()) })
	}
	outcome, err := e.program.Run(ctx, e.source.Complete(c))
	if err != nil { // some systems run nothing from a temporary folder
		return protocol.Outcome{Reason: lang.T("the compiled program could not be started (%v)",
			"le programme compilé n'a pas pu être lancé (%v)", err)}, ctx.Err()
	}
	outcome.At, outcome.Trace = locate(outcome.Trace, e.files), ""
	reveal(e.source.Funcs[c.Entry], &outcome.Panic, &outcome.Reason.En, &outcome.Reason.Fr)
	return outcome, nil
}

// launch returns the command that starts a compiled program. On one thread,
// the collector adds no idle work to its processor time.
func launch(executable string, memory int) (*exec.Cmd, error) {
	return sandbox.Command(executable, append(sandbox.RoomFor(memory), "GOMAXPROCS=1"))
}

// compile returns the executable of the current program, built at most once.
func (e *Engine) compile(ctx context.Context) (string, error) {
	if err := e.makeModule(); err != nil {
		return "", err
	}
	executable := filepath.Join(e.dir, fmt.Sprintf("%x.exe", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", e.source.Packages, e.source.Files, e.source.Funcs))))
	err, tried := e.built[executable]
	if !tried {
		if err = writeMain(e.dir, e.source); err == nil {
			err = e.toolchain.build(ctx, e.dir, executable)
		}
		e.built[executable] = err
	}
	return executable, err
}

func (e *Engine) makeModule() error {
	if e.dir != "" {
		return nil
	}
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return err
	}
	if e.dir, err = os.MkdirTemp(parent, "bareme-"); err != nil {
		return err
	}
	if err = writeModule(e.dir, e.toolchain.support); err != nil {
		e.removeModule()
	}
	return err
}

func (e *Engine) removeModule() {
	_ = os.RemoveAll(e.dir) // what is left is the system's to sweep
	e.dir = ""
}

func (e *Engine) stop() {
	if e.program != nil {
		e.program.Close()
		e.program = nil
	}
}

// Close ends the processes and removes the temporary files.
func (e *Engine) Close() {
	e.stop()
	e.preparer.Close()
	e.removeModule()
}
