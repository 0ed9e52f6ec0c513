package report

import (
	"io"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/export"
)

// A Document builds the JSON form of [grader.Results], one student at a time.
// A large class takes little memory, and an interrupted run prints nothing.
type Document struct{ document *export.Document }

// NewDocument starts the results of a run with that seed.
func NewDocument(seed uint64) *Document { return &Document{export.NewDocument(seed)} }

// Add appends a student.
func (d *Document) Add(student grader.StudentResult) error { return d.document.Add(student) }

// Print ends the document and writes it. Nothing can be added afterwards.
func (d *Document) Print(w io.Writer) error { return d.document.Print(w) }

// Gradescope writes one student's result as Gradescope's results.json, with nothing of a hidden case.
func Gradescope(w io.Writer, result grader.StudentResult, language lang.Code) error {
	return export.Gradescope(w, result, language)
}
