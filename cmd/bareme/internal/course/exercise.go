package course

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// IsBuiltIn reports whether a name is that of an exercise in the binary.
func IsBuiltIn(name string) bool { return slices.Contains(exercises.Names(), name) }

// Load loads a built-in exercise or a folder. The built-in name wins,
// since a student's own folder often bears it; "./name" is always the folder.
func Load(name string) (*grader.Exercise, error) {
	if IsBuiltIn(name) {
		return exercises.Load(name)
	}
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		return nil, lang.T("unknown exercise %q: it is neither a folder nor one of %s",
			"exercice %q inconnu : ce n'est ni un dossier, ni l'un de %s", name, strings.Join(exercises.Names(), ", "))
	}
	folder := filepath.Clean(name)
	if base := filepath.Base(folder); base == "." || base == ".." {
		// The folder's own name may have to name the exercise.
		if absolute, err := filepath.Abs(folder); err == nil {
			folder = absolute
		}
	}
	return grader.Load(os.DirFS(folder), folder)
}

// LoadAll loads each exercise once, however often it is named.
func LoadAll(names []string) ([]*grader.Exercise, error) {
	loaded, _, err := LoadWithOrigins(names)
	return loaded, err
}

// LoadWithOrigins also returns, by each exercise's own name, the first of names that gave it.
func LoadWithOrigins(names []string) (loaded []*grader.Exercise, from map[string]string, err error) {
	all, errs := make([]*grader.Exercise, len(names)), make([]error, len(names))
	var loading sync.WaitGroup
	for i, name := range names {
		loading.Go(func() { all[i], errs[i] = Load(name) })
	}
	loading.Wait()
	if err := cmp.Or(errs...); err != nil {
		return nil, nil, err
	}
	from = map[string]string{}
	for i, exercise := range all {
		name := names[i]
		switch earlier, seen := from[exercise.Name()]; {
		case !seen:
			from[exercise.Name()] = name
			loaded = append(loaded, exercise)
		case filepath.Clean(earlier) != filepath.Clean(name):
			return nil, nil, lang.T("%s and %s are two exercises with the same name, %s",
				"%s et %s sont deux exercices du même nom, %s", earlier, name, exercise.Name())
		}
	}
	return loaded, from, nil
}

// AnsweredAmong returns the exercises that a submission answers.
func AnsweredAmong(all []*grader.Exercise, sub submission.Submission) []*grader.Exercise {
	return slices.DeleteFunc(slices.Clone(all), func(e *grader.Exercise) bool { return !e.AnsweredBy(sub) })
}

// otherBuiltIns returns the built-in exercises whose names none of chosen bears.
func otherBuiltIns(chosen []*grader.Exercise) ([]*grader.Exercise, error) {
	names := Names(chosen)
	return LoadAll(slices.DeleteFunc(slices.Clone(exercises.Names()), func(name string) bool { return slices.Contains(names, name) }))
}

// Names returns those of some exercises.
func Names(chosen []*grader.Exercise) []string {
	names := make([]string, len(chosen))
	for i, exercise := range chosen {
		names[i] = exercise.Name()
	}
	return names
}
