package testing

import (
	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/internal/world/os"
)

// An M holds the one test of a case.
type M struct {
	name  string
	body  func(*world.Test)
	flags modes
}

type modes struct{ short, verbose bool }

// inForce is what the flags said when the test began. TestMain may set them, but the code under test cannot.
var inForce modes

func init() { world.AtStart(func() { inForce = modes{} }) }

func (m *M) Run() (code int) {
	if world.ParseFlags != nil {
		world.ParseFlags()
	}
	inForce = m.flags
	if world.Current().RunTest(m.name, m.body) {
		return 0
	}
	return 1
}

// The generated entry of a test calls one of the Launch functions. main is TestMain, or nil.

func LaunchTest(name string, test func(*T), main func(*M)) {
	launch(name, main, func(host *world.Test) { run(test, host) })
}

func LaunchFuzz(name string, fuzz func(*F), main func(*M)) {
	launch(name, main, func(host *world.Test) {
		f := &F{common: common{test: host}}
		if fuzz(f); !f.fuzzed && !f.Failed() {
			f.Error("returned without calling F.Fuzz, F.Fail, or F.Skip")
		}
	})
}

func LaunchExample(name string, example func(), main func(*M)) {
	launch(name, main, func(*world.Test) {
		stdout := os.Stdout
		os.Stdout = os.NewFile(uintptr(world.Current().CaptureExample()), "|1")
		example()
		os.Stdout = stdout
	})
}

func launch(name string, main func(*M), body func(*world.Test)) {
	m := &M{name: name, body: body}
	if world.DefineTestFlags != nil {
		world.DefineTestFlags(name, &m.flags.short, &m.flags.verbose)
	}
	if main != nil {
		main(m)
	} else {
		m.Run()
	}
}
