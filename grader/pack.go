package grader

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/lang"
)

// Packed reports whether the exercise is a copy that [Exercise.Pack] wrote.
func (e *Exercise) Packed() bool { return e.pack != nil }

// refusePack is the error of a task that needs the whole exercise, if this is a pack.
func (e *Exercise) refusePack() error {
	if !e.Packed() {
		return nil
	}
	return lang.T("%s is a pack for students, with no reference and no hidden test: use the exercise that it was made from",
		"%s est une copie pour les élèves, sans référence ni test caché : utilisez l'exercice dont elle est tirée", e.folder)
}

// Pack returns the files, by name, of a copy to hand to students, which [Load]
// reads. It holds the visible tests' cases for that seed, with their answers, and
// nothing of the solution or of a hidden test; see docs/pack.md. There is a
// warning for each visible test that has to be left to the teacher's run.
func (e *Exercise) Pack(ctx context.Context, seed uint64) (files map[string]string, warnings []lang.Text, err error) {
	if err := e.refusePack(); err != nil {
		return nil, nil, err
	}
	whole, err := newPlan(ctx, e, seed)
	if err != nil {
		return nil, nil, err
	}
	defer whole.oracle.close()
	p := packer{plan: whole}
	if p.checkers, err = newCheckerPacker(e); err != nil {
		return nil, nil, err
	}
	stored := pack{Format: packFormat, Name: e.name, Title: e.suite.Title, Seed: seed}
	for i := range whole.questions {
		q, err := p.question(ctx, &whole.questions[i])
		if err != nil {
			return nil, nil, err
		}
		stored.Questions = append(stored.Questions, q)
	}
	files, err = p.files(stored)
	return files, p.warnings, err
}

// A packer takes from a plan what students may have.
type packer struct {
	*plan
	checkers *checkerPacker
	vias     []string // of the tests taken
	warnings []lang.Text
}

func (p *packer) question(ctx context.Context, q *question) (packedQuestion, error) {
	packed := packQuestion(q.Question)
	var taken []int
	for i := range q.tests {
		t := &q.tests[i]
		take, err := p.admit(ctx, q, t)
		if err != nil {
			return packed, err
		}
		stored := packedTest{Name: t.Name, Points: t.Points, Hidden: t.Hidden}
		if take {
			stored.Run, taken = packRun(t), append(taken, i)
			p.vias = append(p.vias, t.Via.Text)
		}
		packed.Tests = append(packed.Tests, stored)
	}
	traces, err := p.tracesOf(ctx, q)
	for i, whole := range traces {
		if whole == nil {
			continue
		}
		var visible trace
		for _, rank := range taken {
			visible = append(visible, whole[rank])
		}
		if slices.ContainsFunc(visible, func(s stop) bool { return s != stop{} }) {
			packed.Mistakes = append(packed.Mistakes, packedMistake{q.Mistakes[i].Name, q.Mistakes[i].Hint, visible})
		}
	}
	return packed, err
}

// admit reports whether a test can go into the pack, and takes in its checker if so.
func (p *packer) admit(ctx context.Context, q *question, t *test) (bool, error) {
	if t.Hidden || t.checker == nil {
		return !t.Hidden, nil
	}
	err := p.checkers.add(ctx, t)
	if why, ok := errors.AsType[fault](err); ok {
		p.warnings = append(p.warnings, lang.Of(t.At.Errorf(
			"the test “%s” of %s is left to your own run, because its checker %s cannot be handed out: %s",
			"le test « %s » de %s est laissé à votre correction, car son vérificateur %s ne peut pas être distribué : %s",
			t.Name, q.ID, t.Check.Text, why.Text)))
		return false, nil
	}
	return err == nil, err
}

func (p *packer) files(stored pack) (map[string]string, error) {
	data, err := json.Marshal(stored)
	if err != nil {
		return nil, err
	}
	files := map[string]string{packFile: string(data) + "\n", starterFile: p.starter, statementFile: p.statement.Fr}
	if p.statement.En != p.statement.Fr {
		files["statement.en.md"] = p.statement.En
	}
	if c := p.checkers; len(c.selected) > 0 {
		if files[checkersFile], err = c.write(c.selected, c.recording); err != nil {
			return nil, err
		}
	}
	if slices.ContainsFunc(p.vias, func(via string) bool { return via != "" }) {
		driver, err := outline.New(p.path(driverFile), p.driver, p.reference, p.starter)
		if err != nil {
			return nil, err
		}
		if files[driverFile], err = driver.Excerpt(driver.Reach(driver.Functions(p.vias...), nil, outline.LibraryMethods()), ""); err != nil {
			return nil, err
		}
	}
	return files, nil
}
