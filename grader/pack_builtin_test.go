package grader_test

import (
	"testing"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
)

func TestPacksOfBuiltInExercises(t *testing.T) {
	t.Parallel()
	helpers := []string{"chaines_d_une_carte", "ajoute_les_suites", "operations"}
	for _, name := range exercises.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			grader.CheckPack(t, builtIn(t, name), helpers, answersTo(t, name, "e00", "e05", "e15", "e17")...)
		})
	}
}
