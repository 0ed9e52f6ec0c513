package page

import (
	"cmp"
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// A work is one student's result, as both pages show it.
type work struct {
	result.StudentResult
	Anchor string
	Mark   *float64
	// Parts is empty if there was nothing to grade and the teacher marked no question.
	Parts []part
}

// A part is one exercise of a work.
type part struct {
	result.ExerciseResult
	Items []*question
}

// Warning says that the exercise is a student's copy, if it is.
func (p part) Warning() *lang.Text {
	if !p.Packed {
		return nil
	}
	return new(lesson.Packed())
}

func newWork(student result.StudentResult, mark *float64, anchor string, code source) work {
	student.Name = cmp.Or(student.Name, student.ID)
	w := work{StudentResult: student, Anchor: anchor, Mark: mark}
	shown := student.Status == result.Graded
	for _, exercise := range student.Exercises {
		p := part{ExerciseResult: exercise}
		for _, q := range exercise.Questions {
			p.Items = append(p.Items, newQuestion(q, answerAnchor(anchor, exercise.Exercise, q.ID), code))
			shown = shown || q.Automatic != nil || q.Comment != ""
		}
		w.Parts = append(w.Parts, p)
	}
	if !shown {
		w.Parts = nil
	}
	return w
}

func (w work) questions() (all []*question) {
	for _, p := range w.Parts {
		all = append(all, p.Items...)
	}
	return all
}

// Counted says whether the points mean something: those of an absent student are not a zero.
func (w work) Counted() bool { return w.Status == result.Graded || w.Mark != nil }

// Standing says why there is no mark.
func (w work) Standing() lang.Text {
	switch w.Status {
	case result.Absent:
		return lang.T("absent", "non rendu")
	case result.Unreadable:
		return lang.T("unreadable", "illisible")
	}
	return pending.Word
}

// leadToCode gives each question a plain link to its answer.
func (w work) leadToCode() {
	for _, q := range w.questions() {
		if q.Declared != nil {
			q.Code = q.Declared.Link
		}
	}
}

// HasNotes says whether anything was done to the files or to the code.
func (w work) HasNotes() bool {
	return len(w.Notes) > 0 || slices.ContainsFunc(w.Parts, func(p part) bool { return len(p.Notes) > 0 })
}

func subjects(class *book.Class) []string {
	var titles []string
	for _, exercise := range class.Exercises {
		titles = append(titles, cmp.Or(exercise.Title, exercise.Name))
	}
	return titles
}

// remarksOn gathers by line what went wrong. A wrong answer has no line of its
// own, so it goes to the function's declaration.
func remarksOn(questions ...*question) map[result.Place][]remark {
	remarks := map[result.Place][]remark{}
	for _, q := range questions {
		if q.Look == right {
			continue
		}
		placed := false
		add := func(at *spot, text string) {
			if at == nil {
				return
			}
			placed = true
			key := result.Place{File: at.File, Line: at.Line}
			if !slices.ContainsFunc(remarks[key], func(r remark) bool { return r.Question == q || r.Text == text && text != "" }) {
				remarks[key] = append(remarks[key], remark{q, text})
			}
		}
		for _, e := range q.Compile {
			add(e.At, e.Message)
		}
		for _, test := range q.Lost {
			if test.Case != nil && !test.Undecided {
				for _, at := range test.Case.Blamed() {
					add(at, test.Case.Reason)
				}
			}
		}
		if !placed && q.Status == result.Fail {
			add(q.Declared, "")
		}
	}
	return remarks
}
