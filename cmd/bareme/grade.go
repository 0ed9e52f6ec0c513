package main

import (
	"context"
	"io"
	"math"
	"os"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/submission"
)

func (a *app) gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.say("grade PATH...", "grade CHEMIN..."),
		Short: a.say("Grade a class", "Corriger une classe"),
		Long: a.say(`PATH is a folder, a zip (plain, or from Moodle or Canvas) or a file. In a folder, each
sub-folder, archive or source file is one student. If a student is under several paths,
the later one wins. Without -e, each built-in exercise that at least a quarter of the
submissions answer is graded.`,
			`CHEMIN est un dossier, un zip (simple, ou de Moodle ou Canvas) ou un fichier. Dans un
dossier, chaque sous-dossier, archive ou fichier source est un élève. Si un élève figure
sous plusieurs chemins, le dernier l'emporte. Sans -e, sont corrigés les exercices
intégrés auxquels répond au moins un quart des rendus.`),
		Example: a.say("bareme grade submissions.zip late/\nbareme grade class -e labyrinthe --json > results.json",
			"bareme grade rendus.zip retards/\nbareme grade classe -e labyrinthe --json > notes.json"),
		Args: between(1, math.MaxInt),
	}
	m := a.markingFlags(cmd)
	jobs := cmd.Flags().Int("jobs", runtime.GOMAXPROCS(0), a.say(
		"grade `N` submissions at a time (default: one for each core)", "corriger `N` rendus à la fois (par défaut : un par cœur)"))
	cmd.Flags().BoolVar(&m.confirm, "confirm", false, a.say(
		"put lost points before the Go compiler too", "soumettre aussi les points perdus au compilateur Go"))
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if *jobs < 1 {
			return badValue("jobs", strconv.Itoa(*jobs))
		}
		return a.grade(cmd.Context(), paths, m, *jobs)
	}
	return cmd
}

// A classReport takes results one at a time, and prints once it has them all.
type classReport interface {
	Add(grader.StudentResult) error
	Print(io.Writer) error
}

func (a *app) grade(ctx context.Context, paths []string, m *marking, jobs int) error {
	chosen, err := loadExercises(m.exercises)
	if err != nil {
		return err
	}
	batch, err := submission.List(paths...)
	if err != nil {
		return err
	}
	defer batch.Close()
	var mentions []lang.Text
	if len(chosen) == 0 {
		if chosen, mentions, err = setForClass(ctx, batch.Entries, jobs); err != nil {
			return err
		}
	}
	g, err := a.newGrader(ctx, chosen, m)
	if err != nil {
		return err
	}
	defer g.Close()
	for _, note := range append(batch.Notes, mentions...) {
		a.tell(note)
	}
	out := a.classReport(chosen, m)
	gradeOne := func(ctx context.Context, e submission.Entry) (grader.StudentResult, error) {
		return g.Grade(ctx, e.Read())
	}
	if err := inOrder(ctx, batch.Entries, jobs, gradeOne, out.Add); err != nil {
		return err
	}
	return out.Print(os.Stdout)
}

func (a *app) classReport(chosen []*grader.Exercise, m *marking) classReport {
	if m.json {
		return report.NewDocument(m.seed)
	}
	names := make([]string, len(chosen))
	for i, exercise := range chosen {
		names[i] = exercise.Name()
	}
	return report.NewTable(names, a.style())
}

// setForClass returns the built-in exercises that at least a quarter of the
// class answers, and a mention of each that fewer do, so that one stray file
// changes nobody's total.
func setForClass(ctx context.Context, class []submission.Entry, jobs int) (set []*grader.Exercise, mentions []lang.Text, err error) {
	builtIn, err := loadExercises(exercises.Names())
	if err != nil {
		return nil, nil, err
	}
	answers := map[*grader.Exercise]int{}
	survey := func(_ context.Context, e submission.Entry) ([]*grader.Exercise, error) {
		return answeredAmong(builtIn, e.Read()), nil
	}
	count := func(answered []*grader.Exercise) error {
		for _, exercise := range answered {
			answers[exercise]++
		}
		return nil
	}
	if err := inOrder(ctx, class, jobs, survey, count); err != nil {
		return nil, nil, err
	}
	for _, exercise := range builtIn {
		switch n := answers[exercise]; {
		case 4*n >= len(class):
			set = append(set, exercise)
		case n > 0:
			mentions = append(mentions, lang.T(
				"%[1]s is not graded: it is answered in only %[2]d of %[3]d submissions; -e %[1]s would grade it",
				"%[1]s n'est pas corrigé : il n'est traité que dans %[2]d des %[3]d rendus ; -e %[1]s le corrigerait",
				exercise.Name(), n, len(class)))
		}
	}
	switch {
	case len(set) > 0:
		return set, mentions, nil
	case len(mentions) > 0:
		return nil, nil, mentions[0]
	}
	return nil, nil, lang.T("no submission answers a built-in exercise; name the exercise with -e",
		"aucun rendu ne répond à un exercice intégré ; indiquez l'exercice avec -e")
}
