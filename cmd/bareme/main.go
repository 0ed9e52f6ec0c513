// Bareme grades Go programming exercises: a whole class for a teacher, or one
// student's own work. Run "bareme --help" for its commands.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

// Exit statuses.
const (
	exitOK          = 0
	exitFailed      = 1   // the student's code is at fault
	exitError       = 2   // a wrong call, or a fault of ours
	exitDeclined    = 3   // the interpreter does not run the program
	exitInterrupted = 130 // what a shell reports for Ctrl-C
)

// gcPercent lets a short command end before its first collection.
const gcPercent = 400

func main() {
	debug.SetGCPercent(gcPercent)
	cobra.MousetrapHelpText = "" // cobra would refuse to be started from Explorer
	if !wasClicked(os.Args[1:]) {
		os.Exit(execute(os.Args[1:]))
	}
	status := execute(append([]string{"open"}, os.Args[1:]...))
	if status == exitError {
		(&app{language: chooseLanguage(nil)}).holdWindow()
	}
	os.Exit(status)
}

// An app holds what the commands share.
type app struct {
	language    lang.Code
	status      int      // the exit status, unless the command returns an error
	programArgs []string // what follows --args
	answered    bool     // Gradescope's results.json has been printed
}

func execute(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	args, programArgs := cutProgramArgs(args)
	a := &app{language: chooseLanguage(args), status: exitOK, programArgs: programArgs}
	root := a.rootCommand()
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	switch {
	case ctx.Err() != nil:
		err, a.status = lang.T("interrupted", "interrompu"), exitInterrupted
	case err != nil:
		a.status = exitError
	default:
		return a.status
	}
	a.tell(lang.Of(err))
	if !a.answered && (slices.Contains(args, "--gradescope") || slices.Contains(args, "--gradescope=true")) {
		a.excuse(err)
	}
	return a.status
}

// excuse prints a results.json in place of the one that an error has prevented:
// without any, Gradescope shows the student nothing at all.
func (a *app) excuse(cause error) {
	result := grader.StudentResult{Status: grader.Unreadable, Message: a.say(
		"This work could not be graded, so this score is not your mark. Please tell your teacher.\nCause: %v",
		"Ce rendu n'a pas pu être corrigé : ce score n'est pas votre note. Prévenez votre enseignant.\nCause : %v", cause)}
	_ = report.Gradescope(os.Stdout, result, a.language) // the exit status says that something failed
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   a.say("bareme COMMAND", "bareme COMMANDE"),
		Short: a.say("Grade Go programming exercises", "Corriger des exercices de programmation en Go"),
		Example: a.say("bareme start labyrinthe\nbareme check\nbareme grade submissions.zip\nbareme open",
			"bareme start labyrinthe\nbareme check\nbareme grade rendus.zip\nbareme open"),
		Args:              cobra.ArbitraryArgs,
		Version:           version(),
		RunE:              helpOrUnknown,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},

		SuggestionsMinimumDistance: 2,
	}
	root.PersistentFlags().Var(languageFlag{&a.language}, "lang",
		a.say("language of the messages, `fr|en` (default: the system's)", "langue des messages, `fr|en` (par défaut : celle du système)"))
	root.PersistentFlags().BoolP("help", "h", false, a.say("show this help", "afficher cette aide"))
	root.Flags().Bool("version", false, a.say("show the version", "afficher la version"))
	root.SetVersionTemplate("bareme {{.Version}}\n")
	root.SetHelpFunc(a.help)
	root.SetHelpCommand(a.helpCommand())
	root.SetFlagErrorFunc(flagError)
	cobra.EnableCommandSorting = false
	root.AddCommand(a.listCommand(), a.startCommand(), a.checkCommand(), a.runCommand(), a.gradeCommand(), a.openCommand(), a.compareCommand(), a.newCommand(), a.packCommand(), a.webCommand(), a.verifyCommand(), a.isolationCommand())
	root.AddCommand(a.completionCommand())
	addCompletions(root)
	return root
}

// say formats a message in the user's language.
func (a *app) say(en, fr string, args ...any) string { return lang.T(en, fr, args...).In(a.language) }

// tell writes one line on standard error.
func (a *app) tell(message lang.Text) {
	fmt.Fprintln(os.Stderr, "bareme:", report.Line(message.In(a.language)))
}
