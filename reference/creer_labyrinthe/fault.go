package creer_labyrinthe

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

// A wall is one side of a cell.
type wall struct {
	cell [2]int
	side string
}

// A wallFault blames one wall, which the picture of the maze then marks.
type wallFault struct {
	fault
	blamed wall
}

func (w wall) faultf(french, english string, args ...any) error {
	return wallFault{fault{fmt.Sprintf(french, args...), fmt.Sprintf(english, args...)}, w}
}

// Wall returns the wall that is to blame.
func (f wallFault) Wall() (row, column int, side string) {
	return f.blamed.cell[rows], f.blamed.cell[columns], f.blamed.side
}

// at writes a position as the statement does.
func at(c [2]int) string {
	return fmt.Sprintf("(%d, %d)", c[0], c[1])
}
