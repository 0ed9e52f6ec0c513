package ledger

import (
	"maps"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
)

// followCopies finds the exercises of the last run that a copy under another name
// replaces, and gives that copy all that is remembered of its original.
func (g *Ledger) followCopies() {
	isGraded := func(name string) bool {
		return slices.ContainsFunc(g.class.Exercises, func(e book.Exercise) bool { return e.Name == name })
	}
	gone := slices.DeleteFunc(slices.Clone(g.state.Suites), func(s suite) bool { return isGraded(s.Exercise) })
	added := slices.DeleteFunc(slices.Clone(g.class.Exercises), func(e book.Exercise) bool {
		return slices.ContainsFunc(g.state.Suites, func(s suite) bool { return s.Exercise == e.Name })
	})
	for _, original := range gone {
		copies := slices.DeleteFunc(slices.Clone(added), func(e book.Exercise) bool { return !g.isCopy(e, original) })
		if len(copies) == 1 && countFunc(gone, func(s suite) bool { return g.isCopy(copies[0], s) }) == 1 {
			g.rename(original.Exercise, copies[0].Name)
		}
	}
	maps.DeleteFunc(g.state.Past.Copies, func(original, _ string) bool { return isGraded(original) })
}

// isCopy reports whether most of the questions of each exercise are the other's too.
func (g *Ledger) isCopy(e book.Exercise, original suite) bool {
	had := 0
	for name := range g.state.Past.Maxima {
		if strings.HasPrefix(name, original.Exercise+"/") {
			had++
		}
	}
	shared := countFunc(e.Questions, func(q book.Question) bool { return g.state.Past.Shown(original.Exercise+"/"+q.ID) > 0 })
	return 2*shared > max(had, countFunc(e.Questions, func(q book.Question) bool { return q.Max > 0 }))
}

func (g *Ledger) rename(original, copied string) {
	g.note(lang.T("%s replaces %s, whose questions it has: your marks follow.", "%s remplace %s, dont il a les questions : vos notes suivent.", copied, original))
	s := &g.state
	s.Suites[slices.IndexFunc(s.Suites, func(s suite) bool { return s.Exercise == original })].Exercise = copied
	for _, record := range s.Memory {
		record.Items = renamed(record.Items, original, copied)
	}
	s.Past.Maxima = renamed(s.Past.Maxima, original, copied)
	s.Settings.Points, g.settings.Points = renamed(s.Settings.Points, original, copied), renamed(g.settings.Points, original, copied)
	if s.Rewrite != nil {
		s.Rewrite.From = renamed(s.Rewrite.From, original, copied)
	}
	copies := map[string]string{original: copied}
	for earlier, later := range s.Past.Copies {
		if copies[earlier] = later; later == original {
			copies[earlier] = copied
		}
	}
	s.Past.Copies = copies
}

// renamed returns a map by "exercise/question" in which the questions of one exercise have gone to another.
func renamed[V any](byQuestion map[string]V, from, to string) map[string]V {
	moved := maps.Clone(byQuestion)
	for name, v := range byQuestion {
		if id, found := strings.CutPrefix(name, from+"/"); found {
			delete(moved, name)
			moved[to+"/"+id] = v
		}
	}
	return moved
}
