package mark

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// records are those of a test and its subtests, in the order in which they started.
type records []protocol.TestRecord

func recordsOf(outcome protocol.Outcome) records {
	if outcome.Test == nil {
		return nil
	}
	return slices.Clone(outcome.Test.Records)
}

// under keeps one test, which comes first, and those inside it.
func (all records) under(name string) records {
	kept := slices.DeleteFunc(slices.Clone(all), func(r protocol.TestRecord) bool { return r.Name != name && !strings.HasPrefix(r.Name, name+"/") })
	if len(kept) == 0 || kept[0].Name != name {
		return nil
	}
	return kept
}

// innermost keeps those that have a quality, and hold no subtest that has it too.
func (all records) innermost(has func(protocol.TestRecord) bool) (kept records) {
	outer := map[string]bool{}
	for _, r := range all {
		for i, c := range r.Name {
			if c == '/' && has(r) {
				outer[r.Name[:i]] = true
			}
		}
	}
	for _, r := range all {
		if has(r) && (!outer[r.Name] || r.Failed && slices.ContainsFunc(r.Messages, isFailure)) {
			kept = append(kept, r)
		}
	}
	return kept
}

func isFailure(m protocol.TestMessage) bool { return m.Failure }
func hasFailed(r protocol.TestRecord) bool  { return r.Failed }
func isRunning(r protocol.TestRecord) bool  { return !r.Finished }

// skipped returns the record that says why a test checked nothing: it was skipped, or all its subtests were.
func (all records) skipped() (protocol.TestRecord, bool) {
	if all[0].Skipped {
		return all[0], true
	}
	leaves := all.innermost(func(protocol.TestRecord) bool { return true })
	return leaves[0], !slices.ContainsFunc(leaves, func(r protocol.TestRecord) bool { return !r.Skipped })
}

// JudgeGoTest rules on a Go test, or on one of its subtests, from the outcome of a run.
func JudgeGoTest(test exercise.TestFunc, subtest string, outcome protocol.Outcome) Verdict {
	var report protocol.TestReport
	if outcome.Test != nil {
		report = *outcome.Test
	}
	all := records(report.Records).under(test.Name)
	v := judgeRecords(all, outcome)
	if subtest != "" {
		switch own := all.under(test.Name + "/" + subtest); {
		case len(own) > 0 && own[0].Finished: // whatever came after
			v = judgeRecords(own, protocol.Outcome{Ending: protocol.Returned})
		case len(own) > 0:
			v = judgeRecords(own, outcome)
		case v.Ruling == Won:
			v = Verdict{Ruling: Undecided, Reason: undecidedBecause(lang.T("the suite gives points to the subtest %s, which the test never started",
				"la suite donne des points au sous-test %s, que le test n'a jamais lancé", subtest))}
		default:
			v.failedAnyway = false // it may yet come to the subtest
		}
	}
	v.output = wording.Clip(string(report.Printed)+string(outcome.Output)+string(outcome.Stderr), wording.MaxOutput)
	if test.Example != nil && v.Ruling == Won {
		if difference := plan.CompareExample(string(report.Printed), *test.Example); difference != nil {
			v.Ruling, v.Reason = Lost, wording.Sentence(lang.T("Wrong output: %s", "Affichage incorrect : %s", difference))
			v.Case.Prints, v.output = test.Example.Output, wording.Clip(string(report.Printed), wording.MaxOutput)
		}
	}
	if v.Outcome = outcome; v.Ruling != Won {
		v.Ran, v.Call = true, wording.Clip(test.ID+strings.TrimPrefix(v.Call, test.Name), wording.MaxCall)
	}
	return v
}

// judgeRecords rules on the first of some records. The verdict's Call is the test or subtest that it tells of.
func judgeRecords(all records, outcome protocol.Outcome) Verdict {
	started := len(all) > 0
	finished, failed := started && all[0].Finished, slices.ContainsFunc(all, hasFailed)
	clean := outcome.Ending == protocol.Returned || outcome.Ending == protocol.Exited && outcome.Status == 0
	switch {
	case failed && (finished && outcome.Ending.RanToItsEnd() || outcome.Ending == protocol.Returned || engine.IsOurs(outcome.Ending)):
		failures := all.innermost(hasFailed)
		return Verdict{Ruling: Lost, Call: failures[0].Name, Reason: failedIn(failures[0], len(failures)-1), failedAnyway: true}
	case finished && clean:
		if r, skipped := all.skipped(); skipped {
			return Verdict{Ruling: Undecided, Call: r.Name, Reason: skippedIn(r)}
		}
		return Verdict{Ruling: Won}
	case outcome.Ending == protocol.Returned, clean && !started && exercise.IsTestFile(outcome.At.File):
		return Verdict{Ruling: Undecided, Reason: undecidedBecause(lang.T("TestMain did not run the test to its end", "TestMain n'a pas mené le test à son terme"))}
	}
	v := judgeEnding(outcome)
	if v.failedAnyway = failed; v.Ruling != Undecided {
		v.Reason = stoppedAt(outcome, finished)
	}
	if exercise.IsTestFile(v.at.File) {
		v.at = protocol.Position{}
	}
	if running := all.innermost(isRunning); len(running) > 0 {
		last := running[len(running)-1]
		v.Call, v.Reason = last.Name, stoppedIn(last, v.Reason)
	}
	if failures := all.innermost(hasFailed); len(failures) > 0 && failures[0].Name != v.Call {
		v.Reason = lang.T("%s\nBefore that: %s", "%s\nAvant cela : %s", v.Reason, failedIn(failures[0], 0))
	}
	return v
}
