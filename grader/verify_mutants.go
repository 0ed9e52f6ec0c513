package grader

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/mutate"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// A fate is what the suite makes of a mutant.
type fate struct {
	compiles bool
	killed   bool
	// If a case could not be judged, as when a checker panics, these tell of the first.
	doubtful *trial
	doubt    lang.Text
}

// mutants tries each mutant of the reference on the cases that reach it.
func (v *verifier) mutants(ctx context.Context, trials []trial) error {
	// A small budget comes first, since a mutant that never ends uses all of it.
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Or(a.budget()-b.budget(), a.used-b.used) })
	code := mutate.Parse(v.reference, v.starter, v.driver, v.graded())
	var graded []string
	reach := map[protocol.Target][]*mutate.Decl{}
	for _, q := range v.automatic() {
		graded = append(graded, q.Func.Text)
		for _, target := range q.targets() {
			reach[target] = code.Reach(target.Func, target.Via)
		}
	}
	mutants := code.Mutants(code.Reach(graded...))
	fates := make([]fate, len(mutants))
	err := v.shareOut(len(mutants), func(i int, on engine) (err error) {
		reaching := slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return !slices.Contains(reach[t.test.target], mutants[i].In) })
		fates[i], err = v.tryMutant(ctx, on, mutants[i], reaching)
		return err
	})
	if err == nil {
		v.tally(mutants, fates)
	}
	return err
}

// tryMutant runs a mutant up to the first case that it fails.
func (v *verifier) tryMutant(ctx context.Context, on engine, m mutate.Mutant, trials []trial) (fate, error) {
	var targets targetList
	for _, t := range trials {
		targets.add(t.test.target)
	}
	p, err := compile(ctx, on, v.build([]protocol.File{{Name: referenceFile, Text: m.Text()}}, targets))
	if err != nil || slices.ContainsFunc(p.Entries, func(e protocol.Entry) bool { return len(e.Errors) > 0 }) {
		return fate{}, err
	}
	if p.faulty() {
		return fate{compiles: true, doubtful: &trials[0], doubt: p.Fault}, nil
	}
	f := fate{compiles: true}
	for _, t := range trials {
		entry := p.entry(t.test.target)
		one := series{program: p, test: t.test, entry: entry, cases: t.test.cases[t.rank : t.rank+1]}
		verdict, err := one.judgeNext(ctx)
		if f.killed = verdict.lost() || t.question.brokenRule(entry) != (lang.Text{}); f.killed || err != nil {
			return f, err
		}
		if verdict.ruling == undecided {
			// A student's test would stop here too, with its points pending.
			f.doubtful, f.doubt = &t, verdict.reason
			break
		}
	}
	return f, nil
}

// tally counts the mutants, and warns of each survivor. Of those that leave a
// test undecided it tells of the first, as the others have the same cause.
func (v *verifier) tally(mutants []mutate.Mutant, fates []fate) {
	told := map[*test]bool{}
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
			v.found.Warnings = append(v.found.Warnings,
				cite(v.inReference(m.Line), lang.T("a mutant of %s survives: %s", "un mutant de %s survit : %s", m.In.Name, changeIn(m))))
		case !told[f.doubtful.test]:
			t := f.doubtful.test
			told[t] = true
			v.warn(t.position(f.doubtful.rank), lang.T("this case cannot judge a mutant of %s (%s). %s",
				"ce cas ne peut pas juger un mutant de %s (%s). %s", m.In.Name, changeIn(m), f.doubt))
		}
	}
}

func changeIn(m mutate.Mutant) lang.Text {
	if m.After == "" {
		return lang.T("`%s` is dropped", "`%s` est supprimé", clip(m.Before, maxBrief))
	}
	return lang.T("`%s` becomes `%s`", "`%s` devient `%s`", clip(m.Before, maxBrief), clip(m.After, maxBrief))
}

// inReference turns a line of reference.go into the place where its author wrote it.
func (v *verifier) inReference(line int) suite.Position {
	if at := v.merged.Origin(line); at.Line > 0 {
		return suite.Position{File: filepath.Join("reference", v.name, at.File), Line: at.Line}
	}
	return suite.Position{File: v.path(referenceFile), Line: max(line, 1)}
}
