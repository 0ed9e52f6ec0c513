package export

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/roster"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// match returns the student of each line, or -1, and those who fit several lines or share one.
func (s *Worksheet) match(c *book.Class) (students, ambiguous []int) {
	people := s.People()
	var works []roster.Work
	var authors []int
	for i, student := range c.Students {
		if student.Status != grader.Absent || student.Mark != nil {
			works = append(works, roster.Work{Name: student.Name, Participant: student.Participant})
			authors = append(authors, i)
		}
	}
	m := roster.Match(people, works)
	students = slices.Repeat([]int{-1}, len(people))
	for w, p := range m.Owner {
		if p >= 0 {
			students[p] = authors[w]
		}
	}
	for _, doubt := range m.Ambiguous {
		ambiguous = append(ambiguous, authors[doubt.Work])
	}
	return students, ambiguous
}

// Alerts tells the teacher what Fill leaves out, and which of their grades it replaces.
func (s *Worksheet) Alerts(c *book.Class) []book.Alert {
	students, ambiguous := s.match(c)
	_, unaddressed := s.recipients(c, students)
	var unlisted, renumbered, replaced []int
	var unused []string
	for i, student := range c.Students {
		if (student.Status != grader.Absent || student.Mark != nil) && !slices.Contains(students, i) && !slices.Contains(ambiguous, i) {
			unlisted = append(unlisted, i)
		}
	}
	for i, l := range s.lines {
		if students[i] < 0 {
			unused = append(unused, lang.T("%s (row %d)", "%s (ligne %d)", l.person.Name, l.Number).In(c.Language))
			continue
		}
		student := c.Students[students[i]]
		if student.Participant != "" && student.Participant != l.person.Participant {
			renumbered = append(renumbered, students[i])
		}
		if old, err := sheet.Number(l.Cell(s.grade)); student.Mark != nil && l.Cell(s.grade) != "" && (err != nil || old != c.Scale.MarkOutOf(student.Points, l.maximum)) {
			replaced = append(replaced, students[i])
		}
	}
	alerts := slices.DeleteFunc([]book.Alert{
		{Students: renumbered, Text: lang.T("The worksheet has other participant numbers than the download: is it this assignment's?",
			"Le formulaire d'évaluation n'a pas les mêmes numéros de participant que l'archive : est-ce bien celui de ce devoir ?")},
		{Students: ambiguous, Text: lang.T("Left out of the worksheet, where several rows or submissions fit this name",
			"Non reporté dans le formulaire d'évaluation, où plusieurs lignes ou rendus correspondent à ce nom")},
		{Students: unlisted, Text: lang.T("No row in the worksheet", "Aucune ligne dans le formulaire d'évaluation")},
		{Students: unaddressed, Text: lang.T("Not in feedback.zip, as the download does not give the number by which Moodle knows their group",
			"Absent de feedback.zip, car l'archive ne donne pas le numéro sous lequel Moodle connaît son groupe")},
		{Students: slices.Compact(replaced), Text: lang.T("The worksheet held another grade, which is replaced",
			"Le formulaire d'évaluation contenait une autre note, qui est remplacée")},
	}, func(alert book.Alert) bool { return len(alert.Students) == 0 })
	if len(unused) > 0 {
		alerts = append(alerts, book.Alert{Text: lang.T("Rows of the worksheet left as they were, for want of a submission: %s",
			"Lignes du formulaire d'évaluation laissées telles quelles, faute de rendu : %s", strings.Join(unused, ", "))})
	}
	return append(alerts, s.rowAlerts(c, students)...)
}

func (s *Worksheet) rowAlerts(c *book.Class, students []int) []book.Alert {
	var alerts []book.Alert
	add := func(row sheet.Row, text lang.Text) {
		alerts = append(alerts, book.Alert{Text: lang.Of(s.table.At(row, text))})
	}
	for i, l := range s.lines {
		grade, kept := l.Cell(s.grade), students[i] < 0 || c.Students[students[i]].Mark == nil
		if _, err := sheet.Number(grade); kept && grade != "" && err != nil {
			add(l.Row, lang.T("the grade “%s” is left as it was, but Moodle may import it as 0 or as another number: empty the cell",
				"la note « %s » est laissée telle quelle, mais Moodle risque d'en faire un 0 ou un autre nombre : videz la cellule", grade))
		}
	}
	for _, row := range s.skipped {
		add(row, lang.T("left out, since it has no identifier such as “Participant 123”", "écartée, faute d'un identifiant comme « Participant123 »"))
	}
	return alerts
}
