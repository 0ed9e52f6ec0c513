package desk

import "github.com/bareme/bareme/grader/lang"

// A Request comes from the page, as JSON. One of its pointers is set.
type Request struct {
	Language lang.Code `json:"language"`

	Check  *Work    `json:"check"`
	Run    *Run     `json:"run"`
	Format *File    `json:"format"`
	Open   *Opening `json:"open"`
	// Line answers a Reply that Waits. Its text is empty at the end of the input.
	Line *File `json:"line"`
}

// A File is one of the editor's.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// An Upload is a file as it was on the student's disk.
type Upload struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// An Opening asks for uploads to be read, and for their files to be given a place among those of the editor.
type Opening struct {
	Uploads []Upload `json:"uploads"`
	Names   []string `json:"names"` // of the student's files
}

// Work is all that the student has written.
type Work struct {
	Files []File `json:"files"`
}

// A Run asks for the work to be launched.
type Run struct {
	Work
	Launch
}

// A Launch says what to run, and with what.
type Launch struct {
	Expression string   `json:"expression"` // or the name of a Go test; main if empty
	Arguments  []string `json:"arguments"`
	Input      string   `json:"input"`
	Typed      bool     `json:"typed"` // the input is asked for line by line instead
	// Disk holds the files of a case. If it is nil, the program finds the exercise's data and the student's own.
	Disk     []Upload `json:"disk"`
	Seed     uint64   `json:"seed,string"`
	Schedule int      `json:"schedule"`
}

// A Reply goes to the page. A request gets several if it is a Run, and the last is Done.
type Reply struct {
	Ready bool `json:"ready,omitempty"` // before any request

	Stdout string `json:"stdout,omitempty"`
	Stderr string `json:"stderr,omitempty"`
	Waits  bool   `json:"waits,omitempty"` // for a line

	Done     bool      `json:"done,omitempty"`
	Error    string    `json:"error,omitempty"` // the request could not be met
	Summary  string    `json:"summary,omitempty"`
	Failed   bool      `json:"failed,omitempty"`
	Problems []Problem `json:"problems,omitempty"`
	Files    []File    `json:"files,omitempty"`   // formatted, or opened
	Written  []File    `json:"written,omitempty"` // by the program

	// Feedback is HTML, whose links count files in Names, and whose buttons count in Launches.
	Feedback string   `json:"feedback,omitempty"`
	Names    []string `json:"names,omitempty"`
	Launches []Launch `json:"launches,omitempty"`
}

// A Problem is a compile error, for the editor to mark.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}
