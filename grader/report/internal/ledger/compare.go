package ledger

import (
	"cmp"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"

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
		works[i] = grader.Work{ID: w.ID, Name: cmp.Or(names[w.ID], w.name()), Files: restoredFiles(w.Files), Team: team}
	}
	return works, nil
}

// ShowCopies puts a comparison in the teacher's pages.
func (g *Ledger) ShowCopies(c result.Comparison) { g.class.Copies = &c }

// noteCopies tells the command line of the flagged pairs, to which the pages lead by themselves.
func (g *Ledger) noteCopies() {
	if n := g.class.FlaggedPairs(); n > 0 {
		g.note(lang.T("Pairs of works that look copied: %d. index.html shows them side by side; no mark is changed.",
			"Paires de rendus qui semblent copiés : %d. index.html les montre côte à côte ; aucune note n'est modifiée.", n))
	}
}
