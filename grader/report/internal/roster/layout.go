package roster

import (
	"slices"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// A layout holds the index of each column of a list, or -1.
type layout struct {
	name           int // the whole name, or its start
	continued      int // the rest of it, when nothing says which part is the surname
	surname, first int
	participant    int
	id, email      int
	login          int
	group          int
	teams          bool // the heading of group says that its members work together
}

// findLayout returns the columns of a table, and the rows that may be students.
func findLayout(table *sheet.Table) (layout, []sheet.Row) {
	// A title may look like a header of one column, so the surest headers are tried first.
	for _, isHeader := range []func(sheet.Row) bool{
		func(row sheet.Row) bool { return headedLayout(row).known() > 1 },
		func(row sheet.Row) bool { return headedLayout(row).name >= 0 && row.Filled() > 1 },
		func(row sheet.Row) bool { return headedLayout(row).name >= 0 },
	} {
		if header, body, ok := table.HeaderFunc(isHeader); ok {
			if l := headedLayout(header); l.name >= 0 || guessLayout(body).name == l.id || l.known() == header.Filled() {
				return l, body
			}
			return guessLayout(body), body
		}
	}
	rows := table.Rows
	if _, body, ok := table.HeaderFunc(func(row sheet.Row) bool { return headedLayout(row).known() > 0 }); ok {
		rows = body
	}
	l := guessLayout(rows)
	if l.name >= 0 && mostly(column(rows, l.name), isNameLike) {
		rows = rows[titleBlock(rows):]
		for len(rows) > 0 && l.isTitle(rows[0]) {
			rows = rows[1:]
		}
	}
	return l, rows
}

// titleBlock counts the one or two lone cells that the only blank row of a list sets apart at its top.
func titleBlock(rows []sheet.Row) int {
	for n := 1; n <= 2 && 2*n < len(rows) && rows[n-1].Filled() == 1; n++ {
		rest := rows[n:]
		if rest[0].Number > rows[n-1].Number+1 && rest[len(rest)-1].Number-rest[0].Number == len(rest)-1 {
			return n
		}
	}
	return 0
}

func (l layout) isTitle(row sheet.Row) bool {
	const maxNameWords = 6
	name := row.Cell(l.name)
	return isCaption(name) || row.Filled() == 1 && (!isNameLike(name) || len(strings.Fields(name)) > maxNameWords)
}

func headedLayout(header sheet.Row) layout {
	l := layout{
		name: header.Column("Full name", "Nom complet", "Nom Prénom", "Nom et prénom", "Noms et prénoms", "Prénom Nom", "Prénom et nom",
			"First name / Last name", "First name / Surname", "Prénom / Nom de famille", "Student name", "Nom de l'élève", "Nom de l'étudiant"),
		surname: header.Column("Surname", "Last name", "Family name", "Nom de famille", "Nom", "Noms", "Nom d'usage", "Nom usuel",
			"Nom élève", "Nom de l'élève", "Nom étudiant", "Nom de l'étudiant", "Name", "Names"),
		first: header.Column("First name", "Given name", "Forename", "Prénom", "Prénoms", "Prénom usuel",
			"Prénom élève", "Prénom de l'élève", "Prénom étudiant", "Prénom de l'étudiant"),
		id: header.Column("Identifier", "Identifiant", "ID", "ID number", "Numéro d'identification", "Student ID", "Student number",
			"Numéro étudiant", "Numéro d'étudiant", "N° étudiant", "Matricule", "INE", "Login", "Username", "Nom d'utilisateur", "Numéro"),
		email:     header.Column("Email", "Email address", "Mail", "Courriel", "Adresse de courriel", "Adresse e-mail", "Adresse mail", "Mél"),
		login:     header.Column("GitHub username", "GitHub", "Login", "Username", "Nom d'utilisateur"),
		group:     header.Column("Team", "Teams", "Team name", "Pair", "Équipe", "Équipes", "Binôme", "Binômes", "Trinôme", "Trinômes"),
		continued: -1, participant: -1,
	}
	if l.teams = l.group >= 0; !l.teams {
		l.group = header.Column("Group", "Groups", "Group name", "Groupe", "Groupes", "Nom du groupe")
	}
	pupil := header.Column("Student", "Students", "Élève", "Élèves", "Étudiant", "Étudiants", "Étudiant(e)", "Apprenant", "Pupil")
	if pupil >= 0 && header.Column("Section", "SIS User ID", "SIS Login ID") >= 0 && header.Column("ID") == pupil+1 { // Canvas
		l.participant, l.id = pupil+1, header.Column("SIS Login ID", "SIS User ID")
	}
	for _, other := range []int{pupil, l.surname, l.first} {
		if l.name < 0 {
			l.name = other
		}
	}
	if l.surname < 0 && l.first != l.name && l.name == pupil { // "Élève" beside "Prénom"
		l.surname = pupil
	}
	if len(header.Cells) == 1 {
		l.continued = 1 // "Dupont, Jean" without quotes
	}
	return l
}

// known counts the columns that have a role.
func (l layout) known() int {
	columns := []int{-1, l.name, l.surname, l.first, l.participant, l.id, l.email, l.login, l.group}
	slices.Sort(columns)
	return len(slices.Compact(columns)) - 1
}

// guessLayout tells the columns of a list without a header by what they hold.
func guessLayout(rows []sheet.Row) layout {
	l := layout{name: -1, continued: -1, surname: -1, first: -1, participant: -1, id: -1, email: -1, login: -1, group: -1}
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	for i := range width {
		cells := column(rows, i)
		distinct := len(slices.Compact(slices.Sorted(slices.Values(cells))))
		switch {
		case mostly(cells, func(cell string) bool { return strings.Contains(cell, "@") }):
			l.email = i
		case 3*distinct <= len(rows): // a class, a group, or a column that is all but empty
		case !mostly(cells, isNameLike) || mostly(cells, isCivility):
			if l.id < 0 && distinct == len(cells) {
				l.id = i
			}
		case l.name < 0:
			l.name = i
		case i == l.name+1 && !mostly(column(rows, l.name), func(cell string) bool { return strings.Contains(cell, " ") }):
			l.continued = i
		}
	}
	if l.name < 0 && l.id >= 0 && mostly(column(rows, l.id), func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }) {
		l.name = l.id // logins
	}
	return l
}

// column returns the cells of a column that are not empty.
func column(rows []sheet.Row, i int) []string {
	var cells []string
	for _, row := range rows {
		if cell := row.Cell(i); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func mostly(cells []string, holds func(string) bool) bool {
	return 2*len(slices.DeleteFunc(slices.Clone(cells), holds)) < len(cells)
}

func isNameLike(cell string) bool {
	return len(sheet.Key(cell)) > 1 && !strings.ContainsAny(cell, "0123456789@")
}

func isCivility(cell string) bool {
	return slices.Contains([]string{"m", "mme", "mlle", "monsieur", "madame", "mr", "mrs", "ms", "miss"}, sheet.Key(cell))
}
