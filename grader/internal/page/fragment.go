package page

import (
	"html/template"
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// The functions of this file return parts of a page, for the teacher's app. They show hidden cases.

// Overview returns a class's alerts, the spread of its marks, its grid and its questions.
func Overview(class *book.Class, links Links) (template.HTML, error) {
	return fragment("overview", class.Language, newOverview(class, links))
}

// Work returns a student's whole result, then their code. Each question leads to links.Answer, to change its mark.
func Work(class *book.Class, student int, links Links) (template.HTML, error) {
	s := &class.Students[student]
	code := newSource("", s.Files)
	w := newWork(s.StudentResult, s.Mark, Anchor(s.ID), code)
	w.leadToCode()
	for e, p := range w.Parts {
		for q, item := range p.Items {
			item.Change = links.Answer(student, e, q)
		}
	}
	return fragment("work and code", class.Language, handout{work: w, Listings: code.listings(remarksOn(w.questions()...))})
}

// Answer returns the verdict on one question, and the code of its exercise. In that code, the line that
// declares the answer, or else the first faulty one, has the class "declared". If anonymous is set,
// the files are called 1.go, 2.go and so on, since their names often hold the student's.
func Answer(student *book.Student, exercise, question int, language lang.Code, anonymous bool) (verdict, code template.HTML, err error) {
	e := student.Exercises[exercise]
	q, files := e.Questions[question], filesOf(e, student.Files)
	if anonymous {
		names := newAliases(student.Files)
		q, files = names.question(q), names.files(files)
	}
	text := newSource("", files)
	view := newQuestion(q, answerAnchor(Anchor(student.ID), e.Exercise, q.ID), text)
	if verdict, err = fragment("question", language, view); err != nil {
		return "", "", err
	}
	listings := text.listings(remarksOn(view))
	if l := lineOfInterest(listings, q.Place); l != nil {
		l.Declared = true
	}
	code, err = fragment("listings", language, listings)
	return verdict, code, err
}

// filesOf returns the files that were graded for an exercise, or all if none was.
func filesOf(e result.ExerciseResult, all []submission.File) []submission.File {
	graded := slices.DeleteFunc(slices.Clone(all), func(f submission.File) bool { return !slices.Contains(e.Files, f.Name) })
	if len(graded) == 0 {
		return all
	}
	return graded
}

// lineOfInterest returns the line of a declaration, or else the first that is faulty, or else nil.
func lineOfInterest(listings []listing, declared result.Place) (first *line) {
	for _, file := range listings {
		for i := range file.Lines {
			l := &file.Lines[i]
			if file.Name == declared.File && l.Number == declared.Line {
				return l
			}
			if first == nil && len(l.Remarks) > 0 {
				first = l
			}
		}
	}
	return first
}

// ClassStyle returns the style sheet that these parts need.
func ClassStyle() string { return commonStyle + indexStyle + copiesStyle + printStyle }

// ClassScript returns the script that sorts the grid and unfolds what a link leads to. It goes
// at the end of the body, and a page need not have a grid.
func ClassScript() string { return foldsScript + gridScript }

func fragment[Data any](name string, language lang.Code, data Data) (template.HTML, error) {
	html, err := fill(name, language, data)
	return template.HTML(html), err
}
