package main

import (
	"context"
	"os"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/submission"
)

// gradeBook is grade with --out or --roster, which need the whole class at once.
func (a *app) gradeBook(ctx context.Context, paths []string, o *grading) error {
	book, err := report.OpenGradebook(o.out)
	if err != nil {
		return err
	}
	if last, again := book.Settings(); again {
		if err := a.resume(o, last); err != nil {
			return err
		}
	} else if len(paths) == 0 {
		return lang.T("nothing was graded into %s yet: name the submissions", "rien n'a encore été corrigé dans %s : indiquez les rendus", o.out)
	}
	if o.step > o.outOf {
		return lang.T("--round is larger than --out-of", "--round dépasse --out-of")
	}
	places, err := a.settings(o).Places()
	if err != nil {
		return err
	}
	class, err := openClass(ctx, paths, o, places)
	if err != nil {
		return err
	}
	defer class.Close()
	g, err := a.newGrader(ctx, class.exercises, o.marking)
	if err != nil {
		return err
	}
	defer g.Close()

	run := report.Run{Settings: a.settings(o), Forget: o.forget, Notes: class.Notes}
	if run.Blank, err = g.Grade(ctx, submission.Submission{}); err != nil {
		return err
	}
	read := func(_ context.Context, e submission.Entry) (submission.Submission, error) { return e.Read(), nil }
	if err := inOrder(ctx, class.Entries, o.jobs, read, appendTo(&run.Submissions)); err != nil {
		return err
	}
	if err := checkAssignment(&run, class.exercises, o); err != nil {
		return err
	}
	submissions, err := book.Enrol(run)
	if err != nil {
		return err
	}
	if o.kept != (lang.Text{}) {
		a.tell(o.kept)
	}
	for _, note := range run.Notes {
		a.tell(note)
	}
	var results []grader.StudentResult
	if err := withProgress(ctx, submissions, o.jobs, g.Grade, appendTo(&results)); err != nil {
		return err
	}
	summary, err := book.Record(ctx, results)
	if err != nil {
		return err
	}
	return a.printBook(a.classReport(class.exercises, o.marking), results, summary, o.json)
}

func appendTo[T any](items *[]T) func(T) error {
	return func(item T) error {
		*items = append(*items, item)
		return nil
	}
}

func (a *app) printBook(out classReport, results []grader.StudentResult, summary *report.Summary, isJSON bool) error {
	for _, result := range results {
		if err := out.Add(result); err != nil {
			return err
		}
	}
	if err := out.Print(os.Stdout); err != nil {
		return err
	}
	if isJSON {
		return summary.Print(os.Stderr, report.Style{Language: a.language})
	}
	return summary.Print(os.Stdout, a.style())
}

// checkAssignment looks at what new submissions answer when the exercises are those
// of the last run, so that the next assignment does not turn its marks into zeros.
func checkAssignment(run *report.Run, chosen []*grader.Exercise, o *grading) error {
	if !o.sameExercises {
		return nil
	}
	others, err := otherBuiltIns(chosen)
	if err != nil {
		return err
	}
	onTopic, answers := 0, map[*grader.Exercise]int{}
	for _, sub := range run.Submissions {
		if len(answeredAmong(chosen, sub)) > 0 {
			onTopic++
		}
		for _, exercise := range answeredAmong(others, sub) {
			answers[exercise]++
		}
	}
	hasCode := slices.ContainsFunc(run.Submissions, func(sub submission.Submission) bool { return len(sub.Files) > 0 })
	if hasCode && 4*onTopic < len(run.Submissions) {
		return lang.T("%s holds the marks of %s, which these submissions do not answer: choose another --out, or insist with -e",
			"%s contient les notes de %s, que ces rendus ne traitent pas : choisissez un autre --out, ou insistez avec -e",
			o.out, strings.Join(namesOf(chosen), ", "))
	}
	for _, exercise := range others {
		if n := answers[exercise]; n > 0 {
			run.Notes = append(run.Notes, lang.T(
				"%s is not graded, as in the last run, though it is answered in %d of %d submissions; name every exercise with -e to add it",
				"%s n'est pas corrigé, comme la dernière fois, bien que traité dans %d des %d rendus ; indiquez tous les exercices avec -e pour l'ajouter",
				exercise.Name(), n, len(run.Submissions)))
		}
	}
	return nil
}
