package export

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"fmt"
	"io"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/lesson"
)

// A Document builds the JSON form of [grader.Results], one student at a time.
// It is held compressed until it is whole, so that a large class takes little
// memory and an interrupted run prints nothing.
type Document struct {
	// Compact puts each student on one line, which takes less than half the room.
	Compact bool

	packed   bytes.Buffer
	packer   *flate.Writer
	students int
}

// NewDocument starts the results of a run with that seed.
func NewDocument(seed uint64) *Document {
	d := &Document{}
	d.packer, _ = flate.NewWriter(&d.packed, flate.BestSpeed) // fails only on an unknown level
	fmt.Fprintf(d.packer, "{\n  \"format\": %d,\n  \"seed\": %d,\n  \"students\": [", grader.Format, seed)
	return d
}

// Add appends a student.
func (d *Document) Add(student grader.StudentResult) error {
	const margin = "    "
	var text bytes.Buffer
	if d.students++; d.students > 1 {
		text.WriteByte(',')
	}
	text.WriteString("\n" + margin)
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if !d.Compact {
		encoder.SetIndent(margin, "  ")
	}
	if err := encoder.Encode(student); err != nil {
		return err
	}
	_, err := d.packer.Write(escapeControls(bytes.TrimSuffix(text.Bytes(), []byte("\n"))))
	return err
}

// Print ends the document and writes it. Nothing can be added afterwards.
func (d *Document) Print(w io.Writer) error {
	fmt.Fprint(d.packer, "\n  ]\n}\n")
	if err := d.packer.Close(); err != nil {
		return err
	}
	_, err := io.Copy(w, flate.NewReader(&d.packed))
	return err
}

// escapeControls escapes the characters that JSON allows in a string but that a terminal obeys.
func escapeControls(text []byte) []byte {
	needsEscape := func(r rune) bool { return r > '~' && lesson.Unseen(r) }
	if !bytes.ContainsFunc(text, needsEscape) {
		return text
	}
	var escaped bytes.Buffer
	for _, r := range string(text) {
		if needsEscape(r) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.Bytes()
}
