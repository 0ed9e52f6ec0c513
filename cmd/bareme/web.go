package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

func (a *app) webCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.say("web EXERCISE OUT.html", "web EXERCICE SORTIE.html"),
		Short: a.say("Write a page in which students check their work", "Écrire une page où les élèves vérifient leur travail"),
		Long: a.say(`The page is one file to hand out. It has the statement, an editor and the visible tests,
but neither your solution nor the hidden tests. It needs only a browser, and no network.
It starts in the browser's language, or in that of --lang.`,
			`La page est un seul fichier à distribuer. Elle contient l'énoncé, un éditeur et les tests
visibles, mais ni votre solution ni les tests cachés. Un navigateur suffit, sans réseau.
Elle s'ouvre dans la langue du navigateur, ou dans celle de --lang.`),
		Example: "bareme web labyrinthe labyrinthe.html",
		Args:    between(2, 2),
	}
	var options grader.PageOptions
	a.seedFlag(cmd, &options.Seed)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("lang") {
			options.Language = a.language
		}
		return a.web(cmd.Context(), args[0], args[1], options)
	}
	return cmd
}

func (a *app) web(ctx context.Context, name, path string, options grader.PageOptions) error {
	// An earlier page is replaced, so a slip must not name a file of any other kind.
	if extension := strings.ToLower(filepath.Ext(path)); extension != ".html" && extension != ".htm" {
		return lang.T("the name of the page must end in .html, and %s does not", "le nom de la page doit finir par .html, ce qui n'est pas le cas de %s", path)
	}
	exercise, err := course.Load(name)
	if err != nil {
		return err
	}
	options.Building = func() {
		a.tell(lang.T("building the grader for browsers; this takes about a minute, and only the first time",
			"compilation du correcteur pour les navigateurs ; cela prend environ une minute, et seulement la première fois"))
	}
	page, warnings, err := exercise.Page(ctx, options)
	if err != nil {
		return err
	}
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, page, 0o666)); err != nil {
		return cannotWrite(path, err)
	}
	for _, warning := range warnings {
		a.tell(warning)
	}
	fmt.Println(report.Line(a.say("Wrote %s. Hand out this one file; students open it in a browser.",
		"La page %s est écrite. Distribuez ce seul fichier ; les élèves l'ouvrent dans un navigateur.", path)))
	return nil
}
