package similar

import (
	"context"
	"math"
	"slices"
)

const (
	// usualClass is the size from which a fragment that only two works have weighs 1.
	// In a smaller class it weighs less, since less is known of how rare it is.
	usualClass = 30
	// Two works, or two answers, are twins if they overlap this much, and share this size. An answer
	// needs more, since several students may well find the same way to write one function.
	twinOverlap            = 0.75
	twinWork, twinFunction = 18, 36
	// leastVote is what a work counts for, in the rarity of its fragments, however many twins it has.
	leastVote = 0.25
)

// A class is the profiles of one exercise, and the weight of each fragment among them.
type class struct {
	*topic
	profiles []*profile
	present  int                   // how many, at the start, are of the class itself
	holders  []map[uint64][]holder // for each function, those who have each fragment, in order
	weights  map[uint64]float64    // from 0 to 1; nil while they are all taken for 1
	totals   [][]float64           // of each profile's answers
	usual    []string              // the functions that most of the class has written alike
}

type holder struct {
	profile int
	size    float64
}

func newClass(ctx context.Context, t *topic, profiles []*profile) (*class, error) {
	c := &class{topic: t, profiles: profiles}
	for q := range t.functions {
		holders := map[uint64][]holder{}
		for i, p := range profiles {
			for _, each := range p.answers[q].all {
				holders[each.hash] = append(holders[each.hash], holder{i, each.size})
			}
		}
		c.holders = append(c.holders, holders)
	}
	for c.present < len(profiles) && profiles[c.present].isPresent() {
		c.present++
	}
	c.addUp()
	votes, err := c.votes(ctx)
	if err != nil {
		return nil, err
	}
	c.weigh(votes)
	c.addUp()
	return c, nil
}

func (c *class) weight(hash uint64) float64 {
	if c.weights == nil {
		return 1
	}
	return c.weights[hash]
}

func (c *class) weightOf(pieces []piece) (total float64) {
	for _, each := range pieces {
		total += each.size * c.weight(each.hash)
	}
	return total
}

func (c *class) weightInBoth(x, y []piece) (total float64) {
	for each := range common(x, y) {
		total += each.size * c.weight(each.hash)
	}
	return total
}

func (c *class) addUp() {
	c.totals = make([][]float64, len(c.profiles))
	for i, p := range c.profiles {
		for _, a := range p.answers {
			c.totals[i] = append(c.totals[i], c.weightOf(a.all))
		}
	}
}

// shared returns, for each profile and each function, the weight that it shares with profile a.
func (c *class) shared(a int) [][]float64 {
	shared := slices.Collect(slices.Chunk(make([]float64, len(c.profiles)*len(c.functions)), len(c.functions)))
	for q, mine := range c.profiles[a].answers {
		for _, each := range mine.all {
			weight := c.weight(each.hash)
			for _, other := range c.holders[q][each.hash] {
				shared[other.profile][q] += weight * min(each.size, other.size)
			}
		}
	}
	return shared
}

// overlap is 1 if what two things share is all of both, and 0 if it is nothing.
func overlap(shared, x, y float64) float64 {
	if shared == 0 {
		return 0
	}
	return shared / math.Sqrt(x*y)
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

// votes returns what each answer counts for in the rarity of its fragments. Twins together count as
// one pair does, or else a ring of copiers would make its own code look common. But code that more
// than half the class has is common indeed: it was most likely given.
func (c *class) votes(ctx context.Context) ([][]float64, error) {
	votes, usual := make([][]float64, len(c.profiles)), make([][]string, len(c.profiles))
	err := inParallel(ctx, len(c.profiles), func(a int) {
		for q, n := range c.twins(a) {
			vote := min(1, max(leastVote, 2/float64(n)))
			if n > max(2, len(c.profiles)/2) {
				if vote = 1; c.totals[a][q] >= leastScore {
					usual[a] = append(usual[a], c.functions[q])
				}
			}
			votes[a] = append(votes[a], vote)
		}
	})
	c.usual = setOf(slices.Concat(usual...))
	return votes, err
}

// twins counts those of each answer of profile a, with the answer itself. It needs all weights to be 1.
func (c *class) twins(a int) []int {
	counts := make([]int, len(c.functions))
	for b, shared := range c.shared(a) {
		throughout := a == b || sum(shared) >= twinWork && overlap(sum(shared), sum(c.totals[a]), sum(c.totals[b])) >= twinOverlap
		for q, size := range shared {
			if throughout || size >= twinFunction && overlap(size, c.totals[a][q], c.totals[b][q]) >= twinOverlap {
				counts[q]++
			}
		}
	}
	return counts
}

// weigh gives each fragment the logarithm of its rarity, whatever the questions in which it stands.
func (c *class) weigh(votes [][]float64) {
	c.weights = map[uint64]float64{}
	for i, p := range c.profiles {
		own := map[uint64]float64{}
		for q, a := range p.answers {
			for _, each := range a.all {
				own[each.hash] = max(own[each.hash], votes[i][q])
			}
		}
		for hash, vote := range own {
			c.weights[hash] += vote
		}
	}
	n := float64(len(c.profiles))
	for hash, holders := range c.weights {
		c.weights[hash] = math.Log(n/max(1, holders-1)) / math.Log(max(n, usualClass))
	}
}
