package submission

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
)

// merge adds the students of one path. One replaces an earlier student only if
// neither could be anybody else; in doubt both are kept.
func (b *Batch) merge(entries []Entry, taken map[string]bool) {
	own := map[string]bool{}
	for i := range entries {
		entries[i].ID = unique(entries[i].naturalID(own), own)
	}
	works := b.identities(slices.Concat(b.Entries, entries))
	for i, pairing := range person.Pair(works[:len(b.Entries)], works[len(b.Entries):]) {
		e := entries[i]
		if pairing.Earlier >= 0 {
			b.replace(&b.Entries[pairing.Earlier], e)
			continue
		}
		if pairing.Doubt {
			b.Notes = append(b.Notes, lang.T("%s: several students have this name or one like it, so the work in %s replaces nobody's.",
				"%s : plusieurs élèves portent ce nom ou un nom proche, le rendu de %s n'en remplace donc aucun.", e.Name, e.source))
			e.doubt = lang.T("Added beside a student with a like name, since it is unclear whose work it replaces",
				"Ajouté à côté d'un élève au nom proche, faute de savoir de qui il remplace le rendu")
		}
		e.ID = unique(e.naturalID(taken), taken)
		b.Entries = append(b.Entries, e)
	}
}

// naturalID is the entry's id, unless another student has it too.
func (e Entry) naturalID(taken map[string]bool) string {
	switch {
	case e.Participant != "":
		return e.Name + "_" + e.Participant
	case taken[strings.ToLower(e.Name)] && e.origin != "":
		return e.origin
	}
	return e.Name
}

func (b *Batch) identities(entries []Entry) []person.Work {
	works := make([]person.Work, len(entries))
	for i, e := range entries {
		works[i] = person.Work{ID: e.ID, Name: e.Name, Number: e.Participant}
	}
	if b.places != nil && len(b.Entries) > 0 {
		for i, place := range b.places(entries) {
			works[i].Place = place
		}
	}
	return works
}

func (b *Batch) replace(earlier *Entry, later Entry) {
	later.ID, later.Name = earlier.ID, earlier.Name
	later.Participant, later.group = cmp.Or(earlier.Participant, later.Participant), cmp.Or(earlier.group, later.group)
	note := lang.T("the work in %s replaces the one in %s.", "le rendu de %s remplace celui de %s.", later.source, earlier.source)
	if later.Read().HoldsLessThan(earlier.Read()) {
		note = lang.T("the work in %s has no code that can be read, so the one in %s still counts.",
			"le rendu de %s n'a pas de code lisible, celui de %s compte donc toujours.", later.source, earlier.source)
		later, later.doubt = *earlier, lang.T("Later work has no code that can be read, so the earlier work still counts",
			"Le nouveau rendu n'a pas de code lisible, le précédent compte donc toujours")
	}
	b.Notes = append(b.Notes, lang.T("%s: %v", "%s : %v", later.Name, note))
	later.notes = append(later.notes, lang.T("Handed in again: %v", "Nouveau rendu : %v", note))
	*earlier = later
}

// HoldsLessThan reports whether s is of a lesser kind than other, which it must
// then not replace. From the least, the kinds are: nothing at all, files that
// are not code, something unreadable, and code.
func (s Submission) HoldsLessThan(other Submission) bool { return s.substance() < other.substance() }

func (s Submission) substance() int {
	switch {
	case len(s.Files) > 0:
		return 3
	case s.Unreadable != lang.Text{}:
		return 2
	case s.NoCode:
		return 1
	}
	return 0
}
