package page

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

const maxNamed = 8 // students that an alert names before it folds them away

// An overview is the teacher's page.
type overview struct {
	Subjects  []string
	Seed      uint64
	OutOf     float64
	Alerts    []alert
	Groups    []group
	Questions int
	Rows      []*row
	Spread    spread
	Prose     []*column  // those answered in prose
	Mistakes  []*mistake // the commonest first
	Legend    []look
}

type alert struct {
	Text  lang.Text
	Link  string // empty unless it is about a question
	Names names
}

// names are those of some students, each with a link.
type names []name

type name struct{ Label, Link string }

// Folded says whether there are too many to show at first.
func (n names) Folded() bool { return len(n) > maxNamed }

// A row is a student.
type row struct {
	work
	Label string // what tells the student from a namesake
	Link  string
	Cells []cell
	Page  string // as a URL
	Rank  int    // in the class's own order, which knows about accents
}

// A cell is a student's result on a question, in the grid.
type cell struct {
	*question
	Link string
}

// A group is the columns of one exercise.
type group struct {
	book.Exercise
	Columns []*column
}

// A column is a question, and how the class did on it.
type column struct {
	book.Question
	Anchor, Link string
	// Decided counts the marks that are not pending, of which some are Full and some Partial.
	Decided, Full, Partial, Pending int
	Answers                         []answer
	Unanswered                      int
	mistakes                        []*mistake
}

// A mistake is a known one, with the students who made it.
type mistake struct {
	Question string
	result.Mistake
	Names names
}

type answer struct {
	Row *row
	cell
}

func newOverview(class *book.Class, links Links) overview {
	o := overview{
		Subjects: subjects(class), Seed: class.Seed, OutOf: class.Scale.OutOf,
		Rows: newRows(class, links), Spread: newSpread(class),
		Legend: []look{right, carried, wrong, uncompiled, missing, pending},
	}
	for _, a := range class.Alerts {
		o.Alerts = append(o.Alerts, newAlert(class, a, o.Rows, links))
	}
	for i, exercise := range class.Exercises {
		g := group{Exercise: exercise}
		for j, q := range exercise.Questions {
			c := &column{Question: q, Anchor: questionAnchor(exercise.Name, q.ID), Link: links.Question(i, j)}
			for _, r := range o.Rows {
				if len(r.Parts) > 0 {
					c.count(r, r.Cells[o.Questions+j])
				}
			}
			g.Columns, o.Mistakes = append(g.Columns, c), append(o.Mistakes, c.mistakes...)
			if q.Manual {
				o.Prose = append(o.Prose, c)
			}
		}
		o.Groups, o.Questions = append(o.Groups, g), o.Questions+len(g.Columns)
	}
	slices.SortStableFunc(o.Mistakes, func(a, b *mistake) int { return len(b.Names) - len(a.Names) })
	return o
}

func newAlert(class *book.Class, a book.Alert, rows []*row, links Links) alert {
	view := alert{Text: a.Text}
	e, q, found := class.Find(a.Question)
	if found {
		view.Link = links.Question(e, q)
	}
	for _, i := range a.Students {
		link := rows[i].Link
		if found && len(rows[i].Parts) > 0 {
			link = links.Answer(i, e, q)
		}
		view.Names = append(view.Names, name{rows[i].Label, link})
	}
	return view
}

func newRows(class *book.Class, links Links) []*row {
	rows := make([]*row, len(class.Students))
	for i, s := range class.Students {
		r := &row{Label: class.Label(i), Link: links.Student(i), Page: relativeURL(s.Page), Rank: i}
		r.work = newWork(s.StudentResult, s.Mark, Anchor(s.ID), newSource(r.Page, s.Files))
		for e, p := range r.Parts {
			for q, item := range p.Items {
				r.Cells = append(r.Cells, cell{item, links.Answer(i, e, q)})
			}
		}
		rows[i] = r
	}
	return rows
}

func (c *column) count(r *row, q cell) {
	if !r.Counted() && q.Automatic == nil {
		return
	}
	if q.Mistake != nil {
		i := slices.IndexFunc(c.mistakes, func(m *mistake) bool { return m.Mistake == *q.Mistake })
		if i < 0 {
			i, c.mistakes = len(c.mistakes), append(c.mistakes, &mistake{Question: c.ID, Mistake: *q.Mistake})
		}
		c.mistakes[i].Names = append(c.mistakes[i].Names, name{r.Label, q.Link})
	}
	switch q.Look {
	case pending:
		c.Pending++
	case right, carried:
		c.Decided, c.Full = c.Decided+1, c.Full+1
	case partial:
		c.Decided, c.Partial = c.Decided+1, c.Partial+1
	default:
		c.Decided++
	}
	switch {
	case !c.Manual:
	case q.Look == missing:
		c.Unanswered++
	default:
		c.Answers = append(c.Answers, answer{r, q})
	}
}

// Rated says whether there is a success rate. While prose awaits its marks,
// only the empty answers are decided, and they would make it zero.
func (c *column) Rated() bool { return c.Decided > 0 && (!c.Manual || c.Pending == 0) }

// Success is the percentage of decided marks that are full.
func (c *column) Success() int { return percent(c.Full, c.Decided) }

// Started is the percentage of decided marks that are not zero.
func (c *column) Started() int { return percent(c.Full+c.Partial, c.Decided) }

func percent(part, whole int) int {
	if whole == 0 {
		return 0
	}
	return (100*part + whole/2) / whole
}
