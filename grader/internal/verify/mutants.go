package verify

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/mutate"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// A mutantResult is what the suite makes of a mutant.
type mutantResult struct {
	compiles bool
	killed   bool
	// If a case could not be judged, as when a checker panics, these tell of the first.
	doubtful *trial
	doubt    lang.Text
}

// A mutant is taken to be endless once it has used mutantSlowness times the reference's steps, within these bounds.
// Many are, and a student's budget for each would make verifying slow.
const (
	mutantSlowness = 200
	leastForMutant = 20_000
	mostForMutant  = protocol.DefaultSteps
)

// forMutant returns the trial's case, with a mutant's budget.
func (t trial) forMutant() plan.Case {
	c := t.test.Cases[t.rank]
	c.Steps = cmp.Or(c.Steps, mutantBudget(t.used))
	return c
}

func mutantBudget(used int) int {
	return max(min(mutantSlowness*used, mostForMutant), leastForMutant, budgetMargin*used)
}

// mutants tries each mutant of the reference on the cases that reach it, and on the Go tests if it is their solution too.
func (v *verifier) mutants(ctx context.Context, trials []trial, solution *solution) error {
	// A small budget comes first, since a mutant that never ends uses all of it.
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Or(a.forMutant().Steps-b.forMutant().Steps, a.used-b.used) })
	code := mutate.Parse(v.Reference, v.Starter, v.Driver, v.Graded())
	var graded []string
	reach := map[protocol.Target][]*mutate.Decl{}
	for _, q := range v.automatic() {
		graded = append(graded, q.Func.Text)
		for _, target := range q.Targets() {
			reach[target] = code.Reach(target.Func, target.Via)
		}
	}
	if solution.isReference() {
		graded = append(graded, v.CalledByGoTests()...)
	}
	mutants := code.Mutants(code.Reach(graded...))
	fates := make([]mutantResult, len(mutants))
	err := v.shareOut(len(mutants), func(i int, on engine.Engine) (err error) {
		reaching := slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return !slices.Contains(reach[t.test.Target], mutants[i].In) })
		if len(reaching) > 0 || !solution.isReference() {
			fates[i], err = v.tryMutant(ctx, on, mutants[i], reaching)
		}
		if f := fates[i]; err == nil && solution.isReference() && (len(reaching) == 0 || f.compiles && !f.killed && f.doubtful == nil) {
			fates[i], err = v.tryOnGoTests(ctx, on, solution, 0, mutants[i])
		}
		return err
	})
	if err == nil {
		v.tally(mutants, fates)
	}
	return err
}

// tryMutant runs a mutant up to the first case that it fails.
func (v *verifier) tryMutant(ctx context.Context, on engine.Engine, m mutate.Mutant, trials []trial) (mutantResult, error) {
	var targets engine.Targets
	for _, t := range trials {
		targets.Add(t.test.Target)
	}
	p, err := engine.Compile(ctx, on, v.Build([]protocol.File{{Name: exercise.ReferenceFile, Text: m.Text()}}, targets))
	if err != nil || slices.ContainsFunc(p.Entries, func(e protocol.Entry) bool { return len(e.Errors) > 0 }) {
		return mutantResult{}, err
	}
	if p.Faulty() {
		return mutantResult{compiles: true, doubtful: &trials[0], doubt: p.Fault}, nil
	}
	f := mutantResult{compiles: true}
	for _, t := range trials {
		entry := p.Entry(t.test.Target)
		one := mark.Series{Program: p, Test: t.test, Entry: entry, Cases: []plan.Case{t.forMutant()}}
		verdict, err := one.JudgeNext(ctx)
		if f.killed = verdict.IsLost() || mark.BrokenRule(t.question, entry) != (lang.Text{}); f.killed || err != nil {
			return f, err
		}
		if verdict.Ruling == mark.Undecided {
			// A student's test would stop here too, with its points pending.
			f.doubtful, f.doubt = &t, verdict.Reason
			break
		}
	}
	return f, nil
}

// tally counts the mutants, and warns of each survivor. Of those that leave a
// test undecided it tells of the first, as the others have the same cause.
func (v *verifier) tally(mutants []mutate.Mutant, fates []mutantResult) {
	told := map[*plan.Test]bool{}
	for i, m := range mutants {
		f := fates[i]
		if !f.compiles {
			continue
		}
		v.found.Mutants++
		switch {
		case f.killed:
			v.found.Killed++
		case f.doubtful == nil:
			v.survives(v.inReference(m.Line), m)
		case !told[f.doubtful.test]:
			t := f.doubtful.test
			told[t] = true
			v.warn(position(t, f.doubtful.rank), lang.T("this case cannot judge a mutant of %s (%s). %s",
				"ce cas ne peut pas juger un mutant de %s (%s). %s", m.In.Name, changeIn(m), f.doubt))
		}
	}
}

func (v *verifier) survives(at suite.Position, m mutate.Mutant) {
	v.found.Warnings = append(v.found.Warnings, cite(at, lang.T("a mutant of %s survives: %s", "un mutant de %s survit : %s", m.In.Name, changeIn(m))))
}

func changeIn(m mutate.Mutant) lang.Text {
	if m.After == "" {
		return lang.T("`%s` is dropped", "`%s` est supprimé", wording.Clip(m.Before, wording.MaxBrief))
	}
	return lang.T("`%s` becomes `%s`", "`%s` devient `%s`", wording.Clip(m.Before, wording.MaxBrief), wording.Clip(m.After, wording.MaxBrief))
}

// inReference turns a line of reference.go into the place where its author wrote it.
func (v *verifier) inReference(line int) suite.Position {
	if at := v.Merged.Origin(line); at.Line > 0 {
		return suite.Position{File: filepath.Join("reference", v.Name, at.File), Line: at.Line}
	}
	return suite.Position{File: v.Path(exercise.ReferenceFile), Line: max(line, 1)}
}
