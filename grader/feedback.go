package grader

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/explain"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// result words an attempt. All that it says of a hidden case goes in that
// test's Failure, and nowhere else, which is what ForStudent relies on.
func (m *marker) result(a *attempt) QuestionResult {
	q := a.question
	r := QuestionResult{
		ID: q.ID, Title: m.in(q.Title), Status: a.status(), Points: a.points(),
		Message: m.in(a.message()), Place: placeOf(a.at), Replaced: a.replaced, Compiler: a.compiler,
	}
	var errors []protocol.Diagnostic
	for i, v := range a.verdicts {
		t := TestResult{Name: m.in(q.tests[i].Name), Points: a.testPoints(i), Hidden: q.tests[i].Hidden}
		if v.lost() {
			r.Hint, t.Hint = m.in(q.Hint), m.in(q.tests[i].Hint)
		}
		if v.call != "" {
			t.Failure = m.failure(&q.tests[i], v)
		}
		r.Tests, errors = append(r.Tests, t), append(errors, v.errors...)
	}
	r.Errors, r.Unwritten = m.diagnostics(errors), a.unwritten
	if a.missing {
		m.pointAtDef(&r, q.Func.Text)
	}
	return r
}

func (m *marker) failure(t *test, v verdict) *Failure {
	f := &Failure{
		Call: v.call, Got: v.got, Want: v.want, Reason: m.in(v.inFull()), Place: placeOf(v.at),
		Output: v.output, Input: clip(v.testCase.stdin, maxOutput), WantOutput: clip(v.testCase.prints, maxOutput),
		Explanation: m.in(t.explainCase(v)), Picture: t.picture(v),
	}
	if slices.ContainsFunc(v.uses, func(member string) bool {
		return strings.Contains(member, "rand.") || strings.Contains(member, "rand/")
	}) {
		f.Seed = v.testCase.seed
	}
	return f
}

// explainCase adds to the reason why a case failed, where a beginner needs more.
func (t *test) explainCase(v verdict) lang.Text {
	explanation := explain.Panic(v.outcome.Panic)
	if explanation == (lang.Text{}) && t.Output && len(v.outcome.Stderr) > 0 {
		return lang.T("What print and println write does not count: use fmt.Println.", "Ce qu'écrivent print et println ne compte pas : utilisez fmt.Println.")
	}
	return explanation
}

// pointAtDef explains why a function is missing, if it is there in Python.
func (m *marker) pointAtDef(r *QuestionResult, name string) {
	if at := explain.PythonDef(name, m.files); at.Line > 0 {
		message := lang.T("this is not a Go function", "ce n'est pas une fonction Go")
		r.Errors, r.Unwritten = []Diagnostic{{placeOf(at), m.in(message), m.in(explain.PythonWord("def"))}}, false
	}
}

// diagnostics keeps the first few compile errors, each once.
func (m *marker) diagnostics(errors []protocol.Diagnostic) []Diagnostic {
	var list []Diagnostic
	for _, e := range errors {
		d := Diagnostic{Place: placeOf(e.At), Message: m.in(clipText(e.Message))}
		same := func(other Diagnostic) bool { return other.Place == d.Place && other.Message == d.Message }
		if len(list) < maxErrors && !slices.ContainsFunc(list, same) {
			d.Explanation = m.in(explain.Error(e, m.files))
			list = append(list, d)
		}
	}
	return list
}

// message gives the verdict on a question, and says if it is the compiler's.
func (a *attempt) message() lang.Text {
	if a.compiler != Settled {
		return a.summary()
	}
	settled := lang.T("The interpreter could not run this code, so the Go compiler did.",
		"L'interpréteur n'a pas pu exécuter ce code : le compilateur Go l'a fait.")
	if a.status() == Pass {
		return settled
	}
	return lang.T("%s %s", "%s %s", sentence(a.summary()), settled)
}

// summary gives the verdict on a question in a sentence or two.
func (a *attempt) summary() lang.Text {
	switch a.status() {
	case Pass:
		return lang.Text{}
	case Carried:
		return lang.T("Right with the model answer's %s in place of yours: a mistake costs only once.",
			"Correct avec la version du corrigé de %s à la place de la vôtre : une erreur ne coûte qu'une fois.", strings.Join(a.replaced, ", "))
	default:
		return a.whyNotWon(a.telling())
	}
}

// telling picks the test that best explains the status: a visible one if it can.
func (a *attempt) telling() int {
	review, found := a.some(undecided), -1
	for i, v := range a.verdicts {
		if v.ruling == won || review && v.lost() {
			continue
		}
		if !a.question.tests[i].Hidden {
			return i
		}
		if found < 0 {
			found = i
		}
	}
	return found
}

// whyNotWon says why a test was not won, without anything of a hidden case.
func (a *attempt) whyNotWon(i int) lang.Text {
	t, v := a.question.tests[i], a.verdicts[i]
	switch {
	case v.ruling == uncompiled:
		return notCompiled(a.question.Func.Text, v.errors[0])
	case v.call != "" && !t.Hidden:
		return v.inFull()
	case v.remark != lang.Text{}:
		return v.remark
	case v.ruling == undecided:
		return lang.T("bareme could not decide the test “%s”, so the teacher will.",
			"bareme n'a pas pu trancher le test « %s », l'enseignant le fera.", t.Name)
	default:
		return lang.T("The hidden test “%s” fails.", "Le test caché « %s » échoue.", t.Name)
	}
}

func notCompiled(name string, first protocol.Diagnostic) lang.Text {
	what := clipText(first.Message)
	if first.At.Line > 0 {
		what = lang.T("line %d: %s", "ligne %d : %s", first.At.Line, what)
	}
	return lang.T("%s, or code that it needs, does not compile (%s).", "%s, ou du code dont elle a besoin, ne compile pas (%s).", name, what)
}
