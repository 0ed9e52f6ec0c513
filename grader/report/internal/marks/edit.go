package marks

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// A Key says what some rows are about.
type Key struct {
	Student  string // the id of a student or of a group; empty for the whole class
	Question string // "exercise/question"; empty for the total
}

// A Line is what the teacher typed in one row. Either part may be empty.
type Line struct {
	Mark, Comment string
	// Stale says that the work has changed since the mark was given. Entering a line without it confirms the mark.
	Stale bool
}

// Entries hold the rows that count. A total often has several, one for each adjustment.
type Entries map[Key][]Line

// Entries returns those of a sheet that has been applied to the class.
func (s *Sheet) Entries(class *book.Class) Entries {
	f, entries := newFinder(class, nil), Entries{}
	for _, r := range s.rows {
		if r.bound && s.counts(r) {
			key := f.key(r.target)
			entries[key] = append(entries[key], Line{s.cell(r, markColumn), s.cell(r, commentColumn), isFlag(s.cell(r, checkColumn))})
		}
	}
	return entries
}

func (f *finder) key(t target) Key {
	key := Key{Question: f.place(t).Question}
	if t.student != everyone {
		key.Student = f.students[t.student].ID
	}
	return key
}

// Enter types some entries in place of those that have the same keys, and
// leaves every other cell as it is. After an error the sheet must not be written.
func (s *Sheet) Enter(class *book.Class, memory Memory, entries Entries) error {
	f := newFinder(class, memory)
	if err := s.bind(f); err != nil {
		return err
	}
	rows := map[Key][]*row{}
	for _, r := range s.rows {
		if r.bound {
			rows[f.key(r.target)] = append(rows[f.key(r.target)], r)
		}
	}
	var removed []int
	for _, key := range slices.SortedFunc(maps.Keys(entries), compareKeys) {
		own, lines := rows[key], slices.DeleteFunc(slices.Clone(entries[key]), Line.isBlank)
		for len(own) < len(lines) {
			r, err := s.addRow(f, key)
			if err != nil {
				return err
			}
			own = append(own, r)
		}
		for i, r := range own {
			var line Line
			if i < len(lines) {
				line = lines[i]
			}
			if err := s.typeIn(r, line); err != nil {
				return err
			}
			if s.isSpare(f, r) {
				s.rows, removed = slices.DeleteFunc(s.rows, func(other *row) bool { return other == r }), append(removed, r.Number)
			} else if err := s.bindRow(f, r); err != nil {
				return err
			}
		}
	}
	s.changed = true
	s.renumber(removed)
	return s.checkRewrite()
}

func compareKeys(x, y Key) int {
	return cmp.Or(cmp.Compare(x.Question, y.Question), cmp.Compare(x.Student, y.Student))
}

func (l Line) isBlank() bool { return strings.TrimSpace(l.Mark+l.Comment) == "" }

func (s *Sheet) addRow(f *finder, key Key) (*row, error) {
	r, student, about := &row{}, everyoneLabel, lang.T("adjust", "ajustement").In(s.language)
	if key.Student != "" {
		i, known := f.byID[key.Student]
		if !known {
			return nil, lang.T("%s is no longer in the class", "%s n'est plus dans la classe", key.Student)
		}
		student = f.label(i)
	}
	if i := slices.IndexFunc(f.questions, func(q question) bool { return q.name == key.Question }); i >= 0 {
		s.set(r, maxColumn, sheet.Decimal(f.questions[i].Max, s.decimals))
	}
	if key.Question != "" {
		about = shieldQuestion(key.Question)
	}
	s.set(r, studentColumn, student)
	s.set(r, questionColumn, about)
	s.rows = append(s.rows, r)
	return r, nil
}

// isSpare reports whether a row has nothing of the teacher's. Of one that it has listed, Apply is the judge.
func (s *Sheet) isSpare(f *finder, r *row) bool {
	outOf := s.cell(r, maxColumn)
	return !s.isAnnotated(r) && !f.item(r.target).Listed && s.cell(r, answerColumn) == "" && (outOf == "" || sheet.IsNumber(outOf))
}

func (s *Sheet) typeIn(r *row, line Line) error {
	mark, err := s.tidyMark(line.Mark)
	if err != nil {
		return err
	}
	s.set(r, commentColumn, strings.TrimSpace(line.Comment))
	r.Cells[s.columns[markColumn]], r.mark = mark, nil // a guard would make text of a negative number
	switch check := s.cell(r, checkColumn); {
	case mark == "":
	case line.Stale && (check == "" || isFlag(check) || isConfirmation(check)):
		s.set(r, checkColumn, reopenedFlag.In(s.language))
	case isFlag(check):
		s.set(r, checkColumn, "ok")
	}
	s.width = max(s.width, len(r.Cells))
	return nil
}

// tidyMark writes a number or a percentage with the file's decimal mark.
func (s *Sheet) tidyMark(typed string) (string, error) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return "", nil
	}
	digits := strings.TrimSuffix(typed, "%")
	n, err := sheet.Number(digits)
	return sheet.Decimal(n, s.decimals) + typed[len(digits):], err
}

// Clone returns a memory that [Sheet.Apply] can change without changing this one.
func (m Memory) Clone() Memory {
	clone := make(Memory, len(m))
	for id, record := range m {
		copied := *record
		copied.Items = maps.Clone(record.Items)
		clone[id] = &copied
	}
	return clone
}
