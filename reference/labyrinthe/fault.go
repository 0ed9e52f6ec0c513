package labyrinthe

import "fmt"

// A fault is what a checker has to say about a wrong answer.
type fault struct{ french, english string }

// faultf formats the same arguments into both languages.
func faultf(french, english string, args ...any) error {
	return fault{fmt.Sprintf(french, args...), fmt.Sprintf(english, args...)}
}

// Error returns the feedback in French.
func (f fault) Error() string { return f.french }

// English returns the feedback in English.
func (f fault) English() string { return f.english }

// A doubt is what a checker says of an answer that it cannot read.
type doubt struct{ fault }

// Undecided leaves the answer to the teacher.
func (doubt) Undecided() bool { return true }

// at writes a position as the statement does.
func at(c [2]int) string {
	return fmt.Sprintf("(%d, %d)", c[0], c[1])
}
