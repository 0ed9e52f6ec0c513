// Package submission turns what students hand in (folders, archives, a learning
// platform's download, files in any encoding) into submissions of clean text.
package submission

import "github.com/bareme/bareme/grader/lang"

// A Submission is the work of one student.
type Submission struct {
	// ID is unique in a batch and the same from one run to the next.
	ID string
	// Name is the student's name, which another student may share.
	Name string
	// Participant is the learning platform's number for the student, if there is one.
	Participant string
	// Group is the group that the platform names before the student, as in "Group A-Léa Un".
	Group string
	// Folder is the name of the folder or the archive that [Read] was given, or of the folder that holds its one file.
	Folder string
	// Files holds the Go source, sorted by name.
	Files []File
	// Assets holds the other files that the code may embed or open, sorted by name. Their Text is their bytes, unchanged.
	Assets []File
	// NoCode says that files were handed in, but that none of them is Go to grade.
	NoCode bool
	// Notes says what was repaired, left out or replaced.
	Notes []lang.Text
	// Doubt, unless it is zero, says why these files may not be all of one student's work.
	// It is for the teacher to check, and does not name the student.
	Doubt lang.Text
	// Unreadable, unless it is zero, says why the work could not be read. There are then no Files.
	Unreadable lang.Text
}

// A File is Go source in UTF-8 with "\n" line ends, unless it is an asset. Its lines are those of the student's own file.
type File struct {
	// Name is the path inside the submission, with forward slashes.
	Name string
	Text string
}
