package page

import (
	"fmt"
	"strconv"

	"github.com/bareme/bareme/grader/lang"
)

// A cell is a student's result on a question, in the grid. A class has
// thousands, so they are worded here: a template takes twice as long.
type cell struct {
	*question
	Link, Class, Tip string
	Value            string // by which it sorts; empty while it is pending
	Text, Sign       string // Sign is set if the mark is the teacher's
}

func newCell(q *question, link string, language lang.Code, n numerals) cell {
	c := cell{question: q, Link: link, Class: q.Look.Class, Text: q.Look.Symbol}
	c.Tip = fmt.Sprintf("%s · %s · %s / %s", q.ID, q.Look.Word.In(language), n.score(q.Points), n.number(q.Max))
	if q.Look != pending {
		c.Value = strconv.FormatFloat(q.Score, 'f', -1, 64)
	}
	if q.Look == partial {
		c.Text = n.number(q.Score)
	}
	switch {
	case q.Automatic == nil:
	case q.Stale:
		c.Sign = "⚠"
	default:
		c.Sign = "*"
	}
	return c
}
