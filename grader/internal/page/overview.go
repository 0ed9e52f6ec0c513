package page

import (
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
)

const maxNamed = 8 // students that a list names before it folds them away

// An overview is the teacher's page.
type overview struct {
	Subjects        []string
	Seed            uint64
	OutOf           float64
	Alerts          []alert
	Groups          []group
	Questions       int
	Rows            []*row
	Spread          spread
	Ranked, Unrated []*column // see rank
	Prose, Coded    []*column // those answered in prose, and the others
	Legend          []look

	CopiesLink string  // empty if the works were not compared
	Copies     *copies // if they are in this page

	Brief   bool     // the grid has only the totals
	Volumes []Volume // to which the index of a large class leads
	Volume  *Volume  // if this is one of them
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
	Code  string // the URL of their first line of code, if any
	Rank  int    // in the class's own order, which knows about accents
}

// A group is the columns of one exercise.
type group struct {
	book.Exercise
	Columns []*column
}

func newOverview(class *book.Class, links Links) overview {
	o := newTable(class, newRows(class, links, 0, len(class.Students)), links)
	o.Spread, o.Brief = newSpread(class), len(o.Rows) > maxGrid
	for _, a := range class.Alerts {
		o.Alerts = append(o.Alerts, newAlert(class, a, o.Rows, links))
	}
	if class.Copies != nil {
		o.CopiesLink = links.Copies
	}
	if n := class.FlaggedPairs(); n > 0 {
		o.Alerts = append(o.Alerts, alert{Link: links.Copies, Text: lang.T("Pairs of works that look copied: %d. That is a lead, and changes no mark.",
			"Paires de rendus qui semblent copiés : %d. C'est une piste, qui ne change aucune note.", n)})
	}
	return o
}

// newTable returns the part of an overview that comes from some of its rows.
func newTable(class *book.Class, rows []*row, links Links) overview {
	o := overview{
		Subjects: subjects(class), Seed: class.Seed, OutOf: class.Scale.OutOf, Rows: rows,
		Legend: []look{right, carried, wrong, uncompiled, missing, pending},
	}
	var all []*column
	for i, exercise := range class.Exercises {
		g := group{Exercise: exercise}
		for j, q := range exercise.Questions {
			c := newColumn(q, o.Rows, len(all))
			c.Exercise, c.Anchor, c.Link = o.Subjects[i], questionAnchor(exercise.Name, q.ID), links.Question(i, j)
			g.Columns, all = append(g.Columns, c), append(all, c)
			if q.Manual {
				o.Prose = append(o.Prose, c)
			} else {
				o.Coded = append(o.Coded, c)
			}
		}
		o.Groups = append(o.Groups, g)
	}
	o.Questions = len(all)
	o.Ranked, o.Unrated = rank(all)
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

func newRows(class *book.Class, links Links, from, to int) (rows []*row) {
	numbers := newNumerals(class.Language)
	for i := from; i < to; i++ {
		s := &class.Students[i]
		r := &row{Label: class.Label(i), Link: links.Student(i), Page: relativeURL(s.Page), Rank: i}
		r.work = newWork(s.StudentResult, s.Mark, Anchor(s.ID), newSource(r.Page, s.Files))
		r.leadToCode()
		if len(s.Files) > 0 {
			r.Code = r.Page + "#" + lineAnchor(0, 1)
		}
		for e, p := range r.Parts {
			for q, item := range p.Items {
				r.Cells = append(r.Cells, newCell(item, links.Answer(i, e, q), class.Language, numbers))
			}
		}
		rows = append(rows, r)
	}
	return rows
}
