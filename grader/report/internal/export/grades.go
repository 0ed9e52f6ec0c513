// Package export writes a class's marks for other programs: spreadsheets, CI
// servers, Moodle and Gradescope. The same class always gives the same bytes.
package export

import (
	"io"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// CSV writes the gradebook as Excel expects it in the class's language.
func CSV(w io.Writer, c *book.Class) error { return sheet.WriteCSV(w, c.Language, gradebook(c)) }

// XLSX writes the gradebook as a workbook.
func XLSX(w io.Writer, c *book.Class) error {
	return sheet.WriteXLSX(w, lang.T("Grades", "Notes").In(c.Language), gradebook(c))
}

// A column is a heading, and how to fill it for a student.
type column struct {
	heading lang.Text
	cell    func(book.Student) sheet.Cell
}

func gradebook(c *book.Class) [][]sheet.Cell {
	rows := make([][]sheet.Cell, 1+len(c.Students))
	for _, column := range columns(c) {
		rows[0] = append(rows[0], sheet.Text(column.heading.In(c.Language)))
		for i, student := range c.Students {
			rows[i+1] = append(rows[i+1], column.cell(student))
		}
	}
	return rows
}

func columns(c *book.Class) []column {
	outOf := func(label lang.Text, points float64) lang.Text {
		return lang.T("%v (/%s)", "%v (/%s)", label, sheet.Decimal(points, c.Language))
	}
	total := 0.0
	for _, exercise := range c.Exercises {
		total += exercise.Max
	}
	columns := []column{
		{lang.T("Student", "Élève"), func(s book.Student) sheet.Cell { return sheet.Text(s.Name) }},
		{lang.T("ID", "Identifiant"), func(s book.Student) sheet.Cell { return sheet.Text(s.ID) }},
		{lang.T("Status", "Statut"), func(s book.Student) sheet.Cell { return sheet.Text(status(s).In(c.Language)) }},
		{outOf(lang.T("Mark", "Note"), c.Scale.OutOf), markCell},
		{outOf(lang.Same("Total"), total), totalCell},
		{lang.T("Pending", "En attente"), func(s book.Student) sheet.Cell { return number(s.Pending, s.Pending > 0) }},
		{lang.T("Adjustment", "Ajustement"), func(s book.Student) sheet.Cell { return number(s.Adjustment, s.Adjustment != 0) }},
	}
	for i, exercise := range c.Exercises {
		for j, question := range exercise.Questions {
			columns = append(columns, column{outOf(lang.Same(exercise.Name+" "+question.ID), question.Max), func(s book.Student) sheet.Cell {
				q := s.Exercises[i].Questions[j]
				return number(q.Score, q.Pending == 0 && (s.Status == grader.Graded || q.Automatic != nil))
			}})
		}
		if len(c.Exercises) > 1 {
			columns = append(columns, column{outOf(lang.Same("Total "+exercise.Name), exercise.Max), func(s book.Student) sheet.Cell {
				return number(s.Exercises[i].Score, s.Exercises[i].Pending == 0 && hasScore(s))
			}})
		}
	}
	if len(c.Groups) > 0 {
		columns = append(columns, column{lang.T("Group", "Groupe"), func(s book.Student) sheet.Cell { return sheet.Text(s.Group) }})
	}
	return columns
}

// number leaves the cell blank unless n is known, since a 0 would be taken for a mark.
func number(n float64, known bool) sheet.Cell {
	if !known {
		return sheet.Cell{}
	}
	return sheet.Num(n)
}

func markCell(s book.Student) sheet.Cell {
	if s.Mark == nil {
		return sheet.Cell{}
	}
	return sheet.Num(*s.Mark)
}

func totalCell(s book.Student) sheet.Cell { return number(s.Score, s.Pending == 0 && hasScore(s)) }

// hasScore reports whether anything was marked, by the grader or by the teacher.
func hasScore(s book.Student) bool { return s.Status == grader.Graded || s.Mark != nil }

func status(s book.Student) lang.Text {
	switch {
	case s.Status == grader.Absent:
		return lang.T("absent", "absent")
	case s.Status == grader.Unreadable:
		return lang.T("unreadable", "illisible")
	case s.Pending > 0:
		return lang.T("pending", "en attente")
	}
	return lang.T("graded", "noté")
}
