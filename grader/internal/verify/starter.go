package verify

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

func (v *verifier) inStarter(line int) suite.Position {
	return suite.Position{File: v.Path(exercise.StarterFile), Line: max(line, 1)}
}

// starterCompiles builds the whole starter, as a student's first go run does. It need not have a main.
func (v *verifier) starterCompiles(ctx context.Context) error {
	p, err := engine.Compile(ctx, v.engines[0], protocol.Build{
		Files:   []protocol.File{{Name: exercise.StarterFile, Text: v.Starter}},
		Targets: []protocol.Target{{Role: protocol.Main}},
	})
	if err != nil {
		return err
	}
	problems := []protocol.Diagnostic{{Message: p.Fault}}
	if !p.Faulty() {
		problems = p.Entries[0].Errors
	}
	for _, problem := range problems {
		v.fail(v.inStarter(problem.At.Line), lang.T("the starter does not compile: %s", "le fichier de départ ne compile pas : %s", problem.Message))
	}
	return nil
}

// starterDeclares holds each graded function of the starter against the reference's,
// since students keep the signature that they are given. One that is absent is
// only a warning: to declare it may be part of the exercise.
func (v *verifier) starterDeclares(ctx context.Context) error {
	questions := v.automatic()
	targets := make([]protocol.Target, len(questions))
	for i, q := range questions {
		targets[i] = protocol.Target{Role: protocol.Function, Func: q.Func.Text}
	}
	var entries [2][]protocol.Entry
	for i, file := range []protocol.File{{Name: exercise.StarterFile, Text: v.Starter}, {Name: exercise.ReferenceFile, Text: v.Reference}} {
		p, err := engine.Compile(ctx, v.engines[0], v.Build([]protocol.File{file}, targets))
		if err != nil || p.Faulty() { // another check tells of the fault
			return err
		}
		entries[i] = p.Entries
	}
	for i, q := range questions {
		name, given, model := q.Func.Text, entries[0][i], entries[1][i]
		got, want := given.Signature.Header(name), model.Signature.Header(name)
		switch {
		case given.Missing:
			v.warn(q.Func.At, lang.T("the starter does not declare %s: add it, unless the statement gives its signature",
				"le fichier de départ ne déclare pas %s : ajoutez-la, sauf si l'énoncé en donne la signature", name))
		case got == want || len(given.Errors)+len(model.Errors) > 0:
		case suits(q, given.Signature, model.Signature):
			v.warn(v.inStarter(given.At.Line), lang.T("the starter declares %s, and the reference %s: values will be converted by shape",
				"le fichier de départ déclare %s, et la référence %s : les valeurs seront converties selon leur forme", got, want))
		default:
			v.fail(v.inStarter(given.At.Line), lang.T("the starter declares %s, but the reference %s: a student who keeps that signature loses points",
				"le fichier de départ déclare %s, mais la référence %s : un élève qui garde cette signature perd des points", got, want))
		}
	}
	return nil
}

// suits reports whether a function of a signature can take the arguments, and give
// the answers, of each case that calls it directly.
func suits(q *plan.Question, given, model value.Signature) bool {
	fits := func(shapes []*value.Shape, values value.Tuple) bool {
		_, err := value.FitAll(shapes, values)
		return err == nil
	}
	for _, t := range q.Tests {
		for _, c := range t.Cases {
			if t.Via.Text == "" && (!fits(given.Params, c.Args) || len(c.Want) > 0 && !fits(given.Results, c.Want)) {
				return false
			}
		}
	}
	return mark.SameArity(given, model)
}

// starterScores marks the starter as it is, then as it would be were its stubs
// not recognised, which any edit to one brings about.
func (v *verifier) starterScores(ctx context.Context) error {
	p, err := v.submit(ctx, exercise.StarterFile, v.Starter)
	if err != nil || p.Faulty() { // starterCompiles has told of the fault
		return err
	}
	edited := *p
	edited.Entries = slices.Clone(p.Entries)
	for i := range edited.Entries {
		edited.Entries[i].Stub = false
	}
	for _, q := range v.automatic() {
		marked, err := mark.Try(ctx, q, p)
		if err != nil {
			return err
		}
		if points := marked.Points(); points.Score > 0 {
			v.fail(v.inStarter(marked.At.Line), lang.T("the starter scores %g out of %g on %s", "le fichier de départ obtient %g sur %g à %s",
				points.Score, points.Max, q.ID))
			continue
		}
		run, err := mark.Try(ctx, q, &edited)
		if err != nil {
			return err
		}
		v.stubWins(run)
	}
	return nil
}

// stubWins warns of the tests that a stub passes. One that passes them all, and
// not by mere zero values, is no stub: it hands out the answer.
func (v *verifier) stubWins(a *mark.Attempt) {
	if a.All(mark.Won) && !blank(a) {
		v.fail(v.inStarter(a.At.Line), lang.T("the starter already answers %s: any edit to its %s earns every point",
			"le fichier de départ répond déjà à %s : toute retouche de %s en rapporte tous les points", a.Question.ID, a.Question.Func.Text))
		return
	}
	for i, verdict := range a.Verdicts {
		if t := a.Question.Tests[i]; verdict.Ruling == mark.Won && t.Points > 0 {
			v.warn(t.At, lang.T("the starter's %s passes the test “%s”: any edit to that stub earns its points",
				"dans le fichier de départ, %s réussit le test « %s » : toute retouche de cette ébauche en rapporte les points", a.Question.Func.Text, t.Name))
		}
	}
}

// blank reports whether an attempt that has won gave only zero values, and printed nothing that counts.
func blank(a *mark.Attempt) bool {
	for i, verdict := range a.Verdicts {
		zero := zeros(verdict.Shapes)
		for rank, answer := range verdict.Answers {
			c := a.Question.Tests[i].Cases[rank]
			if c.Prints != "" || c.Status != 0 || !c.Panics && !slices.EqualFunc(answer, zero, value.Equal) {
				return false
			}
		}
	}
	return true
}
