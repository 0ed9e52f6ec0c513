package pack

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// A Pack is an exercise whose reference holds only checkers, and whose cases are stored.
type Pack struct {
	*exercise.Exercise
	stored document
}

// IsIn reports whether the folder is a pack rather than a whole exercise.
func IsIn(f *exercise.Folder) bool {
	_, packed := f.Read(packFile)
	_, whole := f.Read(exercise.SuiteFile)
	return packed && !whole
}

// Load reads the pack in a folder.
func Load(f *exercise.Folder) (*Pack, error) {
	e := &exercise.Exercise{Folder: f.Name, Source: f.FS, Statement: f.Statement()}
	var stored document
	text := f.Required(packFile)
	if f.Err != nil {
		return nil, f.Err
	}
	err := json.Unmarshal([]byte(text), &stored)
	var version struct{ Format int }
	if json.Unmarshal([]byte(text), &version) == nil && version.Format > worldFormat {
		return nil, lang.T("the pack %s is of format %d, and this version of bareme reads format %d: install a newer one",
			"la copie %s est au format %d, et cette version de bareme lit le format %d : installez-en une plus récente", f.Name, version.Format, worldFormat)
	}
	if slices.ContainsFunc(stored.Questions, func(q packedQuestion) bool { return q.GoTest == nil }) {
		e.Starter, e.Reference, e.Driver = f.Required(exercise.StarterFile), f.Optional(checkersFile), f.Optional(exercise.DriverFile)
	}
	if err != nil || !stored.restoreFiles(f, e) || f.Err != nil || len(f.Missing) > 0 || stored.Format < packFormat || len(stored.Questions) == 0 {
		return nil, damaged(e)
	}
	e.Name, e.Hash = stored.Name, e.HashWith(text)
	e.Suite = &suite.Suite{ID: e.Name, Title: stored.Title, Memory: stored.Memory}
	for _, q := range stored.Questions {
		written := q.unpack()
		for _, t := range written.Tests {
			if len(t.Cases) == 0 && !written.IsGoTest() || t.Via.Text != "" && e.Driver == "" {
				return nil, damaged(e)
			}
		}
		e.Suite.Questions = append(e.Suite.Questions, written)
	}
	return &Pack{e, stored}, nil
}

// Files returns those of the pack, by name, without any that has been added to its folder.
func (pack *Pack) Files() (map[string]string, error) {
	files, err := pack.StartFiles()
	if err != nil {
		return nil, err
	}
	for _, name := range []string{packFile, checkersFile, exercise.StarterFile, exercise.DriverFile, exercise.StatementFile, englishStatement} {
		if data, err := fs.ReadFile(pack.Source, name); err == nil {
			files[name] = string(data)
		}
	}
	return files, nil
}

// FilesToCheck is [Pack.Files] with an empty statement, and without the pictures that only the statement needs.
func (pack *Pack) FilesToCheck() (map[string]string, error) {
	bare := *pack.Exercise
	bare.Statement = lang.Text{}
	files, err := (&Pack{&bare, pack.stored}).Files()
	if err != nil {
		return nil, err
	}
	delete(files, englishStatement)
	files[exercise.StatementFile] = ""
	return files, nil
}

func damaged(e *exercise.Exercise) error {
	return lang.T("the pack %s is damaged or incomplete: get a new copy from the teacher",
		"la copie %s est abîmée ou incomplète : redemandez-la à l'enseignant", e.Folder)
}

// Plan returns the partial plan that the pack stores.
func (pack *Pack) Plan(ctx context.Context, start engine.Start) (*plan.Plan, error) {
	e := pack.Exercise
	oracle, err := openCheckers(ctx, start, e)
	if _, ok := errors.AsType[exercise.Fault](err); ok {
		return nil, damaged(e)
	} else if err != nil {
		return nil, err
	}
	p := &plan.Plan{Exercise: e, Start: start, Partial: true, Oracle: oracle, Catalogue: &plan.Catalogue{Traces: map[string][]plan.Trace{}}}
	baseline := plan.NewBaseline()
	for i, packed := range pack.stored.Questions {
		q := plan.NewQuestion(e, e.Suite.Questions[i])
		for rank, stored := range packed.Tests {
			if stored.Run == nil {
				q.Withheld = append(q.Withheld, plan.WithheldTest{Rank: rank, Name: stored.Name, Points: stored.Points, Hidden: stored.Hidden})
				continue
			}
			if q.IsGoTest() {
				continue
			}
			written := q.Question.Tests[len(q.Tests)]
			t := plan.Test{Test: written, Target: plan.FunctionOf(q.Question, written), Unchanged: q.Rules.Unchanged, Keeps: stored.Run.Keeps}
			if restore(&t, stored.Run, oracle) != nil {
				oracle.Close()
				return nil, damaged(e)
			}
			stored.Run.restoreBaseline(baseline, q.ID, &t)
			q.Tests = append(q.Tests, t)
		}
		for _, m := range packed.Mistakes {
			p.Catalogue.Traces[q.ID] = append(p.Catalogue.Traces[q.ID], m.Trace)
		}
		p.Questions = append(p.Questions, q)
	}
	if err := pack.stored.restoreGoTests(ctx, p, baseline); err != nil {
		oracle.Close()
		return nil, err
	}
	return p, nil
}

// openCheckers returns an oracle that runs a pack's checkers, and starts no worker if it has none.
func openCheckers(ctx context.Context, start engine.Start, e *exercise.Exercise) (plan.Oracle, error) {
	var targets engine.Targets
	for _, q := range e.Suite.Questions {
		for _, t := range q.Tests {
			if t.Check.Text != "" {
				targets.Add(plan.CheckerOf(t))
			}
		}
	}
	if len(targets) == 0 {
		return plan.OpenCompiled(e, []protocol.Target{})
	}
	return plan.Interpret(ctx, e, start, e.Reference, targets...)
}

// restore is prepare for a test of a pack.
func restore(t *plan.Test, run *packedRun, oracle plan.Oracle) error {
	t.Signature = run.Signature
	if err := t.BindChecker(oracle); err != nil {
		return err
	}
	for _, stored := range run.Cases {
		c := plan.Case{
			Input:   t.Complete(engine.Input{Stdin: stored.Input, Argv: stored.Argv, Files: stored.Files, Seed: stored.Seed, Panics: stored.Panics}),
			Effects: plan.Effects{Prints: string(stored.Prints), Exits: stored.Exits, Status: stored.Status, Left: stored.Left},
			Steps:   stored.writtenSteps(), Causes: stored.Causes, Noise: stored.Noise,
		}
		var errs [3]error
		c.Args, errs[0] = value.FitAll(t.Signature.Params, stored.Args)
		if errs[0] == nil && t.Checker != nil && t.IsChecked(c) {
			c.CheckArgs, errs[1] = t.CheckArgs(c.Input)
		}
		if !c.Panics && !c.Exits && t.Checker == nil || len(stored.Want) > 0 {
			c.Want, errs[2] = value.FitAll(t.Signature.Results, stored.Want)
		}
		if err := errors.Join(errs[:]...); err != nil {
			return err
		}
		t.Cases = append(t.Cases, c)
	}
	return nil
}
