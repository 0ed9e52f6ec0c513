package page

import (
	"cmp"
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
)

// A column is a question, and how the class did on it.
type column struct {
	book.Question
	Exercise     string // its title
	Anchor, Link string
	// Decided counts the marks that are not pending. Of those, some are Full, some Partial, and some a zero for nothing Unwritten.
	Decided, Full, Partial, Unwritten, Pending int
	Causes                                     []*cause // the commonest first
	// Answers are those to read: all that were written if they are prose, and otherwise those that lack points.
	Answers []answer
}

type answer struct {
	Row *row
	cell
}

// newColumn counts the cells at index i of some rows.
func newColumn(q book.Question, rows []*row, i int) *column {
	c := &column{Question: q}
	for _, r := range rows {
		if len(r.Cells) > 0 && (r.Counted() || r.Cells[i].Automatic != nil) {
			c.count(r, r.Cells[i])
		}
	}
	slices.SortStableFunc(c.Causes, func(a, b *cause) int { return len(b.Names) - len(a.Names) })
	return c
}

func (c *column) count(r *row, q cell) {
	blank := q.NotBegun() && q.Score == 0
	switch {
	case q.Look == pending:
		c.Pending++
	case q.Won():
		c.Decided, c.Full = c.Decided+1, c.Full+1
	case q.Look == partial:
		c.Decided, c.Partial = c.Decided+1, c.Partial+1
	case blank:
		c.Decided, c.Unwritten = c.Decided+1, c.Unwritten+1
	default:
		c.Decided++
	}
	if !blank && (c.Manual || !q.Won()) {
		c.Answers = append(c.Answers, answer{r, q})
	}
	for _, found := range causesOf(q.question) {
		c.Causes = withCause(c.Causes, found, name{r.Label, q.Link})
	}
}

// Ignored says whether nobody wrote an answer, which is not the same as everybody failing.
func (c *column) Ignored() bool { return c.Unwritten > 0 && c.Unwritten == c.Decided+c.Pending }

// Rated says whether there is a success rate. While prose awaits its marks,
// only the empty answers are decided, and they would make it zero.
func (c *column) Rated() bool { return c.Decided > 0 && !c.Ignored() && (!c.Manual || c.Pending == 0) }

// Success is the percentage of decided marks that are full.
func (c *column) Success() int { return percent(c.Full, c.Decided) }

// Started is the percentage of decided marks that are not zero.
func (c *column) Started() int { return percent(c.Full+c.Partial, c.Decided) }

// Written is the percentage of decided marks that are for some answer.
func (c *column) Written() int { return percent(c.Decided-c.Unwritten, c.Decided) }

// Failed counts the answers that were written and have no points.
func (c *column) Failed() int { return c.Decided - c.Full - c.Partial - c.Unwritten }

// rank returns the columns that have a rate, from the least successful, and then the others in their order.
func rank(columns []*column) (rated, others []*column) {
	for _, c := range columns {
		if c.Rated() {
			rated = append(rated, c)
		} else {
			others = append(others, c)
		}
	}
	slices.SortStableFunc(rated, func(a, b *column) int { return cmp.Or(a.Success()-b.Success(), a.Started()-b.Started()) })
	return rated, others
}

func percent(part, whole int) int {
	if whole == 0 {
		return 0
	}
	return (100*part + whole/2) / whole
}
