package ledger

// This file applies the teacher's rulings to the work that comes after them.

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/person"
)

// isNamedAs reports whether a new work came under the name of a stored one.
func (w work) isNamedAs(old work) bool {
	return person.Key(old.Name) == person.Key(w.Name) && (old.Participant == w.Participant || w.Participant == "")
}

func (w work) repeats(old work) bool { return w.isNamedAs(old) && w.hasSameFiles(old) }

// unsettled leaves out the works that the teacher has already ruled on. It also returns the ids of those that stand for them.
func (g *Ledger) unsettled(works []work) (rest []work, standing map[string]bool) {
	standing = map[string]bool{}
	for _, w := range works {
		var heirs map[string]bool
		for _, s := range g.state.Settlements {
			if slices.ContainsFunc(s.Before, func(old work) bool { return w.repeats(old) && g.stands(s) || heirs[old.ID] }) {
				heirs = map[string]bool{}
				for id := range s.After {
					heirs[id], standing[id] = true, true
				}
			}
		}
		if heirs == nil {
			rest = append(rest, g.rejoined(w, works))
		}
	}
	return rest, standing
}

// stands reports whether a settlement still speaks for the works that it took. One that only
// names a work stops when another replaces that work, so that the first can be brought back.
func (g *Ledger) stands(s settlement) bool {
	now, _ := g.work(s.Work)
	return s.Finding != AsRead && s.Finding != Named || now.hasSameFiles(s.Before[0])
}

// rejoined returns a student's new work with the parts that were joined to their earlier one, if these have come again with it.
func (g *Ledger) rejoined(w work, delivered []work) work {
	for _, s := range g.state.Settlements {
		source, receivers := s.Before[0], s.Before[1:]
		if !slices.ContainsFunc(receivers, w.isNamedAs) || !slices.ContainsFunc(delivered, func(other work) bool { return other.repeats(source) }) {
			continue
		}
		if s.Finding == Part {
			w = w.joined(source)
		} else if s.Finding == Several {
			receiver := receivers[slices.IndexFunc(receivers, w.isNamedAs)]
			for _, piece := range source.pieces() {
				if person.Key(piece.Name) == person.Key(receiver.name()) {
					w = w.joined(piece)
				}
			}
		}
	}
	return w
}

// calledAmong returns the name by which to look for a stored work's successor: that under
// which it came, if another comes under it too, and else the one that the teacher gave it.
func (w work) calledAmong(later []work) string {
	if w.Owner == "" || slices.ContainsFunc(later, func(other work) bool { return other.isNamedAs(w) }) {
		return w.Name
	}
	return w.Owner
}
