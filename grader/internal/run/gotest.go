package run

import (
	"context"
	"fmt"
	"io"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// runGoTest runs one Go test, or one of its subtests, and prints what became of each as go test -v does.
func (p Program) runGoTest(ctx context.Context, built *engine.Program, test exercise.TestFunc, subtest string, stdout io.Writer) (Outcome, error) {
	q := plan.Question{TestFunc: test, Seed: p.Seed}
	if _, err := fmt.Fprintln(stdout, "=== RUN   "+test.Name); err != nil {
		return Outcome{Ending: Declined}, err
	}
	ended, err := p.runCase(ctx, built, q.Request(built, subtest, 0))
	if err != nil {
		return Outcome{Ending: Declined}, err
	}
	var report protocol.TestReport
	if ended.Test != nil {
		report = *ended.Test
	}
	whole, part := mark.JudgeGoTest(test, "", ended), mark.JudgeGoTest(test, subtest, ended)
	if len(report.Records) > 0 {
		report.Records[0].Failed = whole.IsLost()
	}
	printed := transcript(report.Records)
	if test.Example != nil && whole.IsLost() {
		printed += fmt.Sprintf("got:\n%s\nwant:\n%s\n", strings.TrimSpace(string(report.Printed)), strings.TrimSpace(test.Example.Output))
	}
	outcome, last := Outcome{Ending: Failed}, "FAIL\n"
	switch {
	case ended.Ending == protocol.Exited && (len(report.Records) == 0 || !report.Records[0].Finished):
		outcome.Why = located(ended.At, whole.Reason)
	case !ended.Ending.RanToItsEnd():
		outcome = p.outcomeOf(ended)
	case whole.IsLost():
	case whole.Ruling == mark.Won && part.Ruling == mark.Undecided:
		outcome.Why = lang.T("%s has no subtest %s", "%s n'a pas de sous-test %s", test.ID, subtest)
	default:
		outcome.Ending, last = Finished, "PASS\n"
	}
	if outcome.Ending == Declined {
		last = ""
	}
	_, err = io.WriteString(stdout, printed+last)
	return outcome, err
}

var testName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([\w.]+\.)?(Test|Example|Fuzz)[\pL\d_]*(/|$)`) })

// isUnknownTest reports an expression that has the form of a test's name, and has an error of its own.
func isUnknownTest(expr string, first protocol.Diagnostic) bool {
	return testName().MatchString(expr) && first.At.Line == 0
}

func noSuchTest(e *exercise.Exercise, expr string) lang.Text {
	id, _, _ := strings.Cut(expr, "/")
	if e == nil || e.GoTests == nil {
		return lang.T("%s is not declared; to run a Go test, name the folder that has it with -e", "%s n'est pas déclaré ; pour lancer un test Go, indiquez son dossier avec -e", id)
	}
	return suite.NoSuchTest(id, e.GoTests.IDs())
}

// transcript gives each test and subtest a line, with its messages below.
func transcript(records []protocol.TestRecord) string {
	var out strings.Builder
	for _, r := range records {
		margin, state := strings.Repeat("    ", strings.Count(r.Name, "/")), "PASS"
		if r.Failed || !r.Finished {
			state = "FAIL"
		} else if r.Skipped {
			state = "SKIP"
		}
		fmt.Fprintf(&out, "%s--- %s: %s\n", margin, state, r.Name)
		for _, m := range r.Messages {
			fmt.Fprintf(&out, "%s    %s:%d: %s\n", margin, path.Base(m.At.File), m.At.Line,
				strings.ReplaceAll(strings.TrimSuffix(m.Text, "\n"), "\n", "\n        "+margin))
		}
	}
	return out.String()
}
