package marks

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"math"
	"slices"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/person"
)

// A Memory is what earlier runs showed the teacher, by student id. It is kept
// out of marks.csv, where a spreadsheet could mangle it. Nothing leaves it, which
// tells a student or a question that is gone from a slip of the keyboard.
type Memory map[string]*Record

// A Record is the Memory of one student.
type Record struct {
	Name   string               `json:"name"`
	Status grader.StudentStatus `json:"status"`
	// Member says that they were graded on their group's work.
	Member bool `json:"member,omitempty"`
	// Items is by "exercise/question". The total, with its adjustment, is under "".
	Items map[string]Item `json:"items"`
}

// hadWork reports whether the student's id came from a work of theirs. If not, their first work may give them another.
func (r *Record) hadWork() bool { return r.Status != grader.Absent && !r.Member }

// An Item is the Memory of one mark.
type Item struct {
	Points grader.Points `json:"points"`
	Work   string        `json:"work,omitempty"`   // the hash of what there was to mark
	Listed bool          `json:"listed,omitempty"` // we filled its row of marks.csv
	Shown  string        `json:"shown,omitempty"`  // what we put under To read; older folders lack it
	// Mark is the teacher's, and Marked the Work that it was given to.
	Mark   *float64 `json:"mark,omitempty"`
	Marked string   `json:"marked,omitempty"`
	// Percent is the part of an adjustment that is not in Mark.
	Percent float64 `json:"percent,omitempty"`
}

// noWork is an [Item.Marked] that no work has.
const noWork = "none"

// hasMarkOf reports whether the teacher's mark is that of a later item. That of a question follows its maximum.
func (item Item) hasMarkOf(later Item, isQuestion bool) bool {
	const margin = 1e-6 // a mark that was rewritten several times may differ in its last digits
	if item.Mark == nil || item.Percent != later.Percent {
		return false
	}
	mark := *item.Mark
	if isQuestion {
		mark = book.Rescale(mark, item.Points.Max, later.Points.Max)
	}
	return math.Abs(mark-*later.Mark) < margin
}

// item returns what is remembered of a mark, and whether anything is.
func (m Memory) item(id, question string) (Item, bool) {
	if m[id] == nil {
		return Item{}, false
	}
	item, known := m[id].Items[question]
	return item, known
}

func (m Memory) remember(student *book.Student, question string, item Item) {
	record := m[student.ID]
	if record == nil {
		record = &Record{Items: map[string]Item{}}
		m[student.ID] = record
	}
	record.Name, record.Status, record.Items[question] = student.Name, student.Status, item
	record.Member = student.Group != "" && student.PlatformName == ""
}

// followLatecomers carries the memory of those who had no work over to the id that their work gives them.
func (f *finder) followLatecomers() {
	for _, id := range slices.Sorted(maps.Keys(f.memory)) {
		record := f.memory[id]
		_, stillThere := f.byID[id]
		if now := f.byName[person.Key(record.Name)]; !record.hadWork() && !stillThere && len(now) == 1 {
			if id := f.students[now[0]].ID; f.memory[id] == nil {
				f.memory[id] = &Record{Items: maps.Clone(record.Items)}
			}
		}
	}
}

// IsSound reports whether a Memory that was read from a file can be used.
func (m Memory) IsSound() bool {
	for _, record := range m {
		if record == nil || record.Items == nil {
			return false
		}
	}
	return m != nil
}

// work identifies what a mark rests on: the prose of an answer, or else the whole submission.
func work(student *book.Student, q *grader.QuestionResult) string {
	if q == nil || q.Answer == "" {
		return student.Hash
	}
	return hash(q.Answer)
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
