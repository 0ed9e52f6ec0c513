package person

import "slices"

// A Work is what tells whose a submission is.
type Work struct {
	ID      string
	Name    string
	Number  string // the learning platform's, if any
	Content string // the same for the same files; empty if they are unknown, or if there are none
	Place   Place
}

// A Place is where the roster puts a work. The zero Place is nowhere.
type Place struct {
	People []int // whom it may be from, in increasing order
	Sure   bool  // it is from that one person, or from that whole group
	Twins  bool  // the People bear one name
}

// A Pairing says which earlier work a later one follows.
type Pairing struct {
	// Earlier is the index of the same student's earlier work, or -1.
	Earlier int
	// Loose says that the two names differ, and that no number pairs them.
	Loose bool
	// Doubt says that the work follows none, although it may be an earlier student's.
	Doubt bool
}

// Pair finds, for each later work, the same student's earlier one. An exact name beats
// a loose one, the surest signs come first, and no sign counts where it fits two students.
func Pair(earlier, later []Work) []Pairing {
	p := pairer{earlier: earlier, later: later, pairings: make([]Pairing, len(later)), taken: make([]bool, len(earlier))}
	p.findCandidates()
	alone := func(c candidate) bool {
		return c.bearers == 1 && c.claims == 1 && len(later[c.later].Place.People) <= 1
	}
	for _, sign := range []func(candidate) bool{
		func(c candidate) bool { return c.link > faint && p.sameNumber(c) },
		func(c candidate) bool { return c.link == exact && p.sameID(c) && p.sameContent(c) },
		func(c candidate) bool { return c.link == exact && p.sameContent(c) },
		// Ids part namesakes only if they are all there again.
		func(c candidate) bool {
			return c.link == exact && p.sameID(c) && max(c.bearers, p.twins(c)) <= c.claims
		},
		func(c candidate) bool { return c.link == exact && p.twins(c) <= c.claims },
		func(c candidate) bool { return c.link == placed && c.bearers == 1 && c.claims == 1 },
		func(c candidate) bool { return c.link == alike && alone(c) },
		func(c candidate) bool { return c.link == faint && !p.renumbered(c) && p.sameContent(c) },
	} {
		p.pairBy(sign)
	}
	for _, c := range p.candidates {
		if pairing := &p.pairings[c.later]; pairing.Earlier < 0 && !p.taken[c.earlier] {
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
	link           link
	// These count the works, this one included, that are linked at least as closely
	// to the other: earlier ones to the later, and later ones to the earlier.
	bearers, claims int
}

// A link is what makes two works a candidate. A greater one is closer.
type link int

const (
	none   link = iota
	faint       // one name holds the other, or they are alike under two numbers
	alike       // the names differ in accents, order or an initial
	placed      // the roster gives both to one student, or to one group
	exact       // they bear the very same name
)

func (p *pairer) findCandidates() {
	before := make([]Name, len(p.earlier))
	for j, w := range p.earlier {
		before[j] = Parse(w.Name)
	}
	claims := map[int][]link{}
	for i, w := range p.later {
		p.pairings[i].Earlier = -1
		name, closest := Parse(w.Name), none
		var found []candidate
		for j := range p.earlier {
			c := candidate{earlier: j, later: i}
			if c.link = p.linkOf(c, before[j], name); c.link != none {
				found, closest = append(found, c), max(closest, c.link)
			}
		}
		found = slices.DeleteFunc(found, func(c candidate) bool { return c.link < closest && !p.sameNumber(c) })
		for _, c := range found {
			c.bearers = len(found)
			p.candidates, claims[c.earlier] = append(p.candidates, c), append(claims[c.earlier], c.link)
		}
	}
	for i, c := range p.candidates {
		for _, other := range claims[c.earlier] {
			if other >= c.link {
				p.candidates[i].claims++
			}
		}
	}
}

func (p *pairer) linkOf(c candidate, before, now Name) link {
	old, w := p.earlier[c.earlier], p.later[c.later]
	listed := len(old.Place.People) > 0 && len(w.Place.People) > 0
	if listed && !slices.ContainsFunc(w.Place.People, func(i int) bool { return slices.Contains(old.Place.People, i) }) {
		return none
	}
	likeness := Compare(before, now)
	switch {
	case !p.renumbered(c) && (old.Name == w.Name || likeness == Exact && (w.Place.Sure || !listed)):
		return exact
	case old.Place.Sure && w.Place.Sure && slices.Equal(old.Place.People, w.Place.People):
		return placed
	case p.renumbered(c) && likeness != Unlike:
		return faint
	case p.renumbered(c):
		return none
	case likeness != Unlike || p.sameNumber(c) && p.sameContent(c):
		return alike
	case holds(before, now) || holds(now, before):
		return faint
	}
	return none
}

// holds reports whether a name has another in it, as "ana_tp3" has "ana".
func holds(long, short Name) bool {
	for i := 0; len(short.letters) > 0 && i+len(short.Words) <= len(long.Words); i++ {
		if slices.Equal(long.Words[i:i+len(short.Words)], short.Words) {
			return true
		}
	}
	return false
}

// twins counts the students of the roster who bear the later work's name, if several do.
func (p *pairer) twins(c candidate) int {
	if place := p.later[c.later].Place; place.Twins {
		return len(place.People)
	}
	return 0
}

func (p *pairer) renumbered(c candidate) bool {
	return p.earlier[c.earlier].Number != "" && p.later[c.later].Number != "" && !p.sameNumber(c)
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
			p.pairings[c.later] = Pairing{Earlier: c.earlier, Loose: c.link != exact && !p.sameNumber(c)}
			p.taken[c.earlier] = true
		}
	}
}
