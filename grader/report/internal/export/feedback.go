package export

import (
	"archive/zip"
	"cmp"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/bareme/bareme/grader/internal/book"
)

// A recipient is the student or the group to whom Moodle hands a file.
type recipient struct {
	name, number string
	work         *book.Student
}

// recipients returns who gets a file, and the students who cannot. Moodle looks a
// file up by its number alone. In a group assignment, that is the number that the
// download gives: the group's from Moodle 4.1 on, and the participant's before.
func (s *Worksheet) recipients(c *book.Class, students []int) (to []recipient, unaddressed []int) {
	byGroup := slices.ContainsFunc(c.Groups, func(g book.Group) bool { return g.Number != "" })
	for i, l := range s.lines {
		if students[i] < 0 {
			continue
		}
		student, group := &c.Students[students[i]], c.GroupOf(students[i])
		downloaded := student.PlatformName != "" && student.Participant == l.person.Participant
		switch {
		case l.person.Group != "" && group != nil && group.Number != "":
			if r := (recipient{group.Name, group.Number, &group.Student}); !slices.Contains(to, r) {
				to = append(to, r)
			}
		case l.person.Group != "" && !downloaded, byGroup:
			unaddressed = append(unaddressed, students[i])
		case downloaded:
			to = append(to, recipient{student.PlatformName, l.person.Participant, student})
		default:
			to = append(to, recipient{l.person.Name, l.person.Participant, student})
		}
	}
	return to, unaddressed
}

// Feedback writes the zip of feedback files to upload to Moodle. The function page writes each of them.
func (s *Worksheet) Feedback(w io.Writer, c *book.Class, page func(io.Writer, *book.Class, *book.Student) error) error {
	students, _ := s.match(c)
	recipients, _ := s.recipients(c, students)
	archive := zip.NewWriter(w)
	for _, r := range recipients {
		file, err := archive.CreateHeader(&zip.FileHeader{
			Name:     namePart(r.name) + "_" + r.number + "_assignsubmission_file_report.html",
			Method:   zip.Deflate,
			Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC), // any fixed date
		})
		if err != nil {
			return err
		}
		if err := page(file, c, r.work); err != nil {
			return err
		}
	}
	return archive.Close()
}

// namePart makes a name safe in a file's. Moodle cuts that at underscores, and ignores it if it starts with a dot.
func namePart(name string) string {
	const maxLength = 48 // characters, of up to four bytes
	safe := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return r != '-' && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r != '\''
	}), " "))
	return cmp.Or(strings.TrimSpace(strings.ReplaceAll(string(safe[:min(len(safe), maxLength)]), "'", "")), "Participant")
}
