package page

// A large class has too much detail for one page to open quickly. Its index.html keeps what is
// about the whole class, and leads to volumes that have the grid and the detail of some students each.

import (
	"fmt"
	"io"

	"github.com/bareme/bareme/grader/internal/book"
)

const (
	volumeSize = 100   // students
	maxGrid    = 1_000 // students of whom the app shows each question's mark in one grid
)

// CopiesFile is the page, beside index.html, that has the copies of a large class.
const CopiesFile = "index-copies.html"

// A Volume is the page of some students of a large class.
type Volume struct {
	Name        string // of its file, beside index.html
	First, Last string // what its first and last students are called
	from, to    int
}

// Volumes returns those of a class, or nil if index.html has everything.
func Volumes(class *book.Class) (volumes []Volume) {
	for from, n := 0, len(class.Students); class.IsLarge() && from < n; from += volumeSize {
		to := min(from+volumeSize, n)
		volumes = append(volumes, Volume{volumeOf(from), class.Label(from), class.Label(to - 1), from, to})
	}
	return volumes
}

func volumeOf(student int) string { return fmt.Sprintf("index-%d.html", student/volumeSize+1) }

// Write writes the volume, which shows hidden cases.
func (v Volume) Write(w io.Writer, class *book.Class) error {
	links := indexLinks(class)
	o := newTable(class, newRows(class, links, v.from, v.to), links)
	o.Volume = &v
	return render(w, "index.html", class.Language, ClassStyle(), ClassScript(), o)
}

// newIndex returns what index.html shows.
func newIndex(class *book.Class) overview {
	within := indexLinks(class)
	if !class.IsLarge() {
		o := newOverview(class, within)
		if class.Copies != nil {
			o.Copies = new(newCopies(*class.Copies))
		}
		return o
	}
	o := newOverview(class, Links{
		Student:  func(i int) string { return volumeOf(i) + within.Student(i) },
		Answer:   func(i, e, q int) string { return volumeOf(i) + within.Answer(i, e, q) },
		Question: within.Question,
		Copies:   CopiesFile,
	})
	o.Volumes, o.Brief = Volumes(class), true
	return o
}
