package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

func (a *app) startCommand() *cobra.Command {
	return &cobra.Command{
		Use:   a.say("start EXERCISE [DIR]", "start EXERCICE [DOSSIER]"),
		Short: a.say("Write an exercise's starter and statement", "Écrire le fichier à compléter et l'énoncé d'un exercice"),
		Long: a.say(`They go in DIR, by default the current folder. A file that is already there is left as it is.
An exercise of Go tests also gives its visible tests, and by default has a new folder.`,
			`Ils vont dans DOSSIER, par défaut le dossier courant. Un fichier déjà présent est laissé tel quel.
Un exercice fait de tests Go donne aussi ses tests visibles, et a par défaut un nouveau dossier.`),
		Example: "bareme start labyrinthe\nbareme start soupe_de_nombres tp3",
		Args:    between(1, 2),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.start(args[0], argument(args, 1, ""))
		},
	}
}

// argument returns args[i], or fallback if it was not given.
func argument(args []string, i int, fallback string) string {
	if i < len(args) {
		return args[i]
	}
	return fallback
}

func (a *app) start(name, folder string) error {
	exercise, err := course.Load(name)
	if err != nil {
		return err
	}
	files, err := exercise.StartFiles()
	if err != nil {
		return err
	}
	base, isModule := filepath.Base(exercise.Name()), len(exercise.Packages()) > 0
	if folder == "" && isModule { // the whole folder will be checked
		folder = a.say("%s_work", "%s_travail", base)
	}
	folder = cmp.Or(folder, ".")
	if _, isWithin := course.PathFrom(name, folder); isWithin && isModule && !exercise.Packed() {
		return insideGoTests(folder, name)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return cannotWrite(folder, err)
	}
	names := slices.Sorted(maps.Keys(files))
	for _, own := range []struct{ name, text string }{{base + ".go", exercise.Starter()}, {base + ".md", exercise.Statement(a.language)}} {
		if own.text != "" || !isModule {
			files[own.name], names = own.text, slices.Insert(names, 0, own.name)
		}
	}
	for _, name := range names {
		path := filepath.Join(folder, name)
		switch err := writeNew(path, files[name]); {
		case errors.Is(err, fs.ErrExist):
			fmt.Println(report.Line(a.say("Kept %s, which already exists.", "%s existe déjà et a été conservé.", path)))
		case err != nil:
			return cannotWrite(path, err)
		case !strings.HasPrefix(name, "vendor/"):
			fmt.Println(report.Line(a.say("Wrote %s", "Fichier créé : %s", path)))
		}
	}
	if !isModule && len(files) == 2 {
		folder = filepath.Join(folder, base+".go")
	}
	check := "bareme check " + shellWord(folder)
	if !course.IsBuiltIn(name) {
		check += " -e " + shellWord(name)
	}
	fmt.Println(report.Line(a.say("To check your work: %s", "Pour vérifier votre travail : %s", check)))
	return nil
}

// shellWord quotes a path with spaces, in the way that all common shells accept.
func shellWord(path string) string {
	if strings.ContainsAny(path, " '()&") {
		return `"` + path + `"`
	}
	return path
}

// writeNew creates a file, whole or not at all, and fails if the name is taken.
func writeNew(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(path) // the first error is the one to report
	}
	return err
}

func cannotWrite(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	switch {
	case errors.Is(err, fs.ErrPermission):
		err = lang.T("permission denied", "accès refusé")
	case errors.Is(err, syscall.ENOTDIR):
		err = lang.T("it is not a folder", "ce n'est pas un dossier")
	}
	return lang.T("cannot write to %s: %v", "impossible d'écrire dans %s : %v", path, err)
}
