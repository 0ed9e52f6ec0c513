package mark

// A second attempt needs a build of its own, which costs as much as the whole submission.
// But it depends only on the functions that its question reaches, so the questions that
// agree on which of those to replace share one build.

import (
	"context"
	"maps"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/golang/source"
)

// A choice says of some graded functions, by their source.Key, whether the reference's take their place.
type choice map[string]bool

func (c choice) agrees(with choice) bool {
	for key, replaced := range c {
		if other, chosen := with[key]; chosen && other != replaced {
			return false
		}
	}
	return true
}

// A batch is the first attempts whose second ones share a build.
type batch struct {
	choice choice
	firsts []*Attempt
}

// A history holds what the questions so far say of their functions, by source.Key.
type history struct {
	names  map[string]string // as the first of them spells it
	wrong  map[string]bool
	starts map[string]bool // the question asks for a goroutine
	unsure []string        // the methods that are missing or broken, whose lack may show anywhere
}

func (h *history) add(a *Attempt) {
	if h.names == nil {
		h.names, h.wrong, h.starts = map[string]string{}, map[string]bool{}, map[string]bool{}
	}
	name := a.Question.Func.Text
	key := source.Key(name)
	if h.names[key] == "" {
		h.names[key] = name
	}
	h.wrong[key] = h.wrong[key] || !a.All(Won)
	h.starts[key] = h.starts[key] || a.Question.Rules.Concurrent
	if source.IsMethod(name) && (a.missing || a.Some(Uncompiled)) {
		h.unsure = append(h.unsure, name)
	}
}

// choose returns the choice for a question's second attempt, or nil if it gets none.
func (h *history) choose(first *Attempt) choice {
	own := source.Key(first.Question.Func.Text) // two questions may grade one function
	earlier := func(key string) bool { return key != own && h.names[key] != "" }
	helps := func(name string) bool { key := source.Key(name); return earlier(key) && h.wrong[key] }
	if points := first.Points(); !first.Question.Carry || mostPoints(points) == points.Max || !slices.ContainsFunc(first.reaches, helps) {
		return nil
	}
	// What only a replaced function reaches no longer matters.
	matter := first.calls
	if slices.ContainsFunc(matter, func(name string) bool { return !earlier(source.Key(name)) }) {
		matter = first.reaches
	}
	c := choice{own: false}
	for _, name := range slices.Concat(matter, h.unsure) {
		c[source.Key(name)] = earlier(source.Key(name))
	}
	return c
}

// lendsGoroutine reports whether a question reaches a function that is replaced, and that has to start a goroutine.
func (h *history) lendsGoroutine(first *Attempt, c choice) bool {
	return slices.ContainsFunc(first.reaches, func(name string) bool { key := source.Key(name); return c[key] && h.starts[key] })
}

// retry makes the second attempts that are due among some first ones, which follow those in earlier.
// It returns them by their first.
func (m *marker) retry(ctx context.Context, earlier []*Attempt, firsts ...*Attempt) (map[*Attempt]*Attempt, error) {
	if m.plan.Partial {
		return nil, nil
	}
	var h history
	for _, a := range earlier {
		h.add(a)
	}
	var batches []*batch
	for _, first := range firsts {
		if first == nil {
			continue
		}
		if c := h.choose(first); c != nil {
			i := slices.IndexFunc(batches, func(b *batch) bool { return c.agrees(b.choice) })
			if i < 0 {
				i, batches = len(batches), append(batches, &batch{choice: choice{}})
			}
			maps.Copy(batches[i].choice, c)
			first.mayStart = first.mayStart || h.lendsGoroutine(first, c)
			batches[i].firsts = append(batches[i].firsts, first)
		}
		h.add(first)
	}
	seconds := map[*Attempt]*Attempt{}
	for _, b := range batches {
		p, err := m.buildFor(ctx, b, h.names)
		for _, first := range b.firsts {
			if err == nil {
				seconds[first], err = tryAgain(ctx, first, p)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return seconds, nil
}

// buildFor builds the submission with a batch's functions taken from the reference.
func (m *marker) buildFor(ctx context.Context, b *batch, names map[string]string) (*engine.Program, error) {
	var targets engine.Targets
	for _, first := range b.firsts {
		for _, target := range first.Question.Targets() {
			targets.Add(target)
		}
	}
	build := m.own(m.plan.Build(m.files, targets))
	for _, key := range slices.Sorted(maps.Keys(b.choice)) {
		if b.choice[key] {
			build.Replace = append(build.Replace, names[key])
		}
	}
	build.Reference = m.plan.Reference
	return engine.Compile(ctx, m.engine, build)
}

func tryAgain(ctx context.Context, first *Attempt, p *engine.Program) (*Attempt, error) {
	if first.recursive && !p.Faulty() { // the student's recursion may be in a function that has just been replaced
		for _, target := range first.Question.Targets() {
			p.Entries[slices.Index(p.Targets, target)].Recursive = true
		}
	}
	q := *first.Question
	q.Rules.Concurrent = q.Rules.Concurrent && !first.mayStart // and so may their go statement
	return tryFairly(ctx, &q, p)
}
