package mark

import (
	"math/bits"
	"slices"

	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// wrongEffect words the first thing that a call did otherwise than the reference, among those that the test compares.
func wrongEffect(t *plan.Test, c plan.Case, got plan.Effects) lang.Text {
	if c.Exits && !got.Exits && !t.IsProgram() {
		return lang.T("This call should end the program with the status %d, but it returns",
			"Cet appel devrait terminer le programme avec le code %d, mais il se termine normalement", c.Status)
	}
	if t.Output && !t.ChecksEffects() {
		if difference := t.CompareOutput(got.Prints, c.Prints, t.Margin(c)); difference != nil {
			return lang.T("Wrong output: %s", "Affichage incorrect : %s", difference)
		}
	}
	if t.Exit && got.Status != c.Status {
		return lang.T("The exit status is %d instead of %d", "Le code de sortie est %d au lieu de %d", got.Status, c.Status)
	}
	if difference := plan.CompareFiles(got.Left, c.Left); t.Writes && difference != nil {
		return lang.T("Wrong files: %s", "Fichiers incorrects : %s", difference)
	}
	return lang.Text{}
}

// wrongError says why an error is not the reference's, if the test asks for the same.
func wrongError(t *plan.Test, c plan.Case, outcome protocol.Outcome) lang.Text {
	isError := func(v value.Value) bool { return v.Kind == value.Error }
	i, j := slices.IndexFunc(outcome.Results, isError), slices.IndexFunc(c.Want, isError)
	if !t.SameErrors || i < 0 || j < 0 {
		return lang.Text{}
	}
	got, want := outcome.Results[i].Text, c.Want[j].Text
	if got == want || shareACause(outcome.Causes, c.Causes, want) {
		return lang.Text{}
	}
	return wording.Sentence(lang.T("Wrong error: it is %s", "Erreur incorrecte : c'est %s", value.Contrast(got, want)))
}

// shareACause reports whether an error wraps the reference's named one. Those of
// the library have no name in the program, so they go by their text.
func shareACause(got, want []string, wantText string) bool {
	if len(got) == 0 || len(want) == 0 {
		return false
	}
	if names := want[1:]; len(names) > 0 {
		return slices.ContainsFunc(got[1:], func(name string) bool { return slices.Contains(names, name) })
	}
	return got[0] == want[0] || got[0] == wantText
}

// judgeArguments rules on a case whose answer is right, by what it did to its arguments.
func judgeArguments(t *plan.Test, entry protocol.Entry, outcome protocol.Outcome) Verdict {
	changed := outcome.Changed & t.Keeps
	if changed == 0 || len(entry.Signature.Params) != len(t.Signature.Params) {
		return Verdict{Ruling: Won}
	}
	if !t.Unchanged {
		return Verdict{Ruling: Won, signs: signs{changed: changed}}
	}
	return Verdict{Ruling: Lost, Reason: lang.T("The answer is right.", "La réponse est juste."), Remark: lang.T(
		"The call changes its argument %d, which it must leave as it is: work on a copy.",
		"L'appel modifie son argument %d, qu'il doit laisser intact : travaillez sur une copie.", firstArgument(changed))}
}

func firstArgument(changed uint64) int { return 1 + bits.TrailingZeros64(changed) }

// noteChanges tells of a function that changes an argument, where that costs no point.
func (m *marker) noteChanges(r *result.ExerciseResult, a *Attempt) {
	for i, v := range a.Verdicts {
		if v.changed == 0 || a.Question.Tests[i].Via.Text != "" { // a driver's arguments mean nothing to the student
			continue
		}
		m.note(r, lang.T("%s changes its argument %d, and the model answer does not. That costs no point, but its caller may not expect it.",
			"%s modifie son argument %d, ce que le corrigé ne fait pas. Cela ne coûte aucun point, mais l'appelant peut ne pas s'y attendre.",
			a.Question.Func.Text, firstArgument(v.changed)))
		return
	}
}

// launchOf returns what a case gives a program beside its input, or nil if that is nothing.
func launchOf(t *plan.Test, c plan.Case) *result.Launch {
	if !t.IsProgram() && len(c.Argv)+len(c.Files) == 0 {
		return nil
	}
	const maxFiles = 10
	launch := &result.Launch{Main: t.IsProgram(), Argv: c.Argv}
	for _, file := range c.Files[:min(len(c.Files), maxFiles)] {
		launch.Files = append(launch.Files, result.File{Name: file.Name, Text: wording.Clip(string(file.Data), wording.MaxOutput)})
	}
	return launch
}
