package marks

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/book"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// A target is what a row is about: indexes in a class's students and in its questions, end to end.
type target struct{ student, question int }

const (
	whole = -1 // in place of a question: the student's total
	gone  = -2 // in place of either: known to earlier runs only
)

// A question is one of those of a class, under the name that marks.csv gives it.
type question struct {
	book.Question
	name            string // "exercise/question"
	exercise, index int
}

func questionsOf(class *book.Class) []question {
	var all []question
	for i, exercise := range class.Exercises {
		for j, q := range exercise.Questions {
			all = append(all, question{Question: q, name: exercise.Name + "/" + q.ID, exercise: i, index: j})
		}
	}
	return all
}

// A finder tells whom and what the cells of a row name.
type finder struct {
	class     *book.Class
	questions []question
	memory    Memory
	byID      map[string]int
	byName    map[string][]int
}

func newFinder(class *book.Class, memory Memory) *finder {
	f := &finder{class: class, questions: questionsOf(class), memory: memory, byID: map[string]int{}, byName: map[string][]int{}}
	for i, student := range class.Students {
		f.byID[asRead(student.ID)] = i
		for _, name := range []string{student.Name, student.ID, student.PlatformName, student.Participant} {
			if key := person.Key(name); name != "" && !slices.Contains(f.byName[key], i) {
				f.byName[key] = append(f.byName[key], i)
			}
		}
	}
	return f
}

// asRead returns text as it comes back from a sheet.
func asRead(text string) string {
	return sheet.Row{Cells: []string{sheet.Guard(sheet.Clean(text))}}.Cell(0)
}

// label is how a row names a student, such that it can be nobody else.
func (f *finder) label(i int) string {
	id := f.class.Students[i].ID
	if label := shield(id); label != id || len(f.byName[person.Key(id)]) == 1 {
		return label
	}
	return shieldMark + id
}

func (f *finder) student(cell string) (int, error) {
	if cell == "" {
		return 0, lang.T("no student is named", "aucun élève n'est indiqué")
	}
	id, shielded := strings.CutPrefix(cell, shieldMark)
	i, isID := f.byID[id]
	namesakes := f.byName[person.Key(id)]
	// A bare id that is also another's name is still theirs if we wrote it so, before the other came.
	if isID && (shielded || len(namesakes) == 1 || f.wasAlone(id)) {
		return i, nil
	}
	if record := f.memory[id]; !isID && record != nil && record.Status != grader.Absent {
		return gone, nil
	}
	if strings.Contains(id, "?") {
		namesakes = f.lossy(id)
	}
	switch {
	case len(namesakes) == 1:
		return namesakes[0], nil
	case len(namesakes) > 1:
		var ids []string
		for _, i := range namesakes {
			ids = append(ids, f.label(i))
		}
		return 0, lang.T("%q could be several students: write one of %s", "%q peut désigner plusieurs élèves : écrivez l'un de %s",
			cell, strings.Join(ids, ", "))
	case f.isRemembered(id):
		return gone, nil
	}
	return 0, lang.T("no student is called %q; write their name or their id as in grades.csv",
		"aucun élève ne s'appelle %q ; écrivez son nom ou son identifiant comme dans grades.csv", cell)
}

// wasAlone reports whether the student with that id was graded before any namesake.
func (f *finder) wasAlone(id string) bool {
	return f.memory[id] != nil && !slices.ContainsFunc(f.byName[person.Key(id)], func(i int) bool {
		other := f.class.Students[i].ID
		return other != id && f.memory[other] != nil
	})
}

func (f *finder) isRemembered(name string) bool {
	for id, record := range f.memory {
		if key := person.Key(name); key == person.Key(id) || key == person.Key(record.Name) {
			return true
		}
	}
	return false
}

// lossy returns the students whose id a spreadsheet could have saved as cell, with
// a question mark for each letter that its code page lacks.
func (f *finder) lossy(cell string) []int {
	var found []int
	for i, student := range f.class.Students {
		fits := func(saved, r rune) bool { return saved == r || saved == '?' && r > 0xff }
		if slices.EqualFunc([]rune(cell), []rune(student.ID), fits) || slices.EqualFunc([]rune(cell), []rune(student.Name), fits) {
			found = append(found, i)
		}
	}
	return found
}

// adjustWords stand for the total, in place of a question.
var adjustWords = []string{"adjust", "adjustment", "ajuster", "ajustement", "bonus", "malus"}

// meansTotal reports whether cell stands for the total without saying that the mark is added to it.
func meansTotal(cell string) bool { return cell == "" || sheet.Key(cell) == "total" }

func (f *finder) question(cell string) (int, error) {
	name := strings.TrimPrefix(cell, shieldMark)
	if i := slices.IndexFunc(f.questions, func(q question) bool { return asRead(q.name) == name }); i >= 0 {
		return i, nil
	}
	var found []int
	var names []string
	for i, q := range f.questions {
		if isNamed(q.name, name) {
			found, names = append(found, i), append(names, q.name)
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return 0, lang.T("%q could be several questions: write one of %s", "%q peut désigner plusieurs questions : écrivez l'une de %s",
			cell, strings.Join(names, ", "))
	case f.wasQuestion(name):
		return gone, nil
	case meansTotal(name) || slices.Contains(adjustWords, sheet.Key(name)):
		return whole, nil
	}
	for _, q := range f.questions {
		names = append(names, q.name)
	}
	return 0, lang.T("no question is called %q; write adjust to add to the total, or one of %s",
		"aucune question ne s'appelle %q ; écrivez ajustement pour ajouter au total, ou l'une de %s", cell, strings.Join(names, ", "))
}

// isNamed reports whether text stands for "exercise/question", with or without the exercise.
func isNamed(question, text string) bool {
	_, id, _ := strings.Cut(question, "/")
	key := sheet.Key(text)
	return key != "" && (key == sheet.Key(question) || key == sheet.Key(id))
}

func (f *finder) wasQuestion(name string) bool {
	for _, record := range f.memory {
		for question := range record.Items {
			if isNamed(question, name) {
				return true
			}
		}
	}
	return false
}
