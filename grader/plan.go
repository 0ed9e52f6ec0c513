package grader

import (
	"context"
	"errors"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// A plan is an exercise with its inputs and expected values worked out. Every
// submission is marked against the same plan, which does not change.
type plan struct {
	*Exercise
	oracle    oracle
	questions []question
	catalogue *catalogue
}

type question struct {
	suite.Question
	tests        []test
	placeholders []string // of a manual question: the texts in the starter's function
}

// newQuestion leaves the tests to be prepared.
func (e *Exercise) newQuestion(written suite.Question) question {
	q := question{Question: written}
	if q.Manual {
		q.placeholders = outline.Texts(e.starter, q.Func.Text)
	}
	return q
}

type test struct {
	suite.Test
	target    protocol.Target
	signature value.Signature // the oracle's
	checker   *checker        // nil if answers are compared with the oracle's
	cases     []testCase
}

type testCase struct {
	input     // its args, like want, are fitted to the test's signature
	steps     int
	want      value.Tuple
	prints    string      // if the test compares output
	checkArgs value.Tuple // args, fitted to the checker's parameters
}

func newPlan(ctx context.Context, e *Exercise, seed uint64) (*plan, error) {
	if e.Packed() {
		return packedPlan(ctx, e)
	}
	oracle, err := openOracle(ctx, e)
	if err != nil {
		return nil, err
	}
	p := &plan{Exercise: e, oracle: oracle, catalogue: newCatalogue(e, seed)}
	for _, written := range e.suite.Questions {
		q := e.newQuestion(written)
		for i, written := range q.Tests {
			t := test{Test: written, target: functionOf(q.Question, written)}
			if err := t.prepare(ctx, oracle, seeder{seed, q.ID, i}); err != nil {
				oracle.close()
				return nil, err
			}
			q.tests = append(q.tests, t)
		}
		p.questions = append(p.questions, q)
	}
	return p, nil
}

// targets lists the ways in which the question calls a student's code.
func (q question) targets() []protocol.Target {
	if q.Manual || q.withheld() {
		return []protocol.Target{{Role: protocol.Function, Func: q.Func.Text}}
	}
	var targets targetList
	for _, t := range q.tests {
		targets.add(t.target)
	}
	return targets
}

func (t *test) prepare(ctx context.Context, oracle oracle, seeds seeder) error {
	t.signature = oracle.signature(t.target)
	if err := t.checkSignature(); err != nil {
		return err
	}
	if err := t.bindChecker(oracle); err != nil {
		return err
	}
	for i, written := range t.Cases {
		args, want, err := written.Values(called(t.target), t.signature)
		if err != nil {
			return err
		}
		if err := t.add(ctx, oracle, written.At, input{args, written.Input, seeds.of("written", i), written.Panics}, written.Steps); err != nil {
			return err
		}
		if err := t.checkPrints(written, t.cases[i]); err != nil {
			return err
		}
		if err := t.checkWant(ctx, written.At, t.cases[i], want); err != nil {
			return err
		}
	}
	for size := 1; size <= t.Count; size++ {
		args, err := t.generate(ctx, oracle, seeds.of("generator", size), size)
		if err != nil {
			return err
		}
		if err := t.add(ctx, oracle, t.Generate.At, input{args: args, seed: seeds.of("generated", size)}, t.Steps); err != nil {
			return err
		}
	}
	return nil
}

// bindChecker finds the checker of a test that has its signature.
func (t *test) bindChecker(oracle oracle) error {
	if t.Check.Text != "" {
		params, n := oracle.signature(checkerOf(t.Test)).Params, len(t.signature.Params)
		if len(params) <= n {
			return t.checkerMisfit(lang.T("it has too few parameters", "il a trop peu de paramètres"))
		}
		t.checker = &checker{oracle: oracle, target: checkerOf(t.Test), params: params[:n], results: params[n:]}
	}
	return nil
}

// checkSignature refuses a test that any code would pass, or none.
func (t *test) checkSignature() error {
	name, results := called(t.target), t.signature.Results
	if len(results) == 0 && !t.Output && !t.onlyPanics() {
		return t.At.Errorf("%s returns nothing to compare; call it through a function of driver.go, with via, or compare what it prints, with output: true",
			"%s ne renvoie rien à comparer ; appelez-la par une fonction de driver.go, avec via, ou comparez ce qu'elle affiche, avec output: true", name)
	}
	if opaque := value.OpaquePart(t.signature); opaque != nil {
		return t.At.Errorf("a case cannot hold the type %s, which %s uses; call it through a function of driver.go, with via",
			"un cas ne peut pas contenir le type %s, qu'utilise %s ; appelez-la par une fonction de driver.go, avec via", opaque.Name, name)
	}
	return nil
}

func (t *test) onlyPanics() bool {
	return t.Count == 0 && !slices.ContainsFunc(t.Cases, func(c suite.Case) bool { return !c.Panics })
}

func (t *test) checkerMisfit(why error) error {
	return t.Check.At.Errorf("the checker %s must take the arguments, then the results, of %s: %s",
		"le vérificateur %s doit prendre les arguments, puis les résultats, de %s : %s",
		t.Check.Text, t.signature.Header(called(t.target)), why)
}

func (t *test) generate(ctx context.Context, oracle oracle, seed uint64, size int) (value.Tuple, error) {
	outcome, err := oracle.call(ctx, generatorOf(t.Test), input{args: value.Tuple{value.OfUint(seed), value.OfUint(uint64(size))}, seed: seed})
	if err != nil {
		return nil, err
	}
	args, err := value.FitAll(t.signature.Params, outcome.Results)
	if err != nil {
		return nil, t.Generate.At.Errorf("the generator %s must return the arguments of %s: %s",
			"le générateur %s doit renvoyer les arguments de %s : %s", t.Generate.Text, t.signature.Header(called(t.target)), err)
	}
	return args, nil
}

// add appends a case, which the suite gives at a position, with the oracle's answer.
func (t *test) add(ctx context.Context, oracle oracle, at suite.Position, in input, steps int) error {
	c := testCase{input: in, steps: steps}
	outcome, err := oracle.call(ctx, t.target, in)
	switch {
	case err != nil:
	case in.panics && outcome.Ending == protocol.Returned:
		return at.Errorf("this case should panic, but in the reference %s does not", "ce cas devrait paniquer, mais dans la référence %s ne panique pas", t.briefCall(c))
	case !in.panics:
		c.want, err = value.FitAll(t.signature.Results, outcome.Results)
	}
	if t.Output {
		c.prints = string(outcome.Output)
	}
	if err == nil && t.checker != nil && !in.panics {
		if c.checkArgs, err = value.FitAll(t.checker.params, in.args); err != nil {
			return t.checkerMisfit(err)
		}
		err = t.accepts(ctx, at, c, c.want, lang.T("the reference's answer", "la réponse de la référence"))
	}
	if f, ok := errors.AsType[fault](err); ok {
		return fault{lang.T("%s (case %s, from %s:%d)", "%s (cas %s, de %s:%d)", f, t.briefCall(c), at.File, at.Line)}
	}
	t.cases = append(t.cases, c)
	return err
}

// checkWant holds the answer that the suite gives, if any, against the oracle's.
// Where a checker allows several answers, it may be any of them.
func (t *test) checkWant(ctx context.Context, at suite.Position, c testCase, want value.Tuple) error {
	switch shapes := t.signature.Results; {
	case want == nil:
	case t.checker != nil:
		return t.accepts(ctx, at, c, want, lang.Same("want"))
	case value.Compare(shapes, want, c.want, t.AnyOrder) != nil:
		return at.Errorf("want is %s, but in the reference %s gives %s", "want vaut %s, mais dans la référence %s donne %s",
			value.Short(shapes, want), t.briefCall(c), value.Short(shapes, c.want))
	}
	return nil
}

// checkPrints holds the output that the suite gives, if any, against the oracle's.
func (t *test) checkPrints(written suite.Case, c testCase) error {
	if written.Prints == nil {
		return nil
	}
	if difference := compareOutput(c.prints, *written.Prints); difference != nil {
		return written.At.Errorf("prints disagrees with the reference's %s: %s", "prints ne s'accorde pas avec %s dans la référence : %s", t.briefCall(c), difference)
	}
	return nil
}

// accepts makes sure that the checker takes an answer that is meant to be right.
func (t *test) accepts(ctx context.Context, at suite.Position, c testCase, answer value.Tuple, whose lang.Text) error {
	fitted, err := value.FitAll(t.checker.results, answer)
	if err != nil {
		return t.checkerMisfit(err)
	}
	right, feedback, err := t.checker.check(ctx, c.checkArgs, fitted, c.seed)
	if err != nil || right {
		return err
	}
	return at.Errorf("the checker %s refuses %s for %s: %s", "le vérificateur %s refuse %s pour %s : %s",
		t.Check.Text, whose, t.briefCall(c), feedback)
}

func (t *test) briefCall(c testCase) string {
	return value.Clip(t.signature.Call(called(t.target), c.args), maxBrief)
}
