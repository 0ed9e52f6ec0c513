package main

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/bareme/bareme/grader/lang"
)

// Cobra speaks only English, so this file replaces all that it would say.

func (a *app) help(cmd *cobra.Command, _ []string) {
	out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 3, ' ', 0)
	fmt.Fprintf(out, "%s.\n", cmd.Short)
	if cmd.Long != "" {
		fmt.Fprintf(out, "\n%s\n", cmd.Long)
	}
	fmt.Fprintf(out, "\n%s\n  %s [options]\n", a.say("Usage:", "Utilisation :"), usage(cmd))
	if cmd.HasSubCommands() {
		fmt.Fprintf(out, "\n%s\n", a.say("Commands:", "Commandes :"))
		for _, sub := range cmd.Commands() {
			fmt.Fprintf(out, "  %s\t%s\n", sub.Name(), sub.Short)
		}
	}
	fmt.Fprintf(out, "\n%s\n", a.say("Options:", "Options :"))
	describe := func(flag *pflag.Flag) {
		short := "   "
		if flag.Shorthand != "" {
			short = "-" + flag.Shorthand + ","
		}
		value, text := pflag.UnquoteUsage(flag)
		fmt.Fprintf(out, "  %s --%s %s\t%s\n", short, flag.Name, strings.ToUpper(value), text)
	}
	cmd.LocalFlags().VisitAll(describe)
	cmd.InheritedFlags().VisitAll(describe)
	fmt.Fprintf(out, "\n%s\n  %s\n", a.say("Examples:", "Exemples :"), strings.ReplaceAll(cmd.Example, "\n", "\n  "))
	_ = out.Flush() // there is nowhere left to report it
}

func usage(cmd *cobra.Command) string {
	if cmd.HasParent() {
		return cmd.Root().Name() + " " + cmd.Use
	}
	return cmd.Use
}

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:     a.say("help [COMMAND]", "help [COMMANDE]"),
		Short:   a.say("Explain a command", "Expliquer une commande"),
		Example: "bareme help grade",
		Args:    between(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, err := cmd.Root().Find(args)
			if err != nil {
				return err
			}
			return helpOrUnknown(topic, rest)
		},
	}
}

// helpOrUnknown shows a command's help, unless args name a command that does not exist.
func helpOrUnknown(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return cmd.Help()
	}
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return lang.T("unknown command %q; did you mean %s?", "commande %q inconnue ; vouliez-vous dire %s ?", args[0], near[0])
	}
	return lang.T("unknown command %q; see bareme --help", "commande %q inconnue ; voir bareme --help", args[0])
}

// between accepts from least to most arguments.
func between(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return lang.T("an argument is missing: %s", "il manque un argument : %s", usage(cmd))
		case len(args) > most:
			return lang.T("unexpected argument %q: %s", "argument %q en trop : %s", args[most], usage(cmd))
		}
		return nil
	}
}

// flagExpects says, for each flag that takes a value, which values it takes.
var flagExpects = map[string]lang.Text{
	"points":     {En: "a question and its points, such as solution=4", Fr: "une question et ses points, comme solution=4"},
	"lang":       lang.T("fr or en", "fr ou en"),
	"engine":     lang.T("yaegi or go", "yaegi ou go"),
	"confirm":    lang.T("no value", "d'être donné sans valeur"),
	"seed":       lang.T("a whole number, 0 or more", "un entier positif ou nul"),
	"jobs":       lang.T("a whole number, 1 or more", "un entier supérieur ou égal à 1"),
	"out-of":     lang.T("a positive number, such as 20", "un nombre positif, par exemple 20"),
	"round":      lang.T("a positive number, such as 0.5", "un nombre positif, par exemple 0,5"),
	"round-up":   lang.T("no value", "d'être donné sans valeur"),
	"forget":     lang.T("no value", "d'être donné sans valeur"),
	"gradescope": lang.T("no value", "d'être donné sans valeur"),
	"json":       lang.T("no value", "d'être donné sans valeur"),
}

func badValue(flag, value string) error {
	return lang.T("--%s takes %v, not %q", "--%s attend %v, et non %q", flag, flagExpects[flag], value)
}

func flagError(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok && flagExpects[e.GetFlag().Name] != (lang.Text{}) {
		return badValue(e.GetFlag().Name, e.GetValue())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return lang.T("--%s needs a value", "--%s attend une valeur", e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		name := "--" + e.GetSpecifiedName()
		if e.GetSpecifiedShortnames() != "" {
			name = "-" + e.GetSpecifiedShortnames()
		}
		return lang.T("unknown option %s; see %s --help", "option %s inconnue ; voir %s --help", name, cmd.CommandPath())
	}
	return lang.T("malformed option (%v); see %s --help", "option mal écrite (%v) ; voir %s --help", err, cmd.CommandPath())
}
