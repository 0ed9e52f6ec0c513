package roster

import (
	"slices"
	"strings"
)

// A Work is a submission, as its platform or its folder names it.
type Work struct {
	Name        string
	Participant string // may be empty
}

// A Matching pairs works with people, by their indexes. Nobody has two works.
type Matching struct {
	// Owner holds, for each work, its person or -1.
	Owner []int
	// Absent holds the people whom no work can belong to.
	Absent []int
	// Unknown holds the works that fit nobody.
	Unknown []int
	// Ambiguous holds the other works without an owner. Their people are not Absent.
	Ambiguous []Doubt
}

// A Doubt is a work that fits several people, or one whom another work fits as well or better.
type Doubt struct {
	Work   int
	People []int
}

// Match finds whose each work is: by participant number, then by full name, id or
// e-mail, then by surname alone. It never chooses between two people or two works.
func Match(people []Person, works []Work) Matching {
	candidates, fits := candidates(people, works)
	m := Matching{Owner: make([]int, len(works))}
	claimed := make([]bool, len(people))
	for w, among := range candidates {
		m.Owner[w] = -1
		rival := false
		for _, p := range among {
			claimed[p] = true
			for other := range works {
				rival = rival || other != w && fits[other] >= fits[w] && slices.Contains(candidates[other], p)
			}
		}
		switch {
		case len(among) == 0:
			m.Unknown = append(m.Unknown, w)
		case len(among) > 1 || rival:
			m.Ambiguous = append(m.Ambiguous, Doubt{Work: w, People: among})
		default:
			m.Owner[w] = among[0]
		}
	}
	for p := range people {
		if !claimed[p] {
			m.Absent = append(m.Absent, p)
		}
	}
	return m
}

// A fit says how surely a work is a person's.
type fit int

const (
	noFit fit = iota
	byPart
	byNumberAndPart
	byName
	byNumber
)

// candidates returns, for each work, the people whom it fits best, and how well.
func candidates(people []Person, works []Work) ([][]int, []fit) {
	keys := make([]personKey, len(people))
	for p, person := range people {
		keys[p] = keyOf(person)
	}
	// Moodle numbers students anew for each assignment. Numbers that differ
	// tell two people apart only if others agree, showing that the list is this assignment's.
	sameNumbering := slices.ContainsFunc(works, func(work Work) bool {
		name := words(work.Name)
		return slices.ContainsFunc(keys, func(k personKey) bool { return k.fit(name, work.Participant) == byNumber })
	})
	among, fits := make([][]int, len(works)), make([]fit, len(works))
	for w, work := range works {
		name := words(work.Name)
		for p, k := range keys {
			f := k.fit(name, work.Participant)
			renumbered := sameNumbering && work.Participant != "" && k.participant != "" && k.participant != work.Participant
			if f == noFit || f < fits[w] || renumbered {
				continue
			}
			if f > fits[w] {
				among[w], fits[w] = nil, f
			}
			among[w] = append(among[w], p)
		}
		if fits[w] == byPart && !slices.ContainsFunc(among[w], func(p int) bool { return keys[p].mayBeSurname(name) }) {
			among[w], fits[w] = nil, noFit // a first name is not enough
		}
	}
	return among, fits
}

// A personKey is a Person made ready for comparison.
type personKey struct {
	name, surname   []string
	aliases         []string // the id, the e-mail and its part before the @, run together
	participant, id string
}

func keyOf(p Person) personKey {
	k := personKey{name: words(p.Name), surname: words(p.Surname), participant: p.Participant, id: p.ID}
	mailbox, _, _ := strings.Cut(p.Email, "@")
	for _, alias := range []string{p.ID, p.Email, mailbox} {
		const minAlias = 3 // a shorter id is a row's rank
		if joined := strings.Join(words(alias), ""); len(joined) >= minAlias {
			k.aliases = append(k.aliases, joined)
		}
	}
	return k
}

func (k personKey) fit(name []string, participant string) fit {
	bare := withoutLabels(name)
	named := sameName(name, k.name) || sameName(bare, k.name)
	// A number alone may be a coincidence: a group's, or one from another numbering.
	numbered := participant != "" && participant == k.participant
	shared := func(word string) bool {
		return slices.Contains(name, word) || len(name) == 1 && len(word) > 2 && strings.Contains(name[0], word)
	}
	switch {
	case numbered && (named || isAnonymous(name) || isAnonymous(k.name)),
		named && k.id != "" && (participant == k.id || slices.Contains(name, k.id)):
		return byNumber
	case named, slices.Contains(k.aliases, strings.Join(name, "")):
		return byName
	case numbered && slices.ContainsFunc(k.name, shared):
		return byNumberAndPart
	case hasRun(k.name, strings.Join(bare, "")):
		return byPart
	}
	return noFit
}

func isAnonymous(name []string) bool {
	return len(name) == 2 && (name[0] == strings.ToLower(anonymous) || name[0] == "anon")
}

// mayBeSurname reports whether name is the person's surname or, if the list does not say which that is, one end of their name.
func (k personKey) mayBeSurname(name []string) bool {
	part := strings.Join(withoutLabels(name), "")
	if len(k.surname) > 0 {
		return part == strings.Join(k.surname, "")
	}
	whole := strings.Join(k.name, "")
	return len(k.name) > 1 && (part == k.name[len(k.name)-1] || part == k.name[0] ||
		part == strings.TrimPrefix(whole, k.name[0]) || part == strings.TrimSuffix(whole, k.name[len(k.name)-1]))
}
