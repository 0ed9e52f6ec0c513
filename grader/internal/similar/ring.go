package similar

import (
	"slices"

	"github.com/bareme/bareme/grader/result"
)

// leastRing is the size from which works that are tied together are more than a pair.
const leastRing = 3

// rings returns them, the largest first, and notes which pairs join them.
func (c *class) rings(ranked []*pair) (rings []result.Ring) {
	first := make([]int, len(c.profiles)) // of the ring that each is in
	for i := range first {
		first[i] = i
	}
	for _, p := range ranked {
		kept, gone := min(first[p.a], first[p.b]), max(first[p.a], first[p.b])
		if p.joins = p.flagged && kept != gone; !p.joins {
			continue
		}
		for i := range first {
			if first[i] == gone {
				first[i] = kept
			}
		}
	}
	members := make([][]result.Member, len(c.profiles))
	for i, p := range c.profiles {
		members[first[i]] = append(members[first[i]], p.member())
	}
	for _, ring := range members {
		if len(ring) >= leastRing {
			rings = append(rings, result.Ring{Exercise: c.name, Members: ring})
		}
	}
	slices.SortStableFunc(rings, func(x, y result.Ring) int { return len(y.Members) - len(x.Members) })
	return rings
}

func (p *profile) member() result.Member {
	if p.Work == nil {
		return result.Member{}
	}
	return result.Member{ID: new(p.ID), Name: p.Name, Earlier: p.Earlier}
}
