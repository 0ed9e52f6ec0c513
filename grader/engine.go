package grader

import (
	"embed"
	"sync/atomic"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/engine/toolchain"
	"github.com/bareme/bareme/grader/internal/engine/worker"
	"github.com/bareme/bareme/grader/lang"
)

// newWorker is how code is interpreted, wherever there are processes.
func newWorker() engine.Interpreter { return worker.New() }

// support is what the go engine builds into its programs. Only a package above
// them all can embed it.
//
//go:embed lang internal/value internal/protocol internal/world internal/engine/toolchain/harness
var support embed.FS

func findToolchain() (*toolchain.Toolchain, error) { return toolchain.Find(support) }

// checkEngine checks the options that concern engines.
func (g *Grader) checkEngine() error {
	switch o := g.options; {
	case o.Engine != "" && o.Engine != Yaegi && o.Engine != Go:
		return lang.T("there is no engine called %q", "aucun moteur ne s'appelle %q", o.Engine)
	case o.Engine == Go && o.Confirm:
		return lang.T("confirming sets the compiler against the interpreter, so it does not go with the go engine",
			"confirmer oppose le compilateur à l'interpréteur, et ne va donc pas avec le moteur go")
	case o.Engine != Go && !o.Confirm:
		return nil
	}
	_, err := g.toolchain()
	return err
}

// newCompiler returns the go engine, or nil if there is no toolchain that will do.
func (g *Grader) newCompiler(upset *atomic.Bool) engine.Engine {
	installed, err := g.toolchain()
	if err != nil {
		return nil
	}
	return watchedCompiler{installed.NewEngine(watch(g.start, upset)()), upset}
}
