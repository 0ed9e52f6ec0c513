package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// A Test is a suite's, with all its Cases, written or generated.
type Test struct {
	suite.Test
	Target    protocol.Target
	Signature value.Signature // the oracle's
	Checker   *Checker        // nil if answers are compared with the oracle's
	Cases     []Case
	Baseline  *Baseline
	Unchanged bool   // to change an argument that the reference keeps loses the test
	Keeps     uint64 // has bit i set if the reference never changes its argument i
	thorough  bool   // see Question.Thorough
}

// A Case is one call, and what is expected of it.
type Case struct {
	engine.Input     // its args, like want, are fitted to the test's signature
	Steps        int // 0 unless the teacher wrote a budget
	Want         value.Tuple
	Effects                  // those that the test compares
	Causes       []string    // of the error in Want, if errors must be the same
	Noise        float64     // see value.Margin
	concurrent   bool        // the oracle had a schedule
	changed      uint64      // the arguments that the oracle changed
	CheckArgs    value.Tuple // args, fitted to the checker's parameters
}

// Prepare works out the test's cases, and holds those that the suite writes against the oracle.
func (t *Test) Prepare(ctx context.Context, oracle Oracle, seeds Seeder) error {
	t.Signature = oracle.Signature(t.Target)
	if err := t.checkSignature(); err != nil {
		return err
	}
	if err := t.BindChecker(oracle); err != nil {
		return err
	}
	for i, written := range t.Test.Cases {
		args, want, err := written.Values(Called(t.Target), t.Signature)
		if err != nil {
			return err
		}
		in := engine.Input{Args: args, Stdin: written.Input, Argv: written.Argv, Files: written.Files, Seed: seeds.Of("written", i), Panics: written.Panics}
		if err := t.add(ctx, oracle, written.At, in, written.Steps); err != nil {
			return err
		}
		if err := t.checkPrints(written, t.Cases[i]); err != nil {
			return err
		}
		if err := t.checkWant(ctx, written.At, t.Cases[i], want); err != nil {
			return err
		}
	}
	for size := 1; size <= t.Count; size++ {
		in, err := t.generate(ctx, oracle, seeds.Of("generator", size), size)
		if err != nil {
			return err
		}
		in.Seed = seeds.Of("generated", size)
		if err := t.add(ctx, oracle, t.Generate.At, in, t.Steps); err != nil {
			return err
		}
	}
	return nil
}

// BindChecker finds the checker of a test that has its signature.
func (t *Test) BindChecker(oracle Oracle) error {
	if t.Check.Text != "" {
		params, n := oracle.Signature(CheckerOf(t.Test)).Params, len(t.Signature.Params)
		if len(params) <= n {
			return t.checkerMisfit(lang.T("it has too few parameters", "il a trop peu de paramètres"))
		}
		if t.ChecksEffects() {
			var err error
			if n, err = outputParam(params, n); err != nil {
				return t.checkerMisfit(err)
			}
		}
		t.Checker = &Checker{Oracle: oracle, Target: CheckerOf(t.Test), Params: params[:n], Results: params[n:]}
	}
	return nil
}

// checkSignature refuses a test that any code would pass, or none.
func (t *Test) checkSignature() error {
	name, results := Called(t.Target), t.Signature.Results
	if len(results) == 0 && !t.Output && !t.Exit && !t.Writes && t.Check.Text == "" && !t.onlyPanics() {
		if t.IsProgram() {
			return t.At.Errorf("this test compares nothing of the program; give it output, exit, writes or check",
				"ce test ne compare rien du programme ; donnez-lui output, exit, writes ou check")
		}
		return t.At.Errorf("%s returns nothing to compare; call it through a function of driver.go, with via, or compare what it prints, with output: true",
			"%s ne renvoie rien à comparer ; appelez-la par une fonction de driver.go, avec via, ou comparez ce qu'elle affiche, avec output: true", name)
	}
	if opaque := value.OpaquePart(t.Signature); opaque != nil {
		return t.At.Errorf("a case cannot hold the type %s, which %s uses; call it through a function of driver.go, with via",
			"un cas ne peut pas contenir le type %s, qu'utilise %s ; appelez-la par une fonction de driver.go, avec via", opaque.Name, name)
	}
	if sealed := value.SealedPart(results); sealed != nil && t.Check.Text == "" {
		return t.At.Errorf("%s returns a %s, and two of those may mean the same and still differ inside; judge it with check, or turn it into text in a function of driver.go, with via",
			"%s renvoie un %s, or deux valeurs de ce type peuvent être égales et différer à l'intérieur ; jugez-le avec check, ou changez-le en texte dans une fonction de driver.go, avec via", name, sealed.Name)
	}
	return nil
}

func (t *Test) onlyPanics() bool {
	return t.Count == 0 && !slices.ContainsFunc(t.Test.Cases, func(c suite.Case) bool { return !c.Panics })
}

func (t *Test) checkerMisfit(why error) error {
	return t.Check.At.Errorf("the checker %s must take the arguments, then the results, of %s: %s",
		"le vérificateur %s doit prendre les arguments, puis les résultats, de %s : %s",
		t.Check.Text, t.Signature.Header(Called(t.Target)), why)
}

func (t *Test) generate(ctx context.Context, oracle Oracle, seed uint64, size int) (in engine.Input, err error) {
	outcome, err := oracle.Call(ctx, generatorOf(t.Test), engine.Input{Args: value.Tuple{value.OfUint(seed), value.OfUint(uint64(size))}, Seed: seed})
	if err != nil {
		return in, err
	}
	args, shapes, n := outcome.Results, oracle.Signature(generatorOf(t.Test)).Results, len(t.Signature.Params)
	if len(args) > n && len(shapes) == len(args) && isWorld(shapes[n:]) {
		args, err = args[:n], setWorld(&in, shapes[n:], args[n:])
	}
	if err == nil {
		in.Args, err = value.FitAll(t.Signature.Params, args)
	}
	switch {
	case err == nil:
		return in, nil
	case t.IsProgram():
		return in, t.Generate.At.Errorf("the generator %s must return the input (string), the arguments ([]string) or the files (map[string]string): %s",
			"le générateur %s doit renvoyer l'entrée (string), les arguments ([]string) ou les fichiers (map[string]string) : %s", t.Generate.Text, err)
	}
	return in, t.Generate.At.Errorf("the generator %s must return the arguments of %s: %s",
		"le générateur %s doit renvoyer les arguments de %s : %s", t.Generate.Text, t.Signature.Header(Called(t.Target)), err)
}

// add appends a case, which the suite gives at a position, with the oracle's answer.
func (t *Test) add(ctx context.Context, oracle Oracle, at suite.Position, in engine.Input, steps int) error {
	c := Case{Input: t.Complete(in), Steps: steps}
	outcome, err := oracle.Call(ctx, t.Target, c.Input)
	switch {
	case err != nil:
	case in.Panics && outcome.Ending != protocol.Panicked:
		return at.Errorf("this case should panic, but in the reference %s does not", "ce cas devrait paniquer, mais dans la référence %s ne panique pas", t.BriefCall(c))
	case outcome.Ending == protocol.Returned:
		c.Want, err = value.FitAll(t.Signature.Results, outcome.Results)
	}
	c.Effects, c.Causes, c.changed = t.EffectsOf(outcome), outcome.Causes, outcome.Changed
	c.concurrent = outcome.Concurrency != nil
	if err == nil && t.Checker != nil && t.IsChecked(c) {
		if c.CheckArgs, err = t.CheckArgs(in); err != nil {
			return t.checkerMisfit(err)
		}
		err = t.Accepts(ctx, at, c, t.Answer(c.Want, c.Effects), lang.T("the reference's answer", "la réponse de la référence"))
	}
	if f, ok := errors.AsType[exercise.Fault](err); ok {
		return exercise.Fault{Text: lang.T("%s (case %s, from %s:%d)", "%s (cas %s, de %s:%d)", f, t.BriefCall(c), at.File, at.Line)}
	}
	t.Cases = append(t.Cases, c)
	return err
}

// checkWant holds the answer that the suite gives, if any, against the oracle's.
// Where a checker allows several answers, it may be any of them.
func (t *Test) checkWant(ctx context.Context, at suite.Position, c Case, want value.Tuple) error {
	switch shapes := t.Signature.Results; {
	case want == nil:
	case c.Exits:
		return at.Errorf("there is nothing to want: in the reference %s exits", "want est sans objet : dans la référence %s quitte le programme", t.BriefCall(c))
	case t.Checker != nil:
		return t.Accepts(ctx, at, c, want, lang.Same("want"))
	case value.Compare(shapes, t.Margin(c).Snap(shapes, want, c.Want, t.AnyOrder), c.Want, t.AnyOrder) != nil:
		return at.Errorf("want is %s, but in the reference %s gives %s", "want vaut %s, mais dans la référence %s donne %s",
			value.Short(shapes, want), t.BriefCall(c), value.Short(shapes, c.Want))
	}
	return nil
}

// checkPrints holds the output that the suite gives, if any, against the oracle's.
func (t *Test) checkPrints(written suite.Case, c Case) error {
	if written.Prints == nil {
		return nil
	}
	if difference := t.CompareOutput(c.Prints, *written.Prints, value.Margin{Absolute: t.Tolerance, Noise: relativeNoise}); difference != nil {
		return written.At.Errorf("prints disagrees with the reference's %s: %s", "prints ne s'accorde pas avec %s dans la référence : %s", t.BriefCall(c), difference)
	}
	return nil
}

// IsChecked reports whether a case has an answer for the test's checker to judge.
func (t *Test) IsChecked(c Case) bool { return !c.Panics && (!c.Exits || t.ChecksEffects()) }

// Accepts makes sure that the checker takes an answer that is meant to be right.
func (t *Test) Accepts(ctx context.Context, at suite.Position, c Case, answer value.Tuple, whose lang.Text) error {
	fitted, err := value.FitAll(t.Checker.Results, answer)
	if err != nil {
		return t.checkerMisfit(err)
	}
	refusal, err := t.Checker.Check(ctx, c.CheckArgs, fitted, c.Seed)
	if refusal == nil {
		return err
	}
	return at.Errorf("the checker %s refuses %s for %s: %s", "le vérificateur %s refuse %s pour %s : %s",
		t.Check.Text, whose, t.BriefCall(c), refusal.Feedback)
}

// BriefCall writes a case as a call, short enough for a message.
func (t *Test) BriefCall(c Case) string {
	if t.IsProgram() {
		return value.Clip(fmt.Sprintf("main() {argv: %q, input: %q}", c.Argv, c.Stdin), wording.MaxBrief)
	}
	return value.Clip(t.Signature.Call(Called(t.Target), c.Args), wording.MaxBrief)
}
