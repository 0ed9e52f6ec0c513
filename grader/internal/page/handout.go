package page

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
)

// A handout is a student's own page. It is short: all is folded but what to mend first.
type handout struct {
	work
	Subjects  []string
	OutOf     float64
	Commented []*question // by the teacher
	Next      *question   // nil if nothing is left to mend
	Listings  []listing
}

func newHandout(class *book.Class, student *book.Student) handout {
	code := newSource("", student.Files)
	h := handout{work: newWork(student.ForStudent(), student.Mark, "w", code), Subjects: subjects(class), OutOf: class.Scale.OutOf}
	h.leadToCode()
	h.Commented = slices.DeleteFunc(h.questions(), func(q *question) bool { return q.Comment == "" })
	h.Listings = code.listings(remarksOn(h.questions()...))
	if len(student.Files) > 0 {
		h.Next = h.firstToMend()
	}
	return h
}

// Plain returns the questions that are right, with nothing to add. They take no line of their own.
func (p part) Plain() []*question {
	return slices.DeleteFunc(slices.Clone(p.Items), func(q *question) bool { return !q.Plain() })
}
