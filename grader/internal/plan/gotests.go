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
		var questions []*Question
		for i := range p.Questions {
			if q := &p.Questions[i]; q.RunsIn(dir) && !bare.Faulty() {
				entry := bare.Entry(q.TestFunc.Target())
				q.Needs, q.Flaws = entry.Absent, slices.Concat(entry.Errors, entry.Besides)
				questions = append(questions, q)
			}
		}
		if err := p.surveyModel(ctx, worker, dir, questions); err != nil {
			return err
		}
	}
	return nil
}

// surveyModel takes back the flaws that the teacher's own files cure: they only came of the lack
// of code. If those files are known to be a solution, a test that does not compile with them has one.
func (p *Plan) surveyModel(ctx context.Context, worker engine.Engine, dir string, questions []*Question) error {
	flawed := slices.ContainsFunc(questions, func(q *Question) bool { return len(q.Flaws) > 0 })
	if len(p.GoTests.Model()) == 0 || !flawed && !p.NamesSolution() {
		return nil
	}
	model, err := engine.Compile(ctx, worker, p.Tested(dir, p.GoTests.Model()))
	if err != nil || model.Faulty() {
		return err
	}
	for _, q := range questions {
		switch entry := model.Entry(q.TestFunc.Target()); {
		case model.CanRun(q.TestFunc.Target()):
			q.Flaws = nil
		case len(q.Flaws) > 0 || !p.NamesSolution():
		case entry.Missing:
			q.Flaws = []protocol.Diagnostic{{InTest: q.TestFunc.At, Message: lang.T("this test uses %s, which the solution does not declare",
				"ce test utilise %s, que le corrigé ne déclare pas", entry.Absent[0])}}
		case entry.Errors[0].InTest.Line > 0:
			q.Flaws = entry.Errors
		}
	}
	return nil
}

// NamesSolution reports whether the teacher says that the model passes every test.
func (p *Plan) NamesSolution() bool { return p.Suite.Solution.Text != "" }

// Notices tells the teacher of the Go tests that no student can pass, once for each cause.
func (p *Plan) Notices() (notices []lang.Text) {
	var causes []protocol.Diagnostic
	ids := map[protocol.Diagnostic][]string{}
	for _, q := range p.Questions {
		if len(q.Flaws) == 0 {
			continue
		}
		cause := protocol.Diagnostic{InTest: q.Flaws[0].InTest, Message: q.Flaws[0].Message}
		if i := slices.IndexFunc(causes, func(c protocol.Diagnostic) bool { return c.Message == cause.Message }); i >= 0 {
			cause = causes[i]
		}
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
		notices = append(notices, lang.T("cannot run %s, whose points stay pending for everyone: %s",
			"impossible de lancer %s, dont les points restent en attente pour tous : %s", strings.Join(ids[cause], ", "), why))
	}
	return notices
}

// ModelOutcome returns what becomes of a question's Go test with the teacher's own files, which may be
// a mere stub. It is nil if there are none, or if they cannot be run.
func (b *Baseline) ModelOutcome(ctx context.Context, q *Question) (*protocol.Outcome, error) {
	return b.ModelOutcomeWithin(ctx, q, protocol.LongSteps)
}

// A modelRun is one of a question's Go test, with a budget.
type modelRun struct {
	question string
	steps    int
}

// ModelOutcomeWithin is ModelOutcome with another budget.
func (b *Baseline) ModelOutcomeWithin(ctx context.Context, q *Question, steps int) (*protocol.Outcome, error) {
	if b == nil || b.plan == nil || len(b.plan.GoTests.Model()) == 0 {
		return nil, nil
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	run := modelRun{q.ID, steps}
	if outcome, known := b.models[run]; known {
		return outcome, nil
	}
	worker, target := b.plan.Start(), q.TestFunc.Target()
	defer worker.Close()
	p, err := engine.Compile(ctx, worker, b.plan.BuildTests(q.TestFunc.Dir(), b.plan.GoTests.Model(), []protocol.Target{target}))
	if err != nil {
		return nil, err
	}
	if !p.CanRun(target) {
		b.models[run] = nil
		return nil, nil
	}
	outcome, err := worker.Run(ctx, q.Request(p, "", steps))
	if err != nil {
		return nil, err
	}
	b.models[run] = &outcome
	return &outcome, nil
}

// StoredNeed returns what SetNeedOfGoTest was told of a question, or 0.
func (b *Baseline) StoredNeed(q *Question) int {
	if b == nil {
		return 0
	}
	return b.goTests[q.ID]
}

// Request returns the case that runs the question's Go test, or only one of its subtests.
func (q *Question) Request(p *engine.Program, subtest string, steps int) protocol.Case {
	request := p.Request(q.TestFunc.Target(), engine.Input{Seed: q.Seed}, steps)
	if len(q.Tests) > 0 {
		request.Search = q.Tests[0].Search()
	}
	request.Subtests.Only, request.DropOutput = subtest, q.TestFunc.Example == nil
	return request
}
