package course

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/submission"
)

// listStudents lists the submissions, once it is sure that no report will be read as a submission.
func (r Request) listStudents(chosen []*grader.Exercise, places func([]submission.Entry) []submission.Place) (*submission.Batch, error) {
	for _, path := range r.Paths {
		if report.HoldsGradebook(path) {
			return nil, lang.T("%s holds reports, not submissions; %v", "%s contient des rapports, et non des rendus ; %v", path, r.either(
				lang.T("to grade that class again: bareme grade --out %s", "pour recorriger cette classe : bareme grade --out %s", path),
				lang.T("open that class from the first page", "ouvrez cette classe depuis la première page")))
		}
		if r.Out != "" && mixes(path, r.Out) {
			return nil, lang.T("the reports would be mixed with the submissions of %s: give --out a folder of its own, which bareme will create",
				"les rapports se mêleraient aux rendus de %s : donnez à --out un dossier à part, que bareme créera", path)
		}
	}
	class := submission.Class{Exercises: append(Names(chosen), exercises.Names()...), Places: places}
	for _, exercise := range chosen {
		for _, folder := range exercise.Packages() {
			class.Packages = append(class.Packages, strings.Split(folder, "/")...)
		}
	}
	return class.List(r.Paths...)
}

// mixes reports whether out is the folder path, or is or lies in what counts as a student there.
func mixes(path, out string) bool {
	name, inside := PathFrom(path, out)
	if !inside || report.HoldsGradebook(out) {
		return false
	}
	_, err := os.Stat(out)
	return err == nil || filepath.Base(name) != name
}

// PathFrom returns the path of target from folder, and whether it is inside. target need not exist.
func PathFrom(folder, target string) (string, bool) {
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
