// Package roster reads a class list as a teacher saves it, and finds whose each submission is.
package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// A Person is one student of a list.
type Person struct {
	Row         int    // as a spreadsheet shows it
	Name        string // never empty
	Surname     string // the part of Name that is known to be one, if any
	Participant string // Moodle's or Canvas's number
	ID          string // any other number or login
	Login       string
	Email       string
	Group       string
	// InTeam says that the group is known to hand in one work. Otherwise it may be a half of the class.
	InTeam bool
}

// Read reads a list of students from a table, in the file's order.
func Read(path string) ([]Person, error) {
	table, err := sheet.Read(path)
	if err != nil {
		return nil, err
	}
	layout, rows := findLayout(table)
	var people []Person
	for _, row := range rows {
		p := layout.person(row)
		if layout.isStudent(row, p) && !slices.ContainsFunc(people, p.repeats) {
			people = append(people, p)
		}
	}
	if len(people) == 0 {
		return nil, lang.T("%s names no student: it needs a column of names, or two headed “Surname” and “First name”",
			"%s ne nomme aucun élève : il faut une colonne de noms, ou deux colonnes « Nom » et « Prénom »", path)
	}
	return people, nil
}

// FromRow reads one student under a header.
func FromRow(header, row sheet.Row) Person { return headedLayout(header).person(row) }

// repeats reports whether p is listed twice. A name alone does not show it: two students may share one.
func (p Person) repeats(other Person) bool {
	other.Row = p.Row
	return p == other && p.Participant+p.ID+p.Login+p.Email != ""
}

func (l layout) person(row sheet.Row) Person {
	cell := func(column int) string { return strings.Join(strings.Fields(sheet.Clean(row.Cell(column))), " ") }
	p := Person{Row: row.Number, ID: cell(l.id), Email: cell(l.email), Participant: cell(l.participant)}
	p.Login, p.Group, p.InTeam = cell(l.login), cell(l.group), l.teams
	if number, ok := moodleNumber(p.ID); ok {
		p.Participant, p.ID = number, ""
	}
	switch {
	case l.first >= 0 && l.surname >= 0:
		p.Surname = cell(l.surname)
		p.Name = strings.TrimSpace(cell(l.first) + " " + p.Surname)
	case l.continued >= 0 && isNameLike(cell(l.continued)):
		p.Name, p.Surname = splitName(strings.TrimSpace(cell(l.name) + " " + cell(l.continued)))
	default:
		p.Name, p.Surname = splitName(cell(l.name))
	}
	if p.Name == "" && p.Participant != "" {
		p.Name = anonymous + " " + p.Participant
	}
	// In GitHub Classroom's list, the identifier is the teacher's word for a student, and the name is that of their profile.
	if l.name < 0 || l.login >= 0 && l.login != l.id && isNameLike(p.ID) && strings.Contains(p.ID, " ") {
		p.Name, p.Surname = splitName(cmp.Or(p.ID, p.Name))
	}
	p.Name = cmp.Or(p.Name, p.Email, p.ID, p.Login)
	return p
}

const anonymous = "Participant"

// moodleNumber reads "Participant 123", which has no space in French.
func moodleNumber(identifier string) (string, bool) {
	number, ok := strings.CutPrefix(sheet.Key(identifier), sheet.Key(anonymous))
	return number, ok && number != "" && strings.Trim(number, "0123456789") == ""
}

// splitName finds the surname in "Dupont, Jean" and in "DUPONT Jean".
func splitName(full string) (name, surname string) {
	if surname, first, ok := strings.Cut(full, ","); ok {
		return strings.TrimSpace(strings.TrimSpace(first) + " " + strings.TrimSpace(surname)), strings.TrimSpace(surname)
	}
	return full, person.Surname(full)
}

// isStudent reports whether a row is somebody's, rather than a title, a sum or one of Canvas's own.
func (l layout) isStudent(row sheet.Row, p Person) bool {
	if p.Name == "" || slices.Contains([]string{"pointspossible", "teststudent", "etudianttest"}, sheet.Key(p.Name)) {
		return false
	}
	identified := p.Participant != "" || strings.Contains(p.Email, "@")
	return identified || l.first != l.name && row.Cell(l.first) != "" && row.Cell(l.surname) != "" || !isCaption(p.Name)
}

// isCaption reports whether what stands among the names is a title or a sum.
func isCaption(text string) bool {
	all := person.Words(text)
	if len(all) == 0 || strings.Contains(text, ":") || strings.HasPrefix(text, "#") {
		return true
	}
	among := func(list string) func(string) bool {
		return func(word string) bool { return slices.Contains(strings.Fields(list), word) }
	}
	opens := among("total moyenne moyennes moy average overall effectif liste list classe class groupe group exported generated exporte")
	// "Moy" is a surname too, so what follows must not be a first name.
	return opens(all[0]) && (len(all) == 1 || !isNameLike(all[1]) || opens(all[1]) || among("de des du le of on generale")(all[1])) ||
		slices.ContainsFunc(all, among("eleves etudiants students roster"))
}
