package page

import (
	"crypto/sha256"
	"fmt"

	"github.com/bareme/bareme/grader/internal/book"
)

// Links give the URLs to which the views of a class lead. Their arguments are
// indexes in the class's Students and Exercises, and in an exercise's Questions.
type Links struct {
	Student  func(student int) string
	Answer   func(student, exercise, question int) string
	Question func(exercise, question int) string
	Copies   string
}

// Anchor returns a short key for an id, which is safe in a URL and as the id of an element.
// It depends on nothing else, so a link keeps its meaning when the class changes.
func Anchor(id string) string {
	sum := sha256.Sum256([]byte(id))
	return fmt.Sprintf("a%x", sum[:6])
}

func questionAnchor(exercise, question string) string { return Anchor(exercise + "/" + question) }

func answerAnchor(work, exercise, question string) string {
	return work + "-" + questionAnchor(exercise, question)
}

// indexLinks lead from one part of index.html to another.
func indexLinks(class *book.Class) Links {
	student := func(i int) string { return "#" + Anchor(class.Students[i].ID) }
	return Links{
		Student: student, Copies: "#copies",
		Answer: func(i, e, q int) string {
			return answerAnchor(student(i), class.Exercises[e].Name, class.Exercises[e].Questions[q].ID)
		},
		Question: func(e, q int) string {
			return "#" + questionAnchor(class.Exercises[e].Name, class.Exercises[e].Questions[q].ID)
		},
	}
}
