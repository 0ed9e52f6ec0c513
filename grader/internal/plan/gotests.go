package plan

import (
	"context"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// TestedFolders lists those that have a Go test to run. Each needs a build of its own.
func (p *Plan) TestedFolders() (dirs []string) {
	for _, q := range p.Questions {
		if dir := q.TestFunc.Dir(); q.RunsIn(dir) && !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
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

// SurveyGoTests builds the Go tests with no student's code, which shows what each needs of
// a student, and what is wrong with it whoever answers.
func (p *Plan) SurveyGoTests(ctx context.Context) error {
	dirs := p.TestedFolders()
	if len(dirs) == 0 {
		return nil
	}
	worker := p.Start()
	defer worker.Close()
	for _, dir := range dirs {
		bare, err := engine.Compile(ctx, worker, p.Tested(dir, nil))
		if err != nil {
			return err
		}
		var flawed []*Question
		for i := range p.Questions {
			if q := &p.Questions[i]; q.RunsIn(dir) && !bare.Faulty() {
				entry := bare.Entry(q.TestFunc.Target())
				if q.Needs, q.Flaws = entry.Absent, entry.Errors; len(q.Flaws) > 0 {
					flawed = append(flawed, q)
				}
			}
		}
		if err := p.clearFlaws(ctx, worker, dir, flawed); err != nil {
			return err
		}
	}
	return nil
}

// clearFlaws takes back those that the teacher's own files cure: they only came of the lack of code.
func (p *Plan) clearFlaws(ctx context.Context, worker engine.Engine, dir string, flawed []*Question) error {
	if len(flawed) == 0 || len(p.GoTests.Model()) == 0 {
		return nil
	}
	model, err := engine.Compile(ctx, worker, p.Tested(dir, p.GoTests.Model()))
	for _, q := range flawed {
		if err == nil && model.CanRun(q.TestFunc.Target()) {
			q.Flaws = nil
		}
	}
	return err
}

// Notices tells the teacher of the Go tests that no student can pass, once for each cause.
func (p *Plan) Notices() (notices []lang.Text) {
	var causes []protocol.Diagnostic
	ids := map[protocol.Diagnostic][]string{}
	for _, q := range p.Questions {
		if len(q.Flaws) == 0 {
			continue
		}
		cause := q.Flaws[0]
		if ids[cause] == nil {
			causes = append(causes, cause)
		}
		ids[cause] = append(ids[cause], q.ID)
	}
	for _, cause := range causes {
		where, why := cause.InTest, wording.ClipText(cause.Message)
		if where.File = p.Path(where.File); where.Line > 0 {
			why = lang.T("%s:%d: %s", "%s:%d : %s", where.File, where.Line, why)
		}
		notices = append(notices, lang.T("bareme cannot run %s, whose points stay pending for everyone: %s",
			"bareme ne peut pas lancer %s, dont les points restent en attente pour tous : %s", strings.Join(ids[cause], ", "), why))
	}
	return notices
}

// NeedOfGoTest returns what a question's Go test costs the teacher's own files, in steps. It is 0
// unless they pass it, which passes tells from their outcome: they may be a mere stub.
func (b *Baseline) NeedOfGoTest(ctx context.Context, q *Question, passes func(protocol.Outcome) bool) (int, error) {
	if b == nil {
		return 0, nil
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if need, known := b.goTests[q.ID]; known || b.plan == nil || len(b.plan.GoTests.Model()) == 0 {
		return need, nil
	}
	worker, target := b.plan.Start(), q.TestFunc.Target()
	defer worker.Close()
	p, err := engine.Compile(ctx, worker, b.plan.BuildTests(q.TestFunc.Dir(), b.plan.GoTests.Model(), []protocol.Target{target}))
	if err != nil {
		return 0, err
	}
	need := 0
	if p.CanRun(target) {
		outcome, err := worker.Run(ctx, q.Request(p, "", protocol.LongSteps))
		if err != nil {
			return 0, err
		}
		if passes(outcome) {
			need = outcome.Cost
		}
	}
	b.goTests[q.ID] = need
	return need, nil
}

// Request returns the case that runs the question's Go test, or only one of its subtests.
func (q *Question) Request(p *engine.Program, subtest string, steps int) protocol.Case {
	request := p.Request(q.TestFunc.Target(), engine.Input{Seed: q.Seed}, steps)
	request.Subtests.Only, request.DropOutput = subtest, q.TestFunc.Example == nil
	return request
}
