package ledger

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// merge puts a run's submissions among those of earlier runs. Each takes the
// place and the id of the same student's, so that the teacher's marks follow.
func (g *Ledger) merge(submissions []submission.Submission, l list, forget bool) {
	earlier, later := g.state.Works, make([]work, len(submissions))
	for i, sub := range submissions {
		later[i] = workOf(sub)
	}
	later, standing := g.unsettled(later)
	all := l.identities(slices.Concat(earlier, later))
	for i, w := range earlier {
		all[i].Name = w.calledAmong(later)
	}
	pairings := person.Pair(all[:len(earlier)], all[len(earlier):])
	taken := map[string]bool{}
	var kept, settled []work
	for i, w := range earlier {
		taken[strings.ToLower(w.ID)] = true
		switch {
		case slices.ContainsFunc(pairings, func(p person.Pairing) bool { return p.Earlier == i }):
		case standing[w.ID]:
			settled = append(settled, w)
		default:
			kept = append(kept, w)
		}
	}
	for i, pairing := range pairings {
		w := &later[i]
		if pairing.Earlier >= 0 {
			*w = g.succeed(earlier[pairing.Earlier], *w, pairing.Loose)
			continue
		}
		w.ID = unique(w.ID, taken)
		if pairing.Doubt && !forget {
			w.Doubt = lang.T("Added beside an earlier student with a like name, since it is unclear whose work it replaces",
				"Ajouté à côté d'un élève déjà corrigé au nom proche, faute de savoir de qui il remplace le rendu")
		}
	}
	g.noteAbout(namesOf(g.replaced), lang.T("This run's work replaces that of the last run", "Le rendu de cette correction remplace celui de la précédente"))
	g.state.Works = append(later, settled...)
	switch names := namesOf(kept); {
	case forget:
		g.noteAbout(names, lang.T("Dropped, as --forget asks", "Retirés, comme le demande --forget"))
		g.dropped = kept
		return
	case len(later) > 0 && !g.inApp:
		g.noteAbout(names, lang.T("Kept from an earlier run (--forget would drop them)", "Conservés d'une correction précédente (--forget les retirerait)"))
	}
	g.state.Works = append(g.state.Works, kept...)
}

// succeed returns the work that counts for a student who has handed in again.
func (g *Ledger) succeed(old, later work, loose bool) work {
	if later.submission().HoldsLessThan(old.submission()) {
		g.checks = append(g.checks, lang.T("%s: the new work has no code that can be read, so the earlier work still counts",
			"%s : le nouveau rendu n'a pas de code lisible, le précédent compte donc toujours", old.Name))
		return old
	}
	changed := !later.hasSameFiles(old)
	if changed {
		g.replaced = append(g.replaced, old)
	}
	if loose || old.Owner != "" && later.Name != old.Owner {
		g.note(lang.T("%s is taken to be %s.", "Le rendu de %s est attribué à %s.", later.Name, old.name()))
	}
	if old.Name == later.Name || later.Participant == "" || changed {
		later.Name, later.Group = old.Name, cmp.Or(later.Group, old.Group)
	}
	later.ID, later.Participant = old.ID, cmp.Or(old.Participant, later.Participant)
	later.Owner, later.Checked = old.Owner, old.Checked
	return later
}
