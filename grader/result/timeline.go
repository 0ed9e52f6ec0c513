package result

// A Timeline shows what the goroutines of a failing case did.
type Timeline struct {
	Kind       TimelineKind `json:"kind"`
	Title      string       `json:"title"`
	Goroutines []Goroutine  `json:"goroutines"` // those that have an event, by number
	Events     []Event      `json:"events"`     // in order
}

// A TimelineKind says what the events of a Timeline are.
type TimelineKind string

// The kinds of timeline.
const (
	Race     TimelineKind = "race"     // the two accesses
	Deadlock TimelineKind = "deadlock" // the places at which the goroutines wait for ever
	Turns    TimelineKind = "turns"    // those that led to a wrong answer or a panic
)

// A Goroutine is one lane of a Timeline.
type Goroutine struct {
	Number int    `json:"number"` // from 1, in the order of starting
	Origin string `json:"origin"` // such as "started at line 14"
}

// An Event is one row of a Timeline.
type Event struct {
	Goroutine int    `json:"goroutine,omitempty"` // its Number, or 0 if the event stands for turns that are left out
	Text      string `json:"text"`                // such as "writes total"
	Place
	Code   string `json:"code,omitempty"`   // the student's line at that place
	Blamed bool   `json:"blamed,omitempty"` // it is a cause of the failure, or likely to be
}
