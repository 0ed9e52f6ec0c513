package grader

import "github.com/bareme/bareme/grader/result"

// The types of package result, which describes them.
type (
	Results        = result.Results
	Points         = result.Points
	StudentStatus  = result.StudentStatus
	StudentResult  = result.StudentResult
	ExerciseResult = result.ExerciseResult
	Status         = result.Status
	Opinion        = result.Opinion
	QuestionResult = result.QuestionResult
	Mistake        = result.Mistake
	TestResult     = result.TestResult
	Failure        = result.Failure
	Diagnostic     = result.Diagnostic
	Place          = result.Place
	Picture        = result.Picture
	Mark           = result.Mark
	Role           = result.Role
)

// The constants of package result.
const (
	Format       = result.Format
	Graded       = result.Graded
	Absent       = result.Absent
	Unreadable   = result.Unreadable
	Pass         = result.Pass
	Carried      = result.Carried
	Fail         = result.Fail
	CompileError = result.CompileError
	Missing      = result.Missing
	Review       = result.Review
	Manual       = result.Manual
	Settled      = result.Settled
	Confirmed    = result.Confirmed
	Disputed     = result.Disputed
	Argument     = result.Argument
	Returned     = result.Returned
	Faulty       = result.Faulty
	Omitted      = result.Omitted
	Different    = result.Different
)
