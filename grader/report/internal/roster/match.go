package roster

import (
	"slices"
)

// A Work is a submission, as its platform or its folder names it.
type Work struct {
	Name        string
	Participant string // may be empty
	Group       string // what the platform puts before Name, if anything
	Content     string // the same for the same code; empty if there is nothing to grade
	Doubtful    bool   // it may not be one work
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
