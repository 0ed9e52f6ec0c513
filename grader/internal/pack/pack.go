// Package pack writes and reads the copy of an exercise that students get; see docs/author/pack.md.
package pack

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/lang"
)

// englishStatement is in a pack if it differs from the French one.
const englishStatement = "statement.en.md"

// Write returns the files of a pack, by name, and a warning for each visible test that it cannot hold.
func Write(ctx context.Context, start engine.Start, e *exercise.Exercise, seed uint64) (files map[string]string, warnings []lang.Text, err error) {
	whole, err := plan.New(ctx, start, e, seed)
	if err != nil {
		return nil, nil, err
	}
	defer whole.Oracle.Close()
	p := packer{Plan: whole}
	if e.Suite.UsesFunctions() {
		if p.checkers, err = newCheckerPacker(whole); err != nil {
			return nil, nil, err
		}
	}
	stored := document{Name: e.Name, Title: e.Suite.Title, Seed: seed, Memory: e.Suite.Memory}
	for i := range whole.Questions {
		q, err := p.question(ctx, &whole.Questions[i])
		if err != nil {
			return nil, nil, err
		}
		stored.Questions = append(stored.Questions, q)
	}
	if files, err = p.files(); err != nil {
		return nil, nil, err
	}
	h, err := p.handOut(ctx, files[checkersFile]+files[exercise.DriverFile])
	if err != nil {
		return nil, nil, err
	}
	all, err := supplied(&h.Exercise)
	if err != nil {
		return nil, nil, err
	}
	if err := p.store(ctx, h, &stored); err != nil {
		return nil, nil, err
	}
	stored.Format = stored.format()
	data, err := json.Marshal(stored)
	maps.Copy(all, files)
	all[packFile] = string(data) + "\n"
	return all, slices.Concat(whole.Notices(), p.warnings, h.warnings), err
}

// A packer takes from a plan what students may have.
type packer struct {
	*plan.Plan
	checkers *checkerPacker
	vias     []string // of the tests taken
	warnings []lang.Text
}

func (p *packer) question(ctx context.Context, q *plan.Question) (packedQuestion, error) {
	packed := packQuestion(q.Question)
	if q.IsGoTest() {
		return packed, nil // the handout tells the rest
	}
	var taken []int
	for i := range q.Tests {
		t := &q.Tests[i]
		take, err := p.admit(ctx, q, t)
		if err != nil {
			return packed, err
		}
		stored := packedTest{Name: t.Name, Points: t.Points, Hidden: t.Hidden}
		if take {
			stored.Run, taken = packRun(t), append(taken, i)
			if err := stored.Run.storeBaseline(ctx, q, t); err != nil {
				return packed, err
			}
			p.vias = append(p.vias, t.Via.Text)
		}
		packed.Tests = append(packed.Tests, stored)
	}
	traces, err := mark.TracesOf(ctx, p.Plan, q)
	for i, whole := range traces {
		if whole == nil {
			continue
		}
		var visible plan.Trace
		for _, rank := range taken {
			visible = append(visible, whole[rank])
		}
		if slices.ContainsFunc(visible, func(s plan.Stop) bool { return s != plan.Stop{} }) {
			packed.Mistakes = append(packed.Mistakes, packedMistake{q.Mistakes[i].Name, q.Mistakes[i].Hint, visible})
		}
	}
	return packed, err
}

// admit reports whether a test can go into the pack, and takes in its checker if so.
func (p *packer) admit(ctx context.Context, q *plan.Question, t *plan.Test) (bool, error) {
	if t.Hidden || t.Checker == nil {
		return !t.Hidden, nil
	}
	err := p.checkers.add(ctx, t)
	if why, ok := errors.AsType[exercise.Fault](err); ok {
		p.warnings = append(p.warnings, lang.Of(t.At.Errorf(
			"the test “%s” of %s is left to your own run, because its checker %s cannot be handed out: %s",
			"le test « %s » de %s est laissé à votre correction, car son vérificateur %s ne peut pas être distribué : %s",
			t.Name, q.ID, t.Check.Text, why.Text)))
		return false, nil
	}
	return err == nil, err
}

// files returns the statement, and the code that the questions on functions need.
func (p *packer) files() (files map[string]string, err error) {
	files = map[string]string{exercise.StatementFile: p.Statement.Fr}
	if p.Statement.En != p.Statement.Fr {
		files[englishStatement] = p.Statement.En
	}
	if !p.Suite.UsesFunctions() {
		return files, nil
	}
	files[exercise.StarterFile] = p.Starter
	if c := p.checkers; len(c.selected) > 0 {
		if files[checkersFile], err = c.write(c.selected, c.recording); err != nil {
			return nil, err
		}
	}
	if slices.ContainsFunc(p.vias, func(via string) bool { return via != "" }) {
		driver, err := outline.New(p.Path(exercise.DriverFile), p.Driver, p.Reference, p.Starter)
		if err != nil {
			return nil, err
		}
		if files[exercise.DriverFile], err = driver.Excerpt(driver.Reach(driver.Functions(p.vias...), nil, outline.LibraryMethods()), ""); err != nil {
			return nil, err
		}
	}
	return files, nil
}
