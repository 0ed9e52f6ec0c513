package similar

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

const (
	// leastScore is what a flag needs, above chance. A point is about one operation that no other work has.
	// Strangers who take the same way through a short exercise come just under it.
	leastScore = 15
	// leastVerbatim is what it needs if the two works are the same word for word, but for their names.
	leastVerbatim = 12
	// leastClass is the number of works below which nothing is known of what is rare.
	leastClass = 5
	// leastListed is how many pairs that are not flagged are listed, unless the class has more works.
	leastListed = 20
)

// A pair is two profiles, of which the first is of the class.
type pair struct {
	a, b               int
	score              float64
	flagged, identical bool
	joins              bool // it is the best pair that ties two parts of a ring together
}

// rank returns the pairs to list, the likeliest first.
func (c *class) rank(ctx context.Context) ([]*pair, error) {
	rows := make([][]*pair, c.present)
	if err := inParallel(ctx, c.present, func(a int) { rows[a] = c.pairsOf(a) }); err != nil {
		return nil, err
	}
	pairs := slices.Concat(rows...)
	if len(pairs) == 0 {
		return nil, nil
	}
	slices.SortStableFunc(pairs, func(x, y *pair) int { return cmp.Compare(y.score, x.score) })
	// Over many questions, small likenesses add up for everyone.
	byChance := pairs[len(pairs)/4].score
	for _, p := range pairs {
		standsOut := p.score >= leastScore+byChance || p.score >= leastVerbatim && c.profiles[p.a].wording == c.profiles[p.b].wording
		p.flagged = standsOut && !c.isSmall() || p.identical && c.profiles[p.a].size() >= leastVerbatim
	}
	room := max(leastListed, c.present)
	pairs = slices.DeleteFunc(pairs, func(p *pair) bool {
		if p.flagged || p.identical {
			return false
		}
		room--
		return room < 0 || rounded(p.score) == 0
	})
	slices.SortStableFunc(pairs, func(x, y *pair) int { return standing(y.flagged, y.identical) - standing(x.flagged, x.identical) })
	return pairs, nil
}

// pairsOf scores profile a with each later one, but for those of its group.
func (c *class) pairsOf(a int) (pairs []*pair) {
	first := c.profiles[a]
	for b, shared := range c.shared(a) {
		if b <= a || first.team() != "" && first.team() == c.profiles[b].team() {
			continue
		}
		p := &pair{a: a, b: b, identical: first.digest == c.profiles[b].digest}
		for q, weight := range shared {
			p.score += c.scoreOf(p, q, weight)
		}
		pairs = append(pairs, p)
	}
	return pairs
}

// scoreOf scores a pair's answers to one question, which share some weight.
func (c *class) scoreOf(p *pair, q int, shared float64) float64 {
	whole := score(shared, c.totals[p.a][q], c.totals[p.b][q])
	if shared < leastScore/2 || whole >= shared/2 { // no part could do much better
		return whole
	}
	return max(whole, c.bestPart(c.profiles[p.a].answers[q], c.profiles[p.b].answers[q]))
}

// score is the weight that two pieces of code share, lessened as they differ. Scattered
// likenesses in two long functions, which strangers have too, come to almost nothing.
func score(shared, x, y float64) float64 {
	o := overlap(shared, x, y)
	return shared * o * o
}

// bestPart scores the most alike two functions of two answers: one helper of a long program may be all that was copied.
func (c *class) bestPart(x, y answer) (best float64) {
	for _, mine := range x.parts {
		weight := c.weightOf(mine)
		for _, theirs := range y.parts {
			if weight > best {
				best = max(best, score(c.weightInBoth(mine, theirs), weight, c.weightOf(theirs)))
			}
		}
	}
	return best
}

// size is what the work would weigh if nothing in it were common.
func (p *profile) size() (total float64) {
	for _, a := range p.answers {
		for _, each := range a.all {
			total += each.size
		}
	}
	return total
}

// works counts the profiles but the model's.
func (c *class) works() int {
	if n := len(c.profiles); n > 0 && c.profiles[n-1].Work == nil {
		return n - 1
	}
	return len(c.profiles)
}

func (c *class) isSmall() bool { return c.works() < leastClass }

// notes says why the comparison can tell little, if that is so.
func (c *class) notes() (notes []lang.Text) {
	tooShort := 0
	for _, totals := range c.totals[:c.present] {
		if sum(totals) < leastVerbatim {
			tooShort++
		}
	}
	switch {
	case c.present == 0:
		return []lang.Text{lang.T("%s: no work of the class answers it.", "%s : aucun rendu de la classe n'y répond.", c.name)}
	case c.isSmall():
		return []lang.Text{lang.T("%s: the class is too small to tell what is rare (works: %d, needed: %d). Only identical files can be flagged.",
			"%s : la classe est trop petite pour savoir ce qui est rare (rendus : %d, il en faut %d). Seuls des fichiers identiques peuvent être signalés.",
			c.name, c.works(), leastClass)}
	case 2*tooShort > c.present:
		notes = append(notes, lang.T("%s: most answers are too short, or too much alike, to tell a copy from a coincidence. Identical files are still shown.",
			"%s : la plupart des réponses sont trop courtes, ou trop semblables, pour distinguer une copie d'une coïncidence. Les fichiers identiques restent affichés.", c.name))
	}
	if len(c.usual) > 0 {
		notes = append(notes, lang.T("%s: more than half the class has nearly the same code for %s. It counts for little, as if it had been given.",
			"%s : plus de la moitié de la classe a presque le même code pour %s. Il compte peu, comme s'il avait été fourni.", c.name, strings.Join(c.usual, ", ")))
	}
	return notes
}
