package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
)

const maxNameWidth = 48

// A Table shows a class: a row for each student, a column for each exercise,
// then whatever needs the teacher's eye. It keeps only what it prints.
type Table struct {
	style     Style
	exercises []string
	rows      []row
	mean      book.Mean
}

type row struct {
	id, name string
	status   grader.StudentStatus
	marks    []grader.Points // one for each exercise
	total    grader.Points
	adjusted float64
	marked   bool // the teacher has given points
	remarks  []string
}

// NewTable starts a table for those exercises, in the order of the results.
func NewTable(exercises []string, style Style) *Table {
	return &Table{style: style, exercises: exercises}
}

// Add appends a student.
func (t *Table) Add(student grader.StudentResult) error {
	r := row{id: student.ID, name: student.Name, status: student.Status, total: student.Points}
	r.adjusted, r.marked = student.Adjustment, student.Adjustment > 0
	if student.Message != "" {
		r.remarks = append(r.remarks, student.Message)
	}
	r.remarks = append(r.remarks, student.Notes...)
	for _, exercise := range student.Exercises {
		r.marks = append(r.marks, exercise.Points)
		for _, note := range exercise.Notes {
			if !slices.Contains(r.remarks, note) {
				r.remarks = append(r.remarks, note)
			}
		}
		for _, q := range exercise.Questions {
			r.marked = r.marked || q.Automatic != nil
			if q.Status == grader.Review && q.Pending > 0 {
				why, _, _ := strings.Cut(q.Message, "\n") // a Go test's own words follow
				r.remarks = append(r.remarks, t.style.say(lang.T("%s, %s, is to be reviewed: %s", "%s, %s, est à revoir : %s",
					exercise.Exercise, q.ID, why)))
			}
		}
	}
	t.rows = append(t.rows, r)
	t.mean.Add(student)
	return nil
}

// Print writes the table.
func (t *Table) Print(w io.Writer) error {
	var out strings.Builder
	names := t.names()
	grid := [][]string{t.header()}
	for i, r := range t.rows {
		grid = append(grid, append([]string{names[i]}, t.cells(r)...))
	}
	t.writeGrid(&out, grid)
	fmt.Fprintf(&out, "\n%s\n", t.summary())
	t.writeRemarks(&out, names)
	_, err := io.WriteString(w, out.String())
	return err
}

// names returns what to call each student: their ID when the name is shared.
func (t *Table) names() []string {
	bearers := map[string]int{}
	for _, r := range t.rows {
		bearers[r.name]++
	}
	names := make([]string, len(t.rows))
	for i, r := range t.rows {
		names[i] = shorten(Line(r.name), maxNameWidth)
		if bearers[r.name] > 1 {
			names[i] = Line(r.id)
		}
	}
	return names
}

func (t *Table) hasPending() bool {
	return slices.ContainsFunc(t.rows, func(r row) bool { return r.total.Pending > 0 })
}

func (t *Table) hasAdjustment() bool {
	return slices.ContainsFunc(t.rows, func(r row) bool { return r.adjusted != 0 })
}

func (t *Table) header() []string {
	header := []string{t.style.say(lang.T("Student", "Élève"))}
	for _, exercise := range t.exercises {
		header = append(header, Line(exercise))
	}
	if t.hasAdjustment() {
		header = append(header, t.style.say(lang.T("Adjusted", "Ajustement")))
	}
	if len(t.exercises) > 1 || t.hasAdjustment() {
		header = append(header, "Total")
	}
	if t.hasPending() {
		header = append(header, t.style.say(lang.T("Pending", "En attente")))
	}
	return header
}

func (t *Table) cells(r row) []string {
	switch {
	case r.marked:
	case r.status == grader.Absent:
		return []string{"absent"}
	case r.status == grader.Unreadable:
		return []string{t.style.say(lang.T("unreadable", "illisible"))}
	}
	var cells []string
	for _, mark := range r.marks {
		cells = append(cells, t.style.mark(mark))
	}
	switch {
	case r.adjusted > 0:
		cells = append(cells, "+"+t.style.number(r.adjusted))
	case r.adjusted < 0:
		cells = append(cells, t.style.number(r.adjusted))
	case t.hasAdjustment():
		cells = append(cells, "")
	}
	if len(t.exercises) > 1 || t.hasAdjustment() {
		cells = append(cells, t.style.mark(r.total))
	}
	if r.total.Pending > 0 {
		cells = append(cells, "+"+t.style.number(r.total.Pending))
	}
	return cells
}

// writeGrid aligns the first column on the left and the others on the right.
func (t *Table) writeGrid(out *strings.Builder, grid [][]string) {
	widths := map[int]int{}
	for _, cells := range grid {
		for i, cell := range cells {
			widths[i] = max(widths[i], columns(cell))
		}
	}
	for n, cells := range grid {
		line := cells[0] + padding(cells[0], widths[0])
		for i, cell := range cells[1:] {
			line += "  " + padding(cell, widths[i+1]) + cell
		}
		switch {
		case n == 0:
			line = t.style.paint(bold, line)
		case t.rows[n-1].status != grader.Graded:
			line = t.style.paint(yellow, line)
		}
		fmt.Fprintln(out, line)
	}
}

// writeRemarks writes each remark once, after the names of all whom it concerns.
func (t *Table) writeRemarks(out *strings.Builder, names []string) {
	var remarks []string
	concerned := map[string][]string{}
	for i, r := range t.rows {
		for _, remark := range r.remarks {
			if concerned[remark] == nil {
				remarks = append(remarks, remark)
			}
			concerned[remark] = append(concerned[remark], names[i])
		}
	}
	if len(remarks) > 0 {
		fmt.Fprintf(out, "\n%s\n", t.style.paint(bold, t.style.say(lang.T("Notes", "Remarques"))))
	}
	for _, remark := range remarks {
		fmt.Fprintf(out, "  %s\n    %s\n", t.style.paint(cyan, strings.Join(concerned[remark], ", ")), Line(remark))
	}
}

func (t *Table) summary() string {
	graded := 0
	for _, r := range t.rows {
		if r.status == grader.Graded || r.marked {
			graded++
		}
	}
	text := t.style.say(lang.T("Graded: %d of %d.", "Rendus corrigés : %d sur %d.", graded, len(t.rows)))
	if t.mean.Counted > 1 {
		text += t.style.say(lang.T(" Mean: %s.\n%v", " Moyenne : %s.\n%v", t.style.total(t.mean.Points()), t.mean.Scope()))
	}
	if t.hasPending() {
		text += t.style.say(lang.T("\nPending points are yours to mark, and are not in the scores.",
			"\nLes points en attente sont à attribuer par vous et ne sont pas comptés dans les notes."))
	}
	return text
}
