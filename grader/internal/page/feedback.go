package page

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// A progress is a work in which a student is told what to do next.
type progress struct {
	work
	Next *question // nil if nothing is left to mend
}

// Feedback returns a student's result as a part of a page, with nothing of a hidden case. Each failing case that
// it shows has a button, whose data-replay is an index in the list returned. A link to line 7 of the first file is #f0-l7.
func Feedback(student result.StudentResult, files []submission.File, language lang.Code) (html string, cases []*result.Failure, err error) {
	p := progress{work: newWork(student.ForStudent(), nil, "w", newSource("", files))}
	for _, q := range p.questions() {
		for _, test := range q.Lost {
			if test.Case != nil {
				test.Case.Replay, cases = new(len(cases)), append(cases, test.Failure)
			}
		}
	}
	p.Next = p.firstToMend()
	html, err = fill("feedback", language, p)
	return html, cases, err
}

// firstToMend returns a question that does not compile, since its error may cost
// others too, or else the first that is wrong, or else the first that is not begun.
func (w work) firstToMend() *question {
	all := slices.DeleteFunc(w.questions(), func(q *question) bool { return book.Tidy(q.Score+q.Pending) >= q.Max || q.Automatic != nil })
	for _, fits := range []func(*question) bool{
		func(q *question) bool { return q.Status == result.CompileError },
		func(q *question) bool { return !q.NotBegun() },
		(*question).NotBegun,
	} {
		if i := slices.IndexFunc(all, fits); i >= 0 {
			return all[i]
		}
	}
	return nil
}

// NotBegun says whether there is nothing of an answer yet.
func (q *question) NotBegun() bool { return lesson.NotBegun(q.QuestionResult) }
