package mark

import (
	"context"
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/engine/interpreter"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// A scaled interpreter counts each step as scale of them, so that the longest runs take an instant.
type scaled struct{ engine.Interpreter }

const scale = 1000

func startScaled() engine.Interpreter { return scaled{new(interpreter.Engine)} }

func (s scaled) Run(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	c.Steps /= scale
	o, err := s.Interpreter.Run(ctx, c)
	o.Steps, o.Cost = o.Steps*scale, o.Cost*scale
	return o, err
}

func TestALongerRunIsForTestsThatTheSolutionFindsLong(t *testing.T) {
	const test = `package count; import "testing"; func TestCount(t *testing.T) { if Count(9_000_000) != 7 { t.Fail() } }`
	code := func(steps, answer int) string {
		return fmt.Sprintf("package count; func Count(int) int { for range %d {}; return %d }", steps/scale, answer)
	}
	for _, c := range []struct {
		name                      string
		solution, student, answer int
		want                      result.Status
	}{
		{"right", 2 * mostSteps, 6 * mostSteps, 7, result.Pass},
		{"wrong", 2 * mostSteps, 2 * mostSteps, 8, result.Fail},
		{"longer still", 2 * mostSteps, 2 * longestRun, 7, result.Review},
		{"the solution is too long", 2 * longestModel, 2 * mostSteps, 7, result.Review},
		{"the solution is short", mostSteps / 100, 2 * mostSteps, 7, result.Review},
	} {
		t.Run(c.name, func(t *testing.T) {
			files := fstest.MapFS{"count_test.go": {Data: []byte(test)}, "count.go": {Data: []byte(code(c.solution, 7))}}
			e, err := exercise.Load(&exercise.Folder{FS: files, Name: "count"})
			if err != nil {
				t.Fatal(err)
			}
			p, err := plan.New(t.Context(), startScaled, e, 1)
			if err != nil {
				t.Fatal(err)
			}
			defer p.Oracle.Close()
			work := submission.Submission{Files: []submission.File{{Name: "count.go", Text: code(c.student, c.answer)}}}
			draw := func(*plan.Test, Verdict) *result.Picture { return nil }
			r, err := Student(t.Context(), []*plan.Plan{p}, work, Engines{Main: startScaled()}, Options{Draw: draw})
			if err != nil {
				t.Fatal(err)
			}
			if q := r.Exercises[0].Questions[0]; q.Status != c.want {
				t.Errorf("got %s (%s), want %s", q.Status, q.Message, c.want)
			}
		})
	}
}
