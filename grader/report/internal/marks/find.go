package marks

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// A target is what a row is about: indexes in a finder's students and in its questions.
type target struct{ student, question int }

const (
	whole    = -1 // in place of a question: the student's total
	gone     = -2 // in place of either: known to earlier runs only
	everyone = -3 // in place of a student: all those whose work was graded
)

// everyoneLabel is how a row names the whole class.
const everyoneLabel = "*"

// A question is one of those of a class, under the name that marks.csv gives it.
type question struct {
	book.Question
	name            string // "exercise/question"
	cell            string // the name as it comes back from a sheet
	exercise, index int
}

// isDropped reports whether a question is worth nothing. Its marks then stay in the file as they are, and do not count.
func (q question) isDropped() bool { return q.Max == 0 }

func questionsOf(class *book.Class) []question {
	var all []question
	for i, exercise := range class.Exercises {
		for j, q := range exercise.Questions {
			name := exercise.Name + "/" + q.ID
			all = append(all, question{Question: q, name: name, cell: asRead(name), exercise: i, index: j})
		}
	}
	return all
}

// A finder tells whom and what the cells of a row name.
type finder struct {
	class     *book.Class
	students  []*book.Student // those of the class, then its groups
	questions []question
	memory    Memory
	byID      map[string]int
	byLabel   map[string]string // the id, of the class or of the memory, that a shielded label stands for
	byCell    map[string][]int  // by the id as it comes back from a sheet, if it was not escaped
	byName    map[string][]int
}

func newFinder(class *book.Class, memory Memory) *finder {
	f := &finder{
		class: class, students: studentsOf(class), questions: questionsOf(class), memory: memory,
		byID: map[string]int{}, byLabel: map[string]string{}, byCell: map[string][]int{}, byName: map[string][]int{},
	}
	for id := range memory {
		f.byLabel[shieldMark+escape(id)] = id
	}
	for i, student := range f.students {
		f.byID[student.ID], f.byLabel[shieldMark+escape(student.ID)] = i, student.ID
		f.byCell[asRead(student.ID)] = append(f.byCell[asRead(student.ID)], i)
		for _, name := range []string{student.Name, student.ID, student.PlatformName, student.Participant} {
			if key := person.Key(name); name != "" && !slices.Contains(f.byName[key], i) {
				f.byName[key] = append(f.byName[key], i)
			}
		}
	}
	return f
}

// student finds whom a cell names: by id first, then by name.
func (f *finder) student(cell string) (int, error) {
	if cell == "" {
		return 0, lang.T("no student is named", "aucun élève n'est indiqué")
	}
	if cell == everyoneLabel {
		return everyone, nil
	}
	if i, ok := f.withID(cell); ok {
		return i, nil
	}
	name := strings.TrimPrefix(cell, shieldMark)
	namesakes := f.byName[person.Key(name)]
	if strings.Contains(name, "?") {
		namesakes = f.lossy(name)
	}
	if len(namesakes) == 0 {
		namesakes = f.byCell[name]
	}
	if len(namesakes) == 0 {
		namesakes = f.groupsCalled(name)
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
	case f.isRemembered(name):
		return gone, nil
	}
	return 0, lang.T("no student is called %q; write their name or their id as in grades.csv",
		"aucun élève ne s'appelle %q ; écrivez son nom ou son identifiant comme dans grades.csv", cell)
}

// withID finds the student, perhaps gone, whose id a cell holds beyond doubt.
func (f *finder) withID(cell string) (student int, ok bool) {
	text, shielded := strings.CutPrefix(cell, shieldMark)
	id, isLabel := f.byLabel[cell]
	if !isLabel {
		id = text
		// Older files have ids as they come back from a sheet, where several may read alike.
		if fitting := f.byCell[text]; len(fitting) == 1 && f.memory[text] == nil {
			id = f.students[fitting[0]].ID
		} else if len(fitting) > 1 && !isPlain(text) {
			return 0, false
		}
	}
	i, isID := f.byID[id]
	if !isID {
		return gone, f.memory[id] != nil && f.memory[id].hadWork()
	}
	if !isLabel && strings.Contains(text, "?") && len(f.lossy(text)) > 1 {
		return 0, false
	}
	// A bare id that is also another's name is still theirs if we wrote it so, before the other came.
	return i, shielded || len(f.byName[person.Key(id)]) == 1 || f.wasAlone(id)
}

// wasAlone reports whether the student with that id was graded before any other who bears it as their very name.
func (f *finder) wasAlone(id string) bool {
	return f.memory[id] != nil && !slices.ContainsFunc(f.byName[person.Key(id)], func(i int) bool {
		other := f.students[i].ID
		return other != id && f.memory[other] != nil && f.memory[other].Name == id && f.students[i].Name == id
	})
}

func (f *finder) isRemembered(name string) bool {
	for id, record := range f.memory {
		if key := person.Key(name); key == person.Key(id) || key == person.Key(record.Name) || person.GroupCode(name) == person.GroupCode(id) {
			return true
		}
	}
	return false
}

// lossy returns the students whose id a spreadsheet could have saved as cell, with
// a question mark for each letter that its code page lacks.
func (f *finder) lossy(cell string) []int {
	var found []int
	for i, student := range f.students {
		fits := func(saved, r rune) bool { return saved == r || saved == '?' && r >= utf8.RuneSelf }
		if slices.ContainsFunc([]string{student.ID, escape(student.ID), student.Name}, func(name string) bool {
			return slices.EqualFunc([]rune(cell), []rune(name), fits)
		}) {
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
	switch found := f.questionsCalled(name); {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return 0, f.severalQuestions(cell, found)
	case f.wasQuestion(name):
		return gone, nil
	case meansTotal(name) || slices.Contains(adjustWords, sheet.Key(name)):
		return whole, nil
	}
	return 0, lang.T("no question is called %q; write adjust to add to the total, or one of %s",
		"aucune question ne s'appelle %q ; écrivez ajustement pour ajouter au total, ou l'une de %s", cell, namesOf(f.questions))
}

// QuestionCalled returns the "exercise/question" that a text would name in a sheet.
func QuestionCalled(class *book.Class, text string) (string, error) {
	f := &finder{questions: questionsOf(class)}
	switch found := f.questionsCalled(strings.TrimPrefix(text, shieldMark)); len(found) {
	case 0:
		return "", lang.T("no question is called %q; write one of %s", "aucune question ne s'appelle %q ; écrivez l'une de %s", text, namesOf(f.questions))
	case 1:
		return f.questions[found[0]].name, nil
	default:
		return "", f.severalQuestions(text, found)
	}
}

func (f *finder) questionsCalled(name string) (found []int) {
	if i := slices.IndexFunc(f.questions, func(q question) bool { return q.cell == name }); i >= 0 {
		return []int{i}
	}
	for i, q := range f.questions {
		if isNamed(q.name, name) {
			found = append(found, i)
		}
	}
	return found
}

func (f *finder) severalQuestions(text string, found []int) error {
	var fitting []question
	for _, i := range found {
		fitting = append(fitting, f.questions[i])
	}
	return lang.T("%q could be several questions: write one of %s", "%q peut désigner plusieurs questions : écrivez l'une de %s", text, namesOf(fitting))
}

func namesOf(questions []question) string {
	var names []string
	for _, q := range questions {
		names = append(names, q.name)
	}
	return strings.Join(names, ", ")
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
