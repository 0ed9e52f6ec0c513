package mark

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/explain"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// result words an attempt. All that it says of a hidden case goes in that
// test's Failure, and nowhere else, which is what ForStudent relies on.
func (m *marker) result(a *Attempt) result.QuestionResult {
	q := a.Question
	r := result.QuestionResult{
		ID: q.ID, Title: m.in(q.Title), Status: a.status(), Points: a.Points(),
		Message: m.in(a.message()), Place: placeOf(a.At), Replaced: a.replaced, Compiler: a.compiler,
	}
	var errors []protocol.Diagnostic
	for i, v := range a.Verdicts {
		t := result.TestResult{Name: m.in(q.Tests[i].Name), Points: a.testPoints(i), Hidden: q.Tests[i].Hidden}
		if v.IsLost() {
			r.Hint, t.Hint = m.in(q.Hint), m.in(q.Tests[i].Hint)
		}
		if v.Call != "" {
			t.Failure = m.failure(&q.Tests[i], v)
		}
		r.Tests, errors = append(r.Tests, t), append(errors, v.Errors...)
	}
	r.Errors, r.Unwritten = m.diagnostics(errors), a.unwritten
	if a.missing && !q.IsGoTest() {
		m.pointAtDef(&r, q.Func.Text)
	}
	return r
}

func (m *marker) failure(t *plan.Test, v Verdict) *result.Failure {
	f := &result.Failure{
		Call: v.Call, Got: v.Got, Want: v.want, Reason: m.in(v.InFull()), Place: placeOf(v.at),
		Output: v.output, Input: wording.Clip(v.Case.Stdin, wording.MaxOutput), WantOutput: wording.Clip(v.Case.Prints, wording.MaxOutput),
		Explanation: m.in(m.explainCase(t, v)), Picture: m.options.Draw(t, v),
		Panic: wording.Clip(v.Outcome.Panic, wording.MaxReason), OverLimit: v.metLimit(),
	}
	if f.Launch = launchOf(t, v.Case); t.ChecksEffects() {
		f.WantOutput = "" // it is only one of the right ones
	}
	if v.isBesideTheAnswer() {
		f.WantOutput = ""
	}
	if t.Target.Role == protocol.Test {
		f.Launch = &result.Launch{Test: true}
	}
	if c := v.Outcome.Concurrency; c != nil {
		f.Schedule, f.Timeline = int(c.Schedule), m.timeline(v)
	}
	if v.random {
		f.Seed = v.Case.Seed
	}
	if m.options.Failed != nil {
		m.options.Failed(f, v.Case.Input)
	}
	return f
}

// explainCase adds to the reason why a case failed, where a beginner needs more.
func (m *marker) explainCase(t *plan.Test, v Verdict) lang.Text {
	if t.IsProgram() && v.Outcome.Status != 0 && v.Case.Status == 0 {
		return lang.T("Your program stopped itself with the status %d, by os.Exit or log.Fatal. The model answer does not on this case.",
			"Votre programme s'est arrêté de lui-même avec le code %d, par os.Exit ou log.Fatal. Le corrigé ne le fait pas sur ce cas.", v.Outcome.Status)
	}
	if explanation := explain.Goroutines(v.Outcome); explanation != (lang.Text{}) {
		return explanation
	}
	explanation := explain.Panic(v.Outcome.Panic)
	if explanation != (lang.Text{}) && exercise.IsTestFile(v.Outcome.At.File) {
		return lang.T("The panic is on a line of the test. It may come from what your code gave it, such as nil or a slice that is too short.",
			"La panique a lieu sur une ligne du test. Elle peut venir de ce que votre code lui a donné, comme nil ou une tranche trop courte.")
	}
	if explanation == (lang.Text{}) && t.Output && len(v.Outcome.Stderr) > 0 {
		return lang.T("What print and println write does not count: use fmt.Println. Nor does what goes to os.Stderr or to log.",
			"Ce qu'écrivent print et println ne compte pas : utilisez fmt.Println. Ce qui va à os.Stderr ou à log non plus.")
	}
	if explanation == (lang.Text{}) && v.Ran && v.Outcome.Ending == protocol.Returned && (t.Output || t.Writes) {
		return explain.Unflushed(m.files)
	}
	return explanation
}

// pointAtDef explains why a function is missing, if it is there in Python.
func (m *marker) pointAtDef(r *result.QuestionResult, name string) {
	if at := explain.PythonDef(name, m.files); at.Line > 0 {
		message := lang.T("this is not a Go function", "ce n'est pas une fonction Go")
		r.Errors, r.Unwritten = []result.Diagnostic{{Place: placeOf(at), Message: m.in(message), Explanation: m.in(explain.PythonWord("def"))}}, false
	}
}

// diagnostics keeps the first few compile errors, each once.
func (m *marker) diagnostics(errors []protocol.Diagnostic) []result.Diagnostic {
	var list []result.Diagnostic
	for _, e := range errors {
		d := result.Diagnostic{Place: placeOf(e.At), Message: m.in(wording.ClipText(e.Message))}
		same := func(other result.Diagnostic) bool { return other.Place == d.Place && other.Message == d.Message }
		if len(list) < wording.MaxErrors && !slices.ContainsFunc(list, same) {
			d.Explanation = m.in(explain.Error(e, m.files))
			if e.InTest.Line > 0 {
				d.Explanation = m.in(lang.T("The tests use your code as the statement describes it: check its names, and the types of its parameters, results and fields.",
					"Les tests utilisent votre code tel que l'énoncé le décrit : vérifiez ses noms, et les types de ses paramètres, de ses résultats et de ses champs."))
			}
			list = append(list, d)
		}
	}
	return list
}

// message gives the verdict on a question, and says if it is the compiler's.
func (a *Attempt) message() lang.Text {
	if a.compiler != result.Settled {
		return a.summary()
	}
	settled := lang.T("The interpreter could not run this code, so the Go compiler did.",
		"L'interpréteur n'a pas pu exécuter ce code : le compilateur Go l'a fait.")
	if a.status() == result.Pass {
		return settled
	}
	return lang.T("%s %s", "%s %s", wording.Sentence(a.summary()), settled)
}

// summary gives the verdict on a question in a sentence or two.
func (a *Attempt) summary() lang.Text {
	switch a.status() {
	case result.Pass:
		return lang.Text{}
	case result.Carried:
		return lang.T("Right with the model answer's %s in place of yours: a mistake costs only once.",
			"Correct avec la version du corrigé de %s à la place de la vôtre : une erreur ne coûte qu'une fois.", strings.Join(a.replaced, ", "))
	default:
		i := a.testToReport()
		return a.withHiddenLimit(a.whyNotWon(i), i)
	}
}

// testToReport picks the test that best explains the status: a visible one if it can.
func (a *Attempt) testToReport() int {
	review, found := a.Some(Undecided), -1
	for i, v := range a.Verdicts {
		if v.Ruling == Won || review && v.IsLost() {
			continue
		}
		if !a.Question.Tests[i].Hidden {
			return i
		}
		if found < 0 {
			found = i
		}
	}
	return found
}

// whyNotWon says why a test was not won, without anything of a hidden case.
func (a *Attempt) whyNotWon(i int) lang.Text {
	t, v := a.Question.Tests[i], a.Verdicts[i]
	switch {
	case v.Ruling == Uncompiled:
		return notCompiled(a.Question, v.Errors[0])
	case v.Call != "" && !t.Hidden:
		return v.InFull()
	case v.Remark != lang.Text{}:
		return v.Remark
	case v.Ruling == Undecided:
		return lang.T("bareme could not decide the test “%s”, so the teacher will.",
			"bareme n'a pas pu trancher le test « %s », l'enseignant le fera.", t.Name)
	case v.concurrentFault() != lang.Text{}:
		return lang.T("The hidden test “%s” fails. %s", "Le test caché « %s » échoue. %s", t.Name, v.concurrentFault())
	default:
		return lang.T("The hidden test “%s” fails.", "Le test caché « %s » échoue.", t.Name)
	}
}

func notCompiled(q *plan.Question, first protocol.Diagnostic) lang.Text {
	what := wording.ClipText(first.Message)
	if first.At.Line > 0 {
		what = lang.T("line %d: %s", "ligne %d : %s", first.At.Line, what)
	}
	if q.IsGoTest() {
		return lang.T("The code that this test needs does not compile (%s).", "Le code dont ce test a besoin ne compile pas (%s).", what)
	}
	return lang.T("%s, or code that it needs, does not compile (%s).", "%s, ou du code dont elle a besoin, ne compile pas (%s).", q.Func.Text, what)
}
