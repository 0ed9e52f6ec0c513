package main

import (
	"context"
	"os"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

// gradeBook is grade with --out, --roster or --points, which need the whole class at once.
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
	bar := newProgressBar()
	class, err := course.Open(ctx, a.request(paths, o, bar))
	if err != nil {
		return err
	}
	defer class.Close()
	enrolled, err := class.Enrol(ctx, book)
	if err != nil {
		return err
	}
	if o.kept != (lang.Text{}) {
		a.tell(o.kept)
	}
	for _, note := range class.Notes {
		a.tell(note)
	}
	results, summary, err := class.Record(ctx, book, enrolled)
	if bar.erase(); err != nil {
		return err
	}
	return a.printBook(a.classReport(class.Exercises, o.marking), results, summary, o.json)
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
