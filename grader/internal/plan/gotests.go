package plan

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// TestedFolders lists those that have a Go test to run. Each needs a build of its own.
func (p *Plan) TestedFolders() (dirs []string) {
	for _, q := range p.Questions {
		if q.IsGoTest() && !q.Untested() && !slices.Contains(dirs, q.TestFunc.Dir()) {
			dirs = append(dirs, q.TestFunc.Dir())
		}
	}
	return dirs
}

// RunsIn reports whether the question has a Go test to run in a folder.
func (q *Question) RunsIn(dir string) bool {
	return q.IsGoTest() && !q.Untested() && q.TestFunc.Dir() == dir
}

// Tested is the build of some files with the Go tests of a folder, and the target of each.
func (p *Plan) Tested(dir string, files []protocol.File) protocol.Build {
	var targets engine.Targets
	for _, q := range p.Questions {
		if q.RunsIn(dir) {
			targets.Add(q.TestFunc.Target())
		}
	}
	return p.BuildTests(dir, files, targets)
}
