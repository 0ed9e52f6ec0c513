package similar

import (
	"cmp"
	"slices"
)

// mostOf is the part of what two works share that another must have to be like them.
const mostOf = 0.8

// others is the answers to one question of all the works but a pair's. They show how rare its likeness is.
type others struct {
	*class
	pair     *pair
	function int
}

func (o others) includes(i int) bool {
	return i != o.pair.a && i != o.pair.b && o.profiles[i].Work != nil && o.profiles[i].answers[o.function].isWritten()
}

// alike counts those that have most of what the pair shares, and them all.
func (o others) alike() (alike, all int) {
	held, total := make([]float64, len(o.profiles)), 0.0
	for each := range common(o.profiles[o.pair.a].answers[o.function].all, o.profiles[o.pair.b].answers[o.function].all) {
		weight := each.size * o.weight(each.hash)
		total += weight
		for _, h := range o.holders[o.function][each.hash] {
			held[h.profile] += weight
		}
	}
	for i, weight := range held {
		if o.includes(i) {
			if all++; weight >= mostOf*total {
				alike++
			}
		}
	}
	return alike, all
}

// having counts those that have all of some fragments, of which there is at least one. It reorders them.
func (o others) having(hashes []uint64) (n int) {
	holders := o.holders[o.function]
	slices.SortFunc(hashes, func(x, y uint64) int { return cmp.Or(len(holders[x])-len(holders[y]), cmp.Compare(x, y)) })
	hashes = slices.Compact(hashes)
	for _, h := range holders[hashes[0]] { // the rarest
		theirs := o.profiles[h.profile].answers[o.function]
		if o.includes(h.profile) && !slices.ContainsFunc(hashes, func(hash uint64) bool { return !theirs.has(hash) }) {
			n++
		}
	}
	return n
}
