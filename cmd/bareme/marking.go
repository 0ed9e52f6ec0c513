package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader"
)

const defaultSeed = 1

// marking holds the options that check and grade share.
type marking struct {
	exercises  []string
	json       bool
	seed       uint64
	engine     grader.Engine
	confirm    bool // only grade has the flag
	gradescope bool // only check has the flag
}

func (a *app) markingFlags(cmd *cobra.Command) *marking {
	m := &marking{engine: grader.Yaegi}
	a.exerciseFlag(cmd, &m.exercises)
	cmd.Flags().BoolVar(&m.json, "json", false, a.say("print the results as JSON", "afficher les résultats en JSON"))
	a.seedFlag(cmd, &m.seed)
	cmd.Flags().Var(engineFlag{&m.engine}, "engine", a.say(
		"interpret the code, or compile it with the installed Go: `yaegi|go` (default yaegi)",
		"interpréter le code, ou le compiler avec le Go installé : `yaegi|go` (par défaut : yaegi)"))
	return m
}

// An engineFlag is the value of --engine.
type engineFlag struct{ engine *grader.Engine }

func (f engineFlag) String() string { return string(*f.engine) }
func (f engineFlag) Type() string   { return "engine" }

func (f engineFlag) Set(value string) error {
	engine := grader.Engine(value)
	if engine != grader.Yaegi && engine != grader.Go {
		return badValue("engine", value)
	}
	*f.engine = engine
	return nil
}

func (a *app) exerciseFlag(cmd *cobra.Command, names *[]string) {
	cmd.Flags().StringArrayVarP(names, "exercise", "e", nil, a.say(
		"built-in `exercise` or exercise folder; may be repeated",
		"`exercice` intégré ou dossier d'exercice ; peut être répété"))
}

func (a *app) seedFlag(cmd *cobra.Command, seed *uint64) {
	cmd.Flags().Uint64Var(seed, "seed", defaultSeed, a.say(
		"draw random numbers from seed `N` (default %d)", "tirer le hasard de la graine `N` (par défaut : %d)", defaultSeed))
}

func (a *app) newGrader(ctx context.Context, chosen []*grader.Exercise, m *marking) (*grader.Grader, error) {
	return grader.New(ctx, chosen, grader.Options{Seed: m.seed, Language: a.language, Engine: m.engine, Confirm: m.confirm, Cache: course.Cache()})
}
