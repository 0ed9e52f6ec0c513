package person

import "slices"

// A Work is what tells whose a submission is.
type Work struct {
	ID      string
	Name    string
	Number  string // the learning platform's, if any
	Content string // the same for the same files; empty if they are unknown, or if there are none
}

// A Pairing says which earlier work a later one follows.
type Pairing struct {
	// Earlier is the index of the same student's earlier work, or -1.
	Earlier int
	// Loose says that the two names differ, and that nothing but their likeness pairs them.
	Loose bool
	// Doubt says that the work follows none, although it may be an earlier student's.
	Doubt bool
}

// Pair finds, for each later work, the same student's earlier one. The class holds
// the names of the roster, if there is one. An exact name beats a loose one, the
// surest signs come first, and no sign counts where it fits two students.
func Pair(earlier, later []Work, class []string) []Pairing {
	p := pairer{earlier: earlier, later: later, pairings: make([]Pairing, len(later)), taken: make([]bool, len(earlier))}
	p.findCandidates(class)
	for _, sign := range []func(candidate) bool{
		p.sameNumber,
		func(c candidate) bool { return c.exact && p.sameID(c) && p.sameContent(c) },
		func(c candidate) bool { return c.exact && p.sameContent(c) },
		// Ids part namesakes only if they are all there again.
		func(c candidate) bool { return c.exact && p.sameID(c) && max(c.bearers, c.listed) <= c.claims },
		func(c candidate) bool { return c.exact && c.listed <= c.claims },
		func(c candidate) bool { return !c.exact && c.bearers == 1 && c.claims == 1 && c.listed <= 1 },
	} {
		p.pairBy(sign)
	}
	for _, c := range p.candidates {
		if pairing := &p.pairings[c.later]; pairing.Earlier < 0 && !c.apart && !p.taken[c.earlier] {
			pairing.Doubt = true
		}
	}
	return p.pairings
}

type pairer struct {
	earlier, later []Work
	candidates     []candidate
	pairings       []Pairing
	taken          []bool
}

// A candidate is two works that may be one student's.
type candidate struct {
	earlier, later int
	exact          bool // they bear the very same name
	apart          bool // the roster has each of the two names, for a different student
	// These count the others whose names are as close: earlier works, later ones, and students of the roster.
	bearers, claims, listed int
}

func (p *pairer) findCandidates(class []string) {
	before, roster := make([]Name, len(p.earlier)), make([]Name, len(class))
	for j, w := range p.earlier {
		before[j] = Parse(w.Name)
	}
	for k, name := range class {
		roster[k] = Parse(name)
	}
	claims := map[int][]bool{} // for each earlier work, whether each of its candidates is exact
	for i, w := range p.later {
		p.pairings[i].Earlier = -1
		name := Parse(w.Name)
		var found []candidate
		for j, old := range p.earlier {
			c := candidate{earlier: j, later: i}
			likeness := Compare(name, before[j])
			c.exact = likeness == Exact || w.Name == old.Name
			renumbered := w.Number != "" && old.Number != "" && w.Number != old.Number
			if !renumbered && (c.exact || likeness != Unlike || p.sameNumber(c) && p.sameContent(c)) {
				found = append(found, c)
			}
		}
		if slices.ContainsFunc(found, func(c candidate) bool { return c.exact }) {
			found = slices.DeleteFunc(found, func(c candidate) bool { return !c.exact && !p.sameNumber(c) })
		}
		for _, c := range found {
			c.bearers, c.listed = len(found), bearing(roster, name, Exact)
			if !c.exact {
				c.apart = c.listed > 0 && bearing(roster, before[c.earlier], Exact) > 0
				c.listed = max(bearing(roster, name, ButInitials), bearing(roster, before[c.earlier], ButInitials))
			}
			p.candidates, claims[c.earlier] = append(p.candidates, c), append(claims[c.earlier], c.exact)
		}
	}
	for i, c := range p.candidates {
		for _, exact := range claims[c.earlier] {
			if exact || !c.exact {
				p.candidates[i].claims++
			}
		}
	}
}

// bearing counts the names that are at least so close to one.
func bearing(names []Name, name Name, least Likeness) (n int) {
	for _, other := range names {
		if Compare(name, other) >= least {
			n++
		}
	}
	return n
}

func (p *pairer) sameID(c candidate) bool { return p.earlier[c.earlier].ID == p.later[c.later].ID }

func (p *pairer) sameNumber(c candidate) bool {
	return p.later[c.later].Number != "" && p.earlier[c.earlier].Number == p.later[c.later].Number
}

func (p *pairer) sameContent(c candidate) bool {
	return p.later[c.later].Content != "" && p.earlier[c.earlier].Content == p.later[c.later].Content
}

// pairBy pairs the works that are still free, where a sign fits them and no other.
func (p *pairer) pairBy(sign func(candidate) bool) {
	var fitting []candidate
	perEarlier, perLater := map[int]int{}, map[int]int{}
	for _, c := range p.candidates {
		if p.pairings[c.later].Earlier < 0 && !p.taken[c.earlier] && sign(c) {
			fitting = append(fitting, c)
			perEarlier[c.earlier]++
			perLater[c.later]++
		}
	}
	for _, c := range fitting {
		if perEarlier[c.earlier] == 1 && perLater[c.later] == 1 {
			p.pairings[c.later] = Pairing{Earlier: c.earlier, Loose: !c.exact && !p.sameNumber(c) && !p.sameContent(c)}
			p.taken[c.earlier] = true
		}
	}
}
