package main

import (
	"context"
	"os"
	"path/filepath"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/submission"
)

// A class is the submissions under grade's paths, and the exercises set for them.
type class struct {
	*submission.Batch
	exercises []*grader.Exercise
}

// openClass lists the students and, if o names no exercise, fills in those that they answer.
func openClass(ctx context.Context, paths []string, o *grading, places func([]submission.Entry) []submission.Place) (*class, error) {
	chosen, err := loadExercises(o.exercises)
	if err != nil {
		return nil, err
	}
	batch, err := listStudents(paths, o.out, chosen, places)
	if err != nil {
		return nil, err
	}
	if len(chosen) == 0 {
		var mentions []lang.Text
		if chosen, mentions, err = setForClass(ctx, batch.Entries, o.jobs); err != nil {
			batch.Close()
			return nil, err
		}
		o.exercises, batch.Notes = namesOf(chosen), append(batch.Notes, mentions...)
	}
	return &class{Batch: batch, exercises: chosen}, nil
}

// listStudents lists the submissions, once it is sure that no report will be read as a submission.
func listStudents(paths []string, out string, chosen []*grader.Exercise, places func([]submission.Entry) []submission.Place) (*submission.Batch, error) {
	for _, path := range paths {
		if report.HoldsGradebook(path) {
			return nil, lang.T("%s holds reports, not submissions; to grade that class again: bareme grade --out %[1]s",
				"%s contient des rapports, et non des rendus ; pour recorriger cette classe : bareme grade --out %[1]s", path)
		}
		if out != "" && mixes(path, out) {
			return nil, lang.T("the reports would be mixed with the submissions of %s: give --out a folder of its own, which bareme will create",
				"les rapports se mêleraient aux rendus de %s : donnez à --out un dossier à part, que bareme créera", path)
		}
	}
	return submission.Class{Exercises: append(namesOf(chosen), exercises.Names()...), Places: places}.List(paths...)
}

// mixes reports whether out is the folder path, or is or lies in what counts as a student there.
func mixes(path, out string) bool {
	name, inside := pathFrom(path, out)
	if !inside || report.HoldsGradebook(out) {
		return false
	}
	_, err := os.Stat(out)
	return err == nil || filepath.Base(name) != name
}

// pathFrom returns the path of target from folder, and whether it is inside. target need not exist.
func pathFrom(folder, target string) (string, bool) {
	wanted, _ := os.Stat(folder)
	target, _ = filepath.Abs(target)
	for ancestor := target; ; ancestor = filepath.Dir(ancestor) {
		if info, _ := os.Stat(ancestor); os.SameFile(info, wanted) {
			relative, err := filepath.Rel(ancestor, target)
			return relative, err == nil
		}
		if ancestor == filepath.Dir(ancestor) {
			return "", false
		}
	}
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
