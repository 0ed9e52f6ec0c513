// Package book holds a class's marks once the teacher has had the last word:
// all that the pages, the gradebook and the other reports are made from.
package book

import (
	"math"
	"slices"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// A Class is everything that the reports show.
type Class struct {
	Language  lang.Code
	Seed      uint64
	Exercises []Exercise
	Scale     Scale
	// Alerts is what needs the teacher's eye, the most pressing first: questions
	// to mark or review, absent and unreadable students, stale marks and the like.
	Alerts   []Alert
	Students []Student
	Groups   []Group
	// Copies is for the teacher alone. It is nil if the works were not compared.
	Copies *result.Comparison
}

// A Group is several students who handed in one submission.
type Group struct {
	// Student is the group's own result, from which each member's starts. It has no Participant.
	Student
	// Number is the learning platform's for the group, if any. A participant may have the same.
	Number string
	// Members holds indexes in Class.Students.
	Members []int
}

// FlaggedPairs counts the pairs of works that look copied.
func (c *Class) FlaggedPairs() (n int) {
	for i := 0; c.Copies != nil && i < len(c.Copies.Pairs); i++ {
		if c.Copies.Pairs[i].Flagged {
			n++
		}
	}
	return n
}

// IsLarge reports whether the class has so many students that its reports take a more compact form.
func (c *Class) IsLarge() bool { return len(c.Students) > 200 }

// GroupOf returns the group of student i, or nil.
func (c *Class) GroupOf(i int) *Group {
	if g := slices.IndexFunc(c.Groups, func(g Group) bool { return slices.Contains(g.Members, i) }); g >= 0 {
		return &c.Groups[g]
	}
	return nil
}

// Find returns the indexes of the question called "exercise/question", and whether there is one.
func (c *Class) Find(name string) (exercise, question int, found bool) {
	for i, e := range c.Exercises {
		if j := slices.IndexFunc(e.Questions, func(q Question) bool { return e.Name+"/"+q.ID == name }); j >= 0 {
			return i, j, true
		}
	}
	return 0, 0, false
}

// An Exercise heads a group of columns, and a Question heads one.
type (
	Exercise = result.Outline
	Question = result.QuestionOutline
)

// An Alert is one thing for the teacher to look at.
type Alert struct {
	Text     lang.Text // does not name the Students
	Students []int     // whom it concerns, as indexes in Class.Students; may be empty
	// Question is the one that it concerns, as "exercise/question". It may be empty.
	Question string
}

// A Student is one row of the gradebook.
type Student struct {
	// StudentResult counts the teacher's marks, comments and adjustment. Whatever
	// its status, it has each exercise and question of the Class, in the same order.
	// It includes hidden cases: see ForStudent.
	result.StudentResult
	// Participant is the learning platform's number for the student, if any.
	Participant string
	// PlatformName is the name that comes before that number in the platform's download.
	PlatformName string
	Files        []submission.File
	// Mark is the mark to paste, on the class's Scale. It is nil while points are
	// pending, and for an absent or unreadable student whom the teacher has not marked.
	Mark *float64
	// Page is where the student's page goes, from the folder of index.html, with
	// forward slashes. It is unique and safe as a path, but not escaped as a URL.
	Page string
}

// Adopt gives a student a copy of another's points and verdicts. They keep their id, their name and their group.
func (s *Student) Adopt(other result.StudentResult) {
	other.ID, other.Name, other.Group = s.ID, s.Name, s.Group
	other.Exercises = slices.Clone(other.Exercises)
	for i := range other.Exercises {
		other.Exercises[i].Questions = slices.Clone(other.Exercises[i].Questions)
	}
	s.StudentResult = other
}

// A Scale turns points into a mark.
type Scale struct {
	OutOf float64 `json:"out_of"`
	Step  float64 `json:"step"` // a mark is a multiple of it, or else OutOf
	Up    bool    `json:"up"`   // round up rather than to the nearest step
}

const (
	// precision is the fraction of a point below which a difference is an artefact of floats.
	precision = 1e9
	// slack is how far a sum can be from the truth when its terms, such as thirds, were cut to that precision.
	slack = 5e-8
)

// Tidy rids a sum of such artefacts, so that 0.1 + 0.2 is 0.3, and three thirds are 1.
func Tidy(points float64) float64 { return tidyWithin(points, slack) }

func tidyWithin(points, margin float64) float64 {
	if round := math.Round(points*1000) / 1000; math.Abs(points-round) < margin {
		return round
	}
	return math.Round(points*precision) / precision
}

// Rescale brings points from one maximum to another. Bringing them back gives what they were, by whatever way.
func Rescale(points, from, to float64) float64 {
	switch {
	case from == to || from == 0:
		return points
	case points == from:
		return to
	}
	return tidyWithin(points/from*to, slack*to)
}

// Mark puts a score on the scale. Halves go up, and a full score is always the full mark.
func (s Scale) Mark(p result.Points) float64 {
	switch {
	case p.Max <= 0:
		return 0
	case p.Score >= p.Max:
		return s.OutOf
	}
	perPoint := s.OutOf / s.Step / p.Max
	steps := tidyWithin(p.Score*perPoint, slack*perPoint)
	if s.Up {
		steps = math.Ceil(steps)
	}
	return min(Tidy(math.Round(steps)*s.Step), s.OutOf)
}

// MarkOutOf is the mark for a platform that has another maximum. It is rounded only
// once: to the teacher's step if they chose a coarser one than a hundredth, and else to a hundredth.
func (s Scale) MarkOutOf(p result.Points, outOf float64) float64 {
	const hundredth = 0.01
	switch {
	case outOf == s.OutOf:
		return s.Mark(p)
	case s.Step > hundredth:
		return Scale{OutOf: outOf, Step: hundredth}.Mark(result.Points{Score: s.Mark(p), Max: s.OutOf})
	}
	return Scale{OutOf: outOf, Step: hundredth, Up: s.Up}.Mark(p)
}
