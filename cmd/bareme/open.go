package main

import (
	"context"
	"fmt"
	"os"
	"runtime"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	teacher "github.com/bareme/bareme/grader/report/app"
)

func (a *app) openCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.say("open [FOLDER]", "open [DOSSIER]"),
		Short: a.say("Grade and mark a class in your browser", "Corriger et noter une classe dans votre navigateur"),
		Long: a.say(`Opens the teacher's app, which runs on this computer and which only you can enter.
FOLDER is a folder of reports, such as grade --out writes, or a new one for the class that
you will drop. A double click on bareme.exe does the same.`,
			`Ouvre l'application de l'enseignant, qui tourne sur cet ordinateur et où vous seul pouvez
entrer. DOSSIER est un dossier de rapports, comme en écrit grade --out, ou un nouveau dossier
pour la classe que vous allez déposer. Un double clic sur bareme.exe fait de même.`),
		Example: a.say("bareme open\nbareme open marks", "bareme open\nbareme open notes"),
		Args:    between(0, 1),
	}
	noBrowser := cmd.Flags().Bool("no-browser", false, a.say("only print the address", "afficher seulement l'adresse"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options := teacher.Options{
			Settings: report.Settings{Language: a.language, Seed: defaultSeed, Engine: grader.Yaegi, OutOf: defaultOutOf, Step: defaultStep},
			Ready:    func(address, invitation string) { a.welcome(address, invitation, !*noBrowser) },
			Load:     course.LoadAll,
			Grade:    gradeForApp,
		}
		if len(args) > 0 {
			options.Folder = args[0]
		}
		return teacher.Serve(cmd.Context(), options)
	}
	return cmd
}

func gradeForApp(ctx context.Context, job teacher.Job) ([]lang.Text, error) {
	class, err := course.Open(ctx, course.Request{
		Paths: job.Paths, Settings: job.Settings, Out: job.Folder, Jobs: runtime.GOMAXPROCS(0), Progress: job.Progress,
		SameExercises: job.SameExercises, InApp: true,
	})
	if err != nil {
		return nil, err
	}
	defer class.Close()
	for i, note := range class.Notes {
		class.Notes[i] = job.Reword(note)
	}
	enrolled, err := class.Enrol(ctx, job.Gradebook)
	if err == nil {
		_, _, err = class.Record(ctx, job.Gradebook, enrolled)
	}
	return class.Notes, err
}

func (a *app) welcome(address, invitation string, inBrowser bool) {
	fmt.Println(address)
	fmt.Println(a.say("bareme runs at this address, which is for you alone. Leave this window open while you mark.\nTo stop, press Quit in the page, or Ctrl-C here.",
		"bareme tourne à cette adresse, qui n'est que pour vous. Laissez cette fenêtre ouverte pendant la correction.\nPour arrêter, cliquez sur Quitter dans la page, ou tapez Ctrl-C ici."))
	if !inBrowser {
		return
	}
	go func() { // some browsers return only when they are closed
		if err := browse(invitation); err != nil {
			a.tell(lang.T("no browser could be started (%v): copy the address into yours",
				"aucun navigateur n'a pu être lancé (%v) : copiez l'adresse dans le vôtre", err))
		}
	}()
}

// wasClicked reports whether Windows started the program for a double click, or for a folder dropped on it.
func wasClicked(args []string) bool {
	return (len(args) == 0 || len(args) == 1 && exists(args[0])) && mousetrap.StartedByExplorer()
}

// holdWindow keeps a window that Windows would close at once, so that an error can be read.
func (a *app) holdWindow() {
	fmt.Fprintln(os.Stderr, a.say("Press Enter to close this window.", "Appuyez sur Entrée pour fermer cette fenêtre."))
	_, _ = fmt.Scanln() // any line will do
}
