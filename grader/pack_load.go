package grader

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// holdsPack reports whether the folder is a pack rather than a whole exercise.
func (f *folder) holdsPack() bool {
	_, packed := f.read(packFile)
	_, whole := f.read(suiteFile)
	return packed && !whole
}

// loadPack reads a pack as an exercise whose reference holds only checkers.
func (f *folder) loadPack() (*Exercise, error) {
	e := &Exercise{
		folder: f.name, starter: f.required(starterFile), statement: f.statement(),
		reference: f.optional(checkersFile), driver: f.optional(driverFile), pack: &pack{},
	}
	text := f.required(packFile)
	if f.err != nil {
		return nil, f.err
	}
	err := json.Unmarshal([]byte(text), e.pack)
	var version struct{ Format int }
	if json.Unmarshal([]byte(text), &version) == nil && version.Format > packFormat {
		return nil, lang.T("the pack %s is of format %d, and this version of bareme reads format %d: install a newer one",
			"la copie %s est au format %d, et cette version de bareme lit le format %d : installez-en une plus récente", f.name, version.Format, packFormat)
	}
	if err != nil || len(f.missing) > 0 || e.pack.Format != packFormat || len(e.pack.Questions) == 0 {
		return nil, e.damaged()
	}
	e.name, e.hash = e.pack.Name, hash(text, e.starter, e.reference, e.driver)
	e.suite = &suite.Suite{ID: e.name, Title: e.pack.Title}
	for _, q := range e.pack.Questions {
		written := q.unpack()
		for _, t := range written.Tests {
			if len(t.Cases) == 0 || t.Via.Text != "" && e.driver == "" {
				return nil, e.damaged()
			}
		}
		e.suite.Questions = append(e.suite.Questions, written)
	}
	return e, nil
}

func (e *Exercise) damaged() error {
	return lang.T("the pack %s is damaged or incomplete: get a new copy from the teacher",
		"la copie %s est abîmée ou incomplète : redemandez-la à l'enseignant", e.folder)
}

// packedPlan is newPlan for a pack, whose cases were drawn when it was written.
func packedPlan(ctx context.Context, e *Exercise) (*plan, error) {
	oracle, err := openCheckers(ctx, e)
	if _, ok := errors.AsType[fault](err); ok {
		return nil, e.damaged()
	} else if err != nil {
		return nil, err
	}
	p := &plan{Exercise: e, oracle: oracle, catalogue: &catalogue{traces: map[string][]trace{}}}
	for i, packed := range e.pack.Questions {
		q := e.newQuestion(e.suite.Questions[i])
		q.Carry = false // there is no reference to carry with
		for _, stored := range packed.Tests {
			if stored.Run == nil {
				continue
			}
			written := q.Tests[len(q.tests)]
			t := test{Test: written, target: functionOf(q.Question, written)}
			if t.restore(stored.Run, oracle) != nil {
				oracle.close()
				return nil, e.damaged()
			}
			q.tests = append(q.tests, t)
		}
		for _, m := range packed.Mistakes {
			p.catalogue.traces[q.ID] = append(p.catalogue.traces[q.ID], m.Trace)
		}
		p.questions = append(p.questions, q)
	}
	return p, nil
}

// openCheckers returns an oracle that runs a pack's checkers, and starts no worker if it has none.
func openCheckers(ctx context.Context, e *Exercise) (oracle, error) {
	var targets targetList
	for _, q := range e.suite.Questions {
		for _, t := range q.Tests {
			if t.Check.Text != "" {
				targets.add(checkerOf(t))
			}
		}
	}
	if len(targets) == 0 {
		return openCompiled(e, []protocol.Target{})
	}
	return e.interpret(ctx, e.reference, targets...)
}

// restore is prepare for a test of a pack.
func (t *test) restore(run *packedRun, oracle oracle) error {
	t.signature = run.Signature
	if err := t.bindChecker(oracle); err != nil {
		return err
	}
	for _, stored := range run.Cases {
		c := testCase{input: input{stdin: stored.Input, seed: stored.Seed, panics: stored.Panics}, steps: stored.Steps, prints: string(stored.Prints)}
		var errs [3]error
		c.args, errs[0] = value.FitAll(t.signature.Params, stored.Args)
		if !c.panics && t.checker != nil {
			c.checkArgs, errs[1] = value.FitAll(t.checker.params, c.args)
		}
		if !c.panics && t.checker == nil || len(stored.Want) > 0 {
			c.want, errs[2] = value.FitAll(t.signature.Results, stored.Want)
		}
		if err := errors.Join(errs[:]...); err != nil {
			return err
		}
		t.cases = append(t.cases, c)
	}
	return nil
}
