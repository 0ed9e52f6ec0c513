package course

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/submission"
)

// errAllSet ends the survey of a class, of which the rest can change nothing.
var errAllSet = errors.New("every exercise is set")

// setForClass returns the built-in exercises that at least a quarter of the
// class answers, and a mention of each that fewer do, so that one stray file
// changes nobody's total.
func (r Request) setForClass(ctx context.Context, class []submission.Entry) (set []*grader.Exercise, mentions []lang.Text, err error) {
	builtIn, err := LoadAll(exercises.Names())
	if err != nil {
		return nil, nil, err
	}
	answers := map[*grader.Exercise]int{}
	survey := func(_ context.Context, e submission.Entry) ([]*grader.Exercise, error) {
		return AnsweredAmong(builtIn, e.Read()), nil
	}
	count := func(answered []*grader.Exercise) error {
		for _, exercise := range answered {
			answers[exercise]++
		}
		if slices.ContainsFunc(builtIn, func(e *grader.Exercise) bool { return 4*answers[e] < len(class) }) {
			return nil
		}
		return errAllSet
	}
	if err := inOrder(ctx, class, r.Jobs, survey, count); err != nil && !errors.Is(err, errAllSet) {
		return nil, nil, err
	}
	for _, exercise := range builtIn {
		switch n := answers[exercise]; {
		case 4*n >= len(class):
			set = append(set, exercise)
		case n > 0:
			mentions = append(mentions, lang.T(
				"%[1]s is not graded: it is answered in only %[2]d of %[3]d submissions; %[4]v would grade it",
				"%[1]s n'est pas corrigé : il n'est traité que dans %[2]d des %[3]d rendus ; %[4]v le corrigerait",
				exercise.Name(), n, len(class), r.either(lang.Same("-e "+exercise.Name()), lang.T("ticking it", "le cocher"))))
		}
	}
	switch {
	case len(set) > 0:
		return set, mentions, nil
	case len(mentions) > 0:
		return nil, nil, mentions[0]
	}
	return nil, nil, r.noneAnswered()
}

func (r Request) noneAnswered() error {
	return lang.T("no submission answers a built-in exercise; %v", "aucun rendu ne répond à un exercice intégré ; %v",
		r.either(lang.T("name the exercise with -e", "indiquez l'exercice avec -e"), lang.T("choose the exercise, or add its folder", "choisissez l'exercice, ou ajoutez son dossier")))
}

func (r Request) either(onCommandLine, inApp lang.Text) lang.Text {
	if r.InApp {
		return inApp
	}
	return onCommandLine
}

// checkAssignment looks at what new submissions answer when the exercises are those
// of the last run, so that the next assignment does not turn its marks into zeros.
func (r Request) checkAssignment(run *report.Run, chosen []*grader.Exercise) error {
	others, err := otherBuiltIns(chosen)
	if err != nil {
		return err
	}
	onTopic, answers := 0, map[*grader.Exercise]int{}
	for _, sub := range run.Submissions {
		if len(AnsweredAmong(chosen, sub)) > 0 {
			onTopic++
		}
		for _, exercise := range AnsweredAmong(others, sub) {
			answers[exercise]++
		}
	}
	hasCode := slices.ContainsFunc(run.Submissions, func(sub submission.Submission) bool { return len(sub.Files) > 0 })
	if hasCode && 4*onTopic < len(run.Submissions) {
		return lang.T("%s holds the marks of %s, which these submissions do not answer: %v",
			"%s contient les notes de %s, que ces rendus ne traitent pas : %v", r.Out, strings.Join(Names(chosen), ", "),
			r.either(lang.T("choose another --out, or insist with -e", "choisissez un autre --out, ou insistez avec -e"),
				lang.T("start a new class with them", "faites-en une nouvelle classe")))
	}
	for _, exercise := range others {
		if n := answers[exercise]; n > 0 {
			run.Notes = append(run.Notes, lang.T(
				"%s is not graded, as in the last run, though it is answered in %d of %d submissions; %v to add it",
				"%s n'est pas corrigé, comme la dernière fois, bien que traité dans %d des %d rendus ; %v pour l'ajouter",
				exercise.Name(), n, len(run.Submissions),
				r.either(lang.T("name every exercise with -e", "indiquez tous les exercices avec -e"), lang.T("tick it under Submissions", "cochez-le sous Rendus"))))
		}
	}
	return nil
}
