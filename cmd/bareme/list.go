package main

import (
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/exercises"
)

func (a *app) listCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   a.say("Name the built-in exercises", "Lister les exercices intégrés"),
		Example: "bareme list",
		Args:    between(0, 0),
		RunE:    func(*cobra.Command, []string) error { return a.list() },
	}
}

func (a *app) list() error {
	builtIn, err := course.LoadAll(exercises.Names())
	if err != nil {
		return err
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, exercise := range builtIn {
		fmt.Fprintf(out, "%s\t%s\n", exercise.Name(), exercise.Title(a.language))
	}
	return out.Flush()
}
