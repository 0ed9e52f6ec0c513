package main

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader/lang"
)

func (a *app) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:       "completion SHELL",
		Short:     a.say("Print the completion script for bash, zsh, fish or powershell", "Afficher le script de complétion pour bash, zsh, fish ou powershell"),
		Example:   "source <(bareme completion bash)\nbareme completion powershell | Out-String | Invoke-Expression",
		Args:      between(1, 1),
		ValidArgs: shells,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch root := cmd.Root(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(os.Stdout, true)
			case "zsh":
				return root.GenZshCompletion(os.Stdout)
			case "fish":
				return root.GenFishCompletion(os.Stdout, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(os.Stdout)
			}
			return lang.T("unknown shell %q; the choices are %s", "shell %q inconnu ; les choix possibles sont %s", args[0], strings.Join(shells, ", "))
		},
	}
}

// addCompletions says what to offer for the flags and arguments that are not just files.
func addCompletions(root *cobra.Command) {
	byFlag := map[string]cobra.CompletionFunc{
		"exercise": completeExercise,
		"from":     completeExercise,
		"engine":   cobra.FixedCompletions([]string{"yaegi", "go"}, cobra.ShellCompDirectiveNoFileComp),
		"lang":     cobra.FixedCompletions([]string{"fr", "en"}, cobra.ShellCompDirectiveNoFileComp),
	}
	for _, cmd := range append(slices.Clip(root.Commands()), root) {
		for flag, complete := range byFlag {
			_ = cmd.RegisterFlagCompletionFunc(flag, complete) // most commands lack the flag
		}
		if slices.Contains([]string{"start", "verify", "pack", "web"}, cmd.Name()) {
			cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
				if len(args) > 0 {
					return nil, cobra.ShellCompDirectiveDefault
				}
				return completeExercise(cmd, args, typed)
			}
		}
	}
}

// completeExercise offers the built-in names, and folders when none fits.
func completeExercise(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return slices.DeleteFunc(exercises.Names(), func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveDefault
}
