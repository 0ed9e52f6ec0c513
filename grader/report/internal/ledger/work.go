package ledger

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/roster"
	"github.com/bareme/bareme/grader/submission"
)

// A work is the stored form of a submission.
type work struct {
	ID          string      `json:"id"`
	Name        string      `json:"name"`
	Participant string      `json:"participant,omitempty"`
	Group       string      `json:"group,omitempty"`
	Files       []workFile  `json:"files,omitempty"`
	Assets      []workFile  `json:"assets,omitempty"`
	NoCode      bool        `json:"no_code,omitempty"`
	Notes       []lang.Text `json:"notes,omitempty"`
	Doubt       lang.Text   `json:"doubt,omitzero"`
	Unreadable  lang.Text   `json:"unreadable,omitzero"`
	// Owner is the student's name, if the teacher has said that it is not Name.
	Owner string `json:"owner,omitempty"`
	// Checked says that the teacher has accepted what the roster makes of the work.
	Checked bool `json:"checked,omitempty"`
}

type workFile struct {
	Name string `json:"name"`
	Text []byte `json:"text"` // a JSON string would not keep invalid UTF-8
}

func workOf(sub submission.Submission) work {
	return work{
		ID: sub.ID, Name: sub.Name, Participant: sub.Participant, Group: sub.Group,
		Files: storedFiles(sub.Files), Assets: storedFiles(sub.Assets),
		NoCode: sub.NoCode, Notes: sub.Notes, Doubt: sub.Doubt, Unreadable: sub.Unreadable,
	}
}

func storedFiles(files []submission.File) (stored []workFile) {
	for _, file := range files {
		stored = append(stored, workFile{file.Name, []byte(file.Text)})
	}
	return stored
}

func (w work) submission() submission.Submission {
	return submission.Submission{
		ID: w.ID, Name: w.name(), Participant: w.Participant, Group: w.Group,
		Files: restoredFiles(w.Files), Assets: restoredFiles(w.Assets),
		NoCode: w.NoCode, Notes: w.Notes, Doubt: w.Doubt, Unreadable: w.Unreadable,
	}
}

func restoredFiles(stored []workFile) (files []submission.File) {
	for _, file := range stored {
		files = append(files, submission.File{Name: file.Name, Text: string(file.Text)})
	}
	return files
}

func (w work) name() string { return cmp.Or(w.Owner, w.Name) }

// hash is [work.code] in a form that can be stored. It is never empty.
func (w work) hash() string { return fmt.Sprintf("#%x", w.code()) }

func (w work) allFiles() []workFile { return slices.Concat(w.Files, w.Assets) }

func (w work) hasSameFiles(other work) bool {
	return slices.EqualFunc(w.allFiles(), other.allFiles(), func(a, b workFile) bool { return a.Name == b.Name && bytes.Equal(a.Text, b.Text) })
}

// code is the same for the same texts, whatever the files are called, and empty if there are none.
func (w work) code() string {
	if len(w.Files) == 0 {
		return ""
	}
	sum := sha256.New()
	for _, file := range w.Files {
		fmt.Fprintf(sum, "%d:%s", len(file.Text), file.Text)
	}
	return string(sum.Sum(nil))
}

func (w work) asListed() roster.Work {
	return roster.Work{Name: w.name(), Participant: w.Participant, Group: w.Group, Content: w.code(), Doubtful: w.Doubt != lang.Text{}}
}

func (l list) identities(works []work) []person.Work {
	listed := make([]roster.Work, len(works))
	for i, w := range works {
		listed[i] = w.asListed()
	}
	all := make([]person.Work, len(works))
	for i, place := range roster.Places(l.people, listed) {
		all[i] = person.Work{ID: works[i].ID, Name: works[i].Name, Number: works[i].Participant, Content: listed[i].Content, Place: place}
	}
	return all
}

func namesOf(works []work) []string {
	names := make([]string, len(works))
	for i, w := range works {
		names[i] = w.name()
	}
	return names
}

// unique returns id, with a number if it is taken, and takes it.
func unique(id string, taken map[string]bool) string {
	free := id
	for n := 2; taken[strings.ToLower(free)]; n++ {
		free = fmt.Sprintf("%s (%d)", id, n)
	}
	taken[strings.ToLower(free)] = true
	return free
}
