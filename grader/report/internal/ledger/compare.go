package ledger

import (
	"cmp"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/report/internal/roster"
)

// Works returns what the enrolled class has handed in, each work once, with its group.
func (g *Ledger) Works() ([]grader.Work, error) {
	l, err := g.settings.readList()
	if err != nil {
		return nil, err
	}
	listed := make([]roster.Work, len(g.state.Works))
	for i, w := range g.state.Works {
		listed[i] = w.asListed()
	}
	names := map[string]string{}
	for _, student := range g.class.Students {
		names[student.ID] = student.Name
	}
	works := make([]grader.Work, len(listed))
	for i, team := range roster.Partners(l.withPlatformGroups(listed).people, listed) {
		w := g.state.Works[i]
		works[i] = grader.Work{ID: w.ID, Name: cmp.Or(names[w.ID], w.Name), Files: restoredFiles(w.Files), Team: team}
	}
	return works, nil
}
