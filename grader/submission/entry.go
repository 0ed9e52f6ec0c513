package submission

import "github.com/bareme/bareme/grader/lang"

// An Entry is a submission that has not been read yet. Its fields are those of the Submission.
type Entry struct {
	ID          string
	Name        string
	Participant string

	source string // the last element of the path that it was found under

	group   string
	doubt   lang.Text
	notes   []lang.Text
	parts   []node
	origin  string // the file or folder that gave it its name, if no platform did
	uploads bool   // parts are in the order of their upload

	inClass  bool     // it was found among other students
	subjects subjects // of that class, and the folders of its exercises' packages
}
