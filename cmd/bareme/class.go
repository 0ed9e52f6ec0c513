package main

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
func openClass(ctx context.Context, paths []string, o *grading) (*class, error) {
	chosen, err := loadExercises(o.exercises)
	if err != nil {
		return nil, err
	}
	batch, err := listStudents(paths, o.out)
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

// listStudents is submission.List, less the folders of reports that lie among the students.
func listStudents(paths []string, out string) (*submission.Batch, error) {
	var reports []string
	for _, path := range paths {
		found, err := reportsUnder(path, out)
		if err != nil {
			return nil, err
		}
		reports = append(reports, found...)
	}
	batch, err := submission.List(paths...)
	if err != nil {
		return nil, err
	}
	for _, folder := range reports {
		// The name that the folder gets as a student, whatever its accents.
		name := filepath.Base(folder)
		if sub, err := submission.Read(folder); err == nil {
			name = sub.Name
		}
		isFolder := func(e submission.Entry) bool { return e.Name == name && e.Participant == "" }
		if i := slices.IndexFunc(batch.Entries, isFolder); i >= 0 {
			batch.Entries = slices.Delete(batch.Entries, i, i+1)
		}
	}
	return batch, nil
}

// reportsUnder returns the sub-folders of path that hold reports, or that are out.
// It is an error if one cannot be told from the students, or would change how they are found.
func reportsUnder(path, out string) (reports []string, err error) {
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, nil // a file, or something that submission.List reports
	}
	outName, inside := pathFrom(path, out)
	if inside = inside && out != ""; report.HoldsGradebook(path) {
		return nil, lang.T("%s holds reports, not submissions; to grade that class again: bareme grade --out %[1]s",
			"%s contient des rapports, et non des rendus ; pour recorriger cette classe : bareme grade --out %[1]s", path)
	}
	misplaced := inside && (outName == "." || filepath.Base(outName) != outName)
	var students []os.DirEntry
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case report.HoldsGradebook(filepath.Join(path, name)):
			reports = append(reports, filepath.Join(path, name))
		case inside && name == outName:
			sub, _ := submission.Read(filepath.Join(path, name))
			misplaced = misplaced || len(sub.Files) > 0
			reports = append(reports, filepath.Join(path, name))
		case entry.IsDir() || slices.Contains([]string{".go", ".zip"}, strings.ToLower(filepath.Ext(name))):
			students = append(students, entry)
			misplaced = misplaced || inside && !entry.IsDir() && strings.EqualFold(strings.TrimSuffix(name, filepath.Ext(name)), outName)
		}
	}
	if misplaced {
		return nil, lang.T("the reports would be mixed with the submissions of %s: give --out a folder of its own",
			"les rapports se mêleraient aux rendus de %s : donnez à --out un dossier à part", path)
	}
	if (inside || len(reports) > 0) && len(students) == 1 && mayWrapClass(filepath.Join(path, students[0].Name())) {
		return nil, lang.T("beside the reports, %s could be a class or a student: name it instead of %s, or keep the reports elsewhere",
			"à côté des rapports, %s peut être une classe ou un élève : indiquez-le à la place de %s, ou rangez les rapports ailleurs",
			filepath.Join(path, students[0].Name()), path)
	}
	return reports, nil
}

// mayWrapClass reports whether path is a zip, or a folder that holds folders or zips.
func mayWrapClass(path string) bool {
	isZip := func(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }
	entries, _ := os.ReadDir(path)
	return isZip(path) || slices.ContainsFunc(entries, func(e os.DirEntry) bool {
		return e.IsDir() && !strings.HasPrefix(e.Name(), ".") || isZip(e.Name())
	})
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
