package testing

import (
	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/internal/world/os"
)

// An M holds the one test of a case.
type M struct {
	name string
	body func(*world.Test)
}

func (m *M) Run() (code int) {
	if world.ParseFlags != nil {
		world.ParseFlags()
	}
	if world.Current().RunTest(m.name, m.body) {
		return 0
	}
	return 1
}

// The generated entry of a test calls one of the Launch functions. main is TestMain, or nil.

func LaunchTest(name string, test func(*T), main func(*M)) {
	launch(name, main, func(host *world.Test) { test(&T{common{test: host}}) })
}

func LaunchFuzz(name string, fuzz func(*F), main func(*M)) {
	launch(name, main, func(host *world.Test) { fuzz(&F{common: common{test: host}}) })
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
	if m := (&M{name, body}); main != nil {
		main(m)
	} else {
		m.Run()
	}
}
