package course

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// Compare finds the works under a request's paths that look copied, from one another or from those
// of earlier classes. It uses only the paths, the jobs, and the exercises, lists and earlier classes of the settings.
func Compare(ctx context.Context, r Request) (result.Comparison, error) {
	if err := checkApart(r.Paths, r.Settings.Against); err != nil {
		return result.Comparison{}, err
	}
	chosen, err := LoadAll(r.Settings.Exercises)
	if err != nil {
		return result.Comparison{}, err
	}
	works, notes, err := readWorks(ctx, r, chosen)
	if err != nil {
		return result.Comparison{}, err
	}
	if len(chosen) == 0 {
		if chosen, err = r.answeredIn(works); err != nil {
			return result.Comparison{}, err
		}
	}
	for _, path := range r.Settings.Against {
		old, more, err := r.readEarlier(ctx, path, chosen)
		if err != nil {
			return result.Comparison{}, err
		}
		works, notes = append(works, old...), append(notes, more...)
	}
	found, err := grader.Compare(ctx, chosen, works)
	found.Notes = append(notes, found.Notes...)
	return found, err
}

// readEarlier reads one earlier class. Each is read by itself, since a name may be in several years.
func (r Request) readEarlier(ctx context.Context, path string, chosen []*grader.Exercise) ([]grader.Work, []lang.Text, error) {
	works, notes, err := readWorks(ctx, Request{Paths: []string{path}, Jobs: r.Jobs, InApp: r.InApp}, chosen)
	for i := range works {
		works[i].Earlier = true
	}
	return works, notes, err
}

// compare finds the copies in an enrolled class, or takes them from the shelf. What it cannot compare stops no marking.
func (c *Class) compare(ctx context.Context, book *report.Gradebook) (result.Comparison, error) {
	works, err := book.Works()
	if err != nil {
		return result.Comparison{}, err
	}
	var notes []lang.Text
	for _, path := range c.request.Settings.Against {
		old, more, err := c.request.readEarlier(ctx, path, c.Exercises)
		if err != nil {
			more = []lang.Text{lang.T("Some earlier work is not compared: %v", "Des rendus antérieurs ne sont pas comparés : %v", err)}
		}
		works, notes = append(works, old...), append(notes, more...)
	}
	found, err := c.shelf.comparison(works, func() (result.Comparison, error) { return grader.Compare(ctx, c.Exercises, works) })
	if err != nil {
		notes = append(notes, lang.T("Nothing is compared: %v", "Rien n'est comparé : %v", err))
	}
	found.Notes = append(notes, found.Notes...)
	return found, ctx.Err()
}

// checkApart makes sure that no work is compared with itself.
func checkApart(paths, earlier []string) error {
	for _, old := range earlier {
		for _, path := range paths {
			_, holds := PathFrom(path, old)
			if _, isIn := PathFrom(old, path); holds || isIn {
				return lang.T("--against %s and %s hold the same works: keep the earlier ones in a folder apart",
					"--against %s et %s contiennent les mêmes rendus : gardez les anciens dans un dossier à part", old, path)
			}
		}
	}
	return nil
}

// readWorks reads a class, and sorts it into groups as grading does.
func readWorks(ctx context.Context, r Request, chosen []*grader.Exercise) ([]grader.Work, []lang.Text, error) {
	places, err := r.Settings.Places()
	if err != nil {
		return nil, nil, err
	}
	batch, err := r.listStudents(chosen, places)
	if err != nil {
		return nil, nil, err
	}
	defer batch.Close()
	run, notes := report.Run{Settings: r.Settings}, batch.Notes
	read := func(_ context.Context, e submission.Entry) (submission.Submission, error) { return e.Read(), nil }
	err = inOrder(ctx, batch.Entries, r.Jobs, read, func(sub submission.Submission) error {
		if sub.Unreadable != (lang.Text{}) {
			notes = append(notes, lang.T("%s is not compared: %v", "%s n'est pas comparé : %v", sub.Name, sub.Unreadable))
		}
		sub.Assets = nil
		run.Submissions = append(run.Submissions, sub)
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	book, err := report.OpenGradebook("")
	if err == nil {
		_, err = book.Enrol(run)
	}
	if err != nil {
		return nil, nil, err
	}
	works, err := book.Works()
	return works, notes, err
}

// answeredIn returns the built-in exercises that some work answers.
func (r Request) answeredIn(works []grader.Work) ([]*grader.Exercise, error) {
	builtIn, err := otherBuiltIns(nil)
	if err != nil {
		return nil, err
	}
	answered := slices.DeleteFunc(builtIn, func(e *grader.Exercise) bool {
		return !slices.ContainsFunc(works, func(w grader.Work) bool { return e.AnsweredBy(submission.Submission{Files: w.Files}) })
	})
	if len(answered) == 0 {
		return nil, r.noneAnswered()
	}
	return answered, nil
}
