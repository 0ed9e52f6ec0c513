package result

// A Timeline shows what the goroutines of a failing case did: the two accesses of a
// race, the places at which they wait for ever, or the turns that led to a wrong answer.
type Timeline struct {
	Title      string   `json:"title"`
	Goroutines []string `json:"goroutines"` // their names, such as "goroutine 2, started at line 14"
	Events     []Event  `json:"events"`     // in order
}

// An Event is one row of a Timeline.
type Event struct {
	// Goroutine is an index in Goroutines, or -1 if the event stands for turns that are left out.
	Goroutine int    `json:"goroutine"`
	Text      string `json:"text"` // such as "writes total"
	Place
	Code   string `json:"code,omitempty"`   // the student's line at that place
	Blamed bool   `json:"blamed,omitempty"` // it is a cause of the failure, or likely to be
}
