package main

import (
	"context"
	"io"
	"math"
	"os"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/report"
)

func (a *app) gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.say("grade PATH...", "grade CHEMIN..."),
		Short: a.say("Grade a class", "Corriger une classe"),
		Long: a.say(`PATH is a folder, an archive (plain, or from a learning platform) or a file. In a folder,
each sub-folder, archive or source file is one student. If a student is under several paths,
the later one wins. Without -e, each built-in exercise that at least a quarter of the
submissions answer is graded.

The folder of --out remembers the class and the options. Type your own marks in its
marks.csv, then run "bareme grade --out FOLDER", with or without new paths.`,
			`CHEMIN est un dossier, une archive (simple, ou d'une plateforme) ou un fichier. Dans un
dossier, chaque sous-dossier, archive ou fichier source est un élève. Si un élève figure
sous plusieurs chemins, le dernier l'emporte. Sans -e, sont corrigés les exercices
intégrés auxquels répond au moins un quart des rendus.

Le dossier de --out retient la classe et les options. Saisissez vos propres notes dans son
marks.csv, puis lancez « bareme grade --out DOSSIER », avec ou sans nouveaux chemins.`),
		Example: a.say("bareme grade submissions.zip --out marks --roster class.xlsx\nbareme grade late/ --out marks\nbareme grade --out marks --points solution=4\nbareme grade class -e labyrinthe --json > results.json",
			"bareme grade rendus.zip --out notes --roster classe.xlsx\nbareme grade retards/ --out notes\nbareme grade --out notes --points solution=4\nbareme grade classe -e labyrinthe --json > notes.json"),
	}
	o := a.gradingFlags(cmd)
	cmd.Args = func(cmd *cobra.Command, paths []string) error {
		if o.out != "" {
			return nil // the folder may hold the class
		}
		return between(1, math.MaxInt)(cmd, paths)
	}
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := o.check(paths); err != nil {
			return err
		}
		if o.out != "" || o.roster != "" || len(o.weights) > 0 {
			return a.gradeBook(cmd.Context(), paths, o)
		}
		return a.grade(cmd.Context(), paths, o)
	}
	return cmd
}

// A classReport takes results one at a time, and prints once it has them all.
type classReport interface {
	Add(grader.StudentResult) error
	Print(io.Writer) error
}

func (a *app) request(paths []string, o *grading, bar *progressBar) course.Request {
	return course.Request{
		Paths: paths, Settings: a.settings(o), Out: o.out, Jobs: o.jobs, Forget: o.forget,
		Weights: o.weights, SameExercises: o.sameExercises, Progress: bar.show,
	}
}

func (a *app) grade(ctx context.Context, paths []string, o *grading) error {
	bar := newProgressBar()
	class, err := course.Open(ctx, a.request(paths, o, bar))
	if err != nil {
		return err
	}
	defer class.Close()
	a.warnOfPacks(class.Exercises)
	for _, note := range class.Notes {
		a.tell(note)
	}
	out := a.classReport(class.Exercises, o.marking)
	err = class.Grade(ctx, out.Add)
	if bar.erase(); err != nil {
		return err
	}
	return out.Print(os.Stdout)
}

func (a *app) classReport(chosen []*grader.Exercise, m *marking) classReport {
	if m.json {
		return report.NewDocument(m.seed)
	}
	return report.NewTable(course.Names(chosen), a.style())
}
