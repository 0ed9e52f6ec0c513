package exercise

import (
	"strconv"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// A Fault is an error in the exercise. It never costs a student a point.
type Fault struct{ lang.Text }

func (f Fault) Unwrap() error { return f.Text }

// FaultAt blames a function of the exercise, at a line of one of its files.
func (e *Exercise) FaultAt(at protocol.Position, name string, what lang.Text) Fault {
	where := e.Folder
	if at.Line > 0 {
		where = e.Path(at.File) + ":" + strconv.Itoa(at.Line)
	}
	return Fault{lang.T("%s: fault in the exercise, in %s: %s", "%s : défaut de l'exercice, dans %s : %s", where, name, what)}
}
