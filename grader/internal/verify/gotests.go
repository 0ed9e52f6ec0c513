package verify

import (
	"cmp"
	"context"
	"path"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/mutate"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// Go tests come with answers whose marks are known too: the solution passes them all, and the stub none.

// A solution is some of the teacher's files that lose no Go test.
type solution struct {
	files []protocol.File
	won   []plan.Question // the tests that it passes, quickest first, each with a mutant's budget
	// ofFunctions says that it is the reference, whose mutants are tried on the cases too.
	ofFunctions bool
}

func (s *solution) isReference() bool { return s != nil && s.ofFunctions }

// goTests tries the stub and the solution. It returns the solution if there is one to mutate.
func (v *verifier) goTests(ctx context.Context) (*solution, error) {
	g := v.GoTests
	if g == nil {
		return nil, nil
	}
	for _, q := range v.plan.Questions {
		if len(q.Flaws) > 0 {
			v.fail(v.inTest(&q), lang.T("%s cannot be run, so its points stay pending for everyone: %s",
				"%s ne peut pas être lancé, donc ses points restent en attente pour tous : %s", q.ID, q.Flaws[0].Message))
		}
	}
	if err := v.stubScores(ctx); err != nil {
		return nil, err
	}
	if len(g.Solution) == 0 && len(g.Own) == len(g.Stub) {
		v.lacksSolution(lang.T("there is no solution", "il n'y a pas de corrigé"))
		return nil, nil
	}
	attempts, err := v.tryGoTests(ctx, g.Model())
	if err != nil {
		return nil, err
	}
	if lost := slices.IndexFunc(attempts, losesATest); lost >= 0 && len(g.Solution) == 0 {
		v.lacksSolution(lang.T("the Go files beside the tests fail %s, and are not taken for a solution",
			"les fichiers Go à côté des tests échouent à %s, et ne sont pas pris pour un corrigé", attempts[lost].Question.ID))
		return nil, nil
	}
	if err := v.retryGoTests(ctx, g.Model(), attempts); err != nil {
		return nil, err
	}
	for _, a := range attempts {
		v.solutionScores(a)
	}
	if s := v.newSolution(attempts); !slices.ContainsFunc(attempts, losesATest) && len(s.won) > 0 {
		return s, nil
	}
	return nil, nil
}

func losesATest(a *mark.Attempt) bool { return slices.ContainsFunc(a.Verdicts, mark.Verdict.IsLost) }

// tryGoTests runs on some files each Go test that can be run at all.
func (v *verifier) tryGoTests(ctx context.Context, files []protocol.File) ([]*mark.Attempt, error) {
	attempts, err := mark.TryGoTests(ctx, v.plan, v.engines[0], files)
	return slices.DeleteFunc(attempts, func(a *mark.Attempt) bool { return len(a.Question.Flaws) > 0 }), err
}

func (v *verifier) inTest(q *plan.Question) suite.Position {
	return suite.Position{File: v.Path(q.TestFunc.At.File), Line: q.TestFunc.At.Line}
}

func (v *verifier) lacksSolution(why lang.Text) {
	note(&v.found.Warnings, lang.T(
		"%s: %s, so nothing shows that the tests can be passed, or that they catch mistakes; name yours with `solution` in suite.yaml",
		"%s : %s, donc rien ne montre que les tests sont faisables, ni qu'ils détectent les erreurs ; indiquez le vôtre avec `solution` dans suite.yaml",
		v.Folder, why))
}

// stubScores tells of the points that a student gets for handing back the stub.
func (v *verifier) stubScores(ctx context.Context) error {
	stub := v.GoTests.Stub
	if v.Suite.UsesFunctions() {
		stub = append(slices.Clone(stub), protocol.File{Name: exercise.StarterFile, Text: v.Starter})
	}
	if len(stub) == 0 {
		return nil
	}
	attempts, err := v.tryGoTests(ctx, stub)
	if len(attempts) > 0 && !slices.ContainsFunc(attempts, func(a *mark.Attempt) bool { return !a.All(mark.Won) }) {
		v.fail(suite.Position{File: v.Path(stub[0].Name), Line: 1}, lang.T("the stub that students get passes every Go test",
			"l'ébauche que reçoivent les élèves réussit tous les tests Go"))
		return nil
	}
	for _, a := range attempts {
		if points := a.Points(); points.Score > 0 {
			v.warn(v.inTest(a.Question), lang.T("the untouched stub scores %g out of %g on %s", "l'ébauche intacte obtient %g sur %g à %s",
				points.Score, points.Max, a.Question.ID))
		}
	}
	return err
}

// solutionScores tells of the parts of a Go test that the solution does not win, or wins on too tight a budget.
func (v *verifier) solutionScores(a *mark.Attempt) {
	q := a.Question
	for i, verdict := range a.Verdicts {
		at, name, why := v.inTest(q), cmp.Or(verdict.Call, q.ID), cmp.Or(verdict.Reason, verdict.Remark)
		switch used := verdict.Outcome.Steps; {
		case verdict.Ruling == mark.Uncompiled:
			v.fail(at, lang.T("the solution does not compile with %s: %s", "le corrigé ne compile pas avec %s : %s", q.ID, verdict.Errors[0].Message))
		case verdict.Ruling == mark.Lost:
			v.fail(at, withSchedule(lang.T("the solution fails %s. %s", "le corrigé échoue à %s. %s", name, why), verdict))
		case verdict.Ruling == mark.Undecided && i > 0 && a.Verdicts[0].Ruling == mark.Won:
			v.fail(q.Tests[i].At, lang.T("the solution cannot win the points of %s/%s. %s", "le corrigé ne peut pas gagner les points de %s/%s. %s",
				q.ID, q.Tests[i].Subtest, why))
		case verdict.Ruling == mark.Undecided:
			v.warn(at, lang.T("the solution leaves %s pending. %s", "le corrigé laisse %s en attente. %s", name, why))
		case i == 0 && q.Tests[0].Steps > 0 && budgetMargin*used > q.Tests[0].Steps:
			v.fail(q.GoTest.At, lang.T(
				"the solution takes %d steps on %s, more than a twentieth of the budget of %d; it needs steps: %d or more",
				"le corrigé fait %d étapes sur %s, plus d'un vingtième du budget de %d ; il faut steps: %d ou plus",
				used, q.ID, q.Tests[0].Steps, budgetMargin*used))
		}
	}
}

func (v *verifier) newSolution(attempts []*mark.Attempt) *solution {
	files := v.GoTests.Model()
	s := &solution{files: files, ofFunctions: v.Suite.UsesFunctions() && len(files) == 1 && files[0].Text == v.Reference}
	used := func(a *mark.Attempt) int { return a.Verdicts[0].Outcome.Cost }
	slices.SortStableFunc(attempts, func(a, b *mark.Attempt) int { return used(a) - used(b) })
	for _, a := range attempts {
		if a.Verdicts[0].Ruling == mark.Won {
			q := *a.Question
			q.Tests = slices.Clone(q.Tests[:1]) // a subtest that fails takes the whole with it
			q.Tests[0].Steps = cmp.Or(q.Tests[0].Steps, mutantBudget(used(a)))
			s.won = append(s.won, q)
		}
	}
	return s
}

// solutionMutants tries those of each file of a solution.
func (v *verifier) solutionMutants(ctx context.Context, s *solution) error {
	for i, file := range s.files {
		var others []string
		for _, other := range slices.Concat(s.files, v.GoTests.Given) {
			if other.Name != file.Name && path.Dir(other.Name) == path.Dir(file.Name) {
				others = append(others, other.Text)
			}
		}
		mutants := mutate.InPackage(file.Text, others...)
		fates := make([]mutantResult, len(mutants))
		if err := v.shareOut(len(mutants), func(j int, on engine.Engine) (err error) {
			fates[j], err = v.tryOnGoTests(ctx, on, s, i, mutants[j])
			return err
		}); err != nil {
			return err
		}
		v.tallyFile(v.Path(v.GoTests.Origin(file)), mutants, fates)
	}
	return nil
}

// tryOnGoTests runs a mutant of a solution's i-th file up to the first test that it does not pass.
func (v *verifier) tryOnGoTests(ctx context.Context, on engine.Engine, s *solution, i int, m mutate.Mutant) (mutantResult, error) {
	files, dirs := slices.Clone(s.files), v.plan.TestedFolders()
	files[i].Text = m.Text()
	if own := slices.Index(dirs, path.Dir(files[i].Name)); own > 0 { // the likeliest to notice
		dirs[0], dirs[own] = dirs[own], dirs[0]
	}
	for _, dir := range dirs {
		p, err := engine.Compile(ctx, on, v.plan.Tested(dir, files))
		tests := slices.DeleteFunc(slices.Clone(s.won), func(q plan.Question) bool { return !q.RunsIn(dir) })
		if err != nil || slices.ContainsFunc(tests, func(q plan.Question) bool { return !p.CanRun(q.TestFunc.Target()) }) {
			return mutantResult{}, err
		}
		for _, q := range tests {
			if a, err := mark.Try(ctx, &q, p); err != nil || !a.All(mark.Won) {
				return mutantResult{compiles: true, killed: true}, err
			}
		}
	}
	return mutantResult{compiles: true}, nil
}

// manyMutants is the least number that, if all survive, shows a declaration to be untested.
const manyMutants = 3

// tallyFile counts the mutants, and warns of each survivor, or once of a declaration that seems untested.
func (v *verifier) tallyFile(file string, mutants []mutate.Mutant, fates []mutantResult) {
	var survivors []mutate.Mutant
	tried, killed := map[*mutate.Decl]int{}, map[*mutate.Decl]int{}
	for i, m := range mutants {
		if !fates[i].compiles {
			continue
		}
		v.found.Mutants++
		if tried[m.In]++; fates[i].killed {
			v.found.Killed++
			killed[m.In]++
		} else {
			survivors = append(survivors, m)
		}
	}
	for i, m := range survivors {
		switch at := (suite.Position{File: file, Line: m.Line}); {
		case killed[m.In] > 0 || tried[m.In] < manyMutants:
			v.survives(at, m)
		case i == 0 || survivors[i-1].In != m.In:
			v.warn(at, lang.T("no test notices any of the %d mutants of %s", "aucun test ne remarque un seul des %d mutants de %s", tried[m.In], m.In.Name))
		}
	}
}
