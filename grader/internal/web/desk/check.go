package desk

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/internal/picture"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// seed is the one that the commands use unless they are given another. A pack has the seeds of its own cases.
const seed = 1

func (d *desk) check(ctx context.Context, work submission.Submission) (reply Reply, err error) {
	inputs := map[*result.Failure]engine.Input{}
	options := mark.Options{Seed: seed, Language: d.language, Draw: picture.Draw, Failed: func(f *result.Failure, in engine.Input) { inputs[f] = in }}
	student, err := mark.Student(ctx, []*plan.Plan{d.plan}, work, mark.Engines{Main: d.engine}, options)
	if err != nil {
		return reply, err
	}
	var cases []*result.Failure
	reply.Feedback, cases, err = page.Feedback(student, work.Files, d.language)
	for _, f := range cases {
		reply.Launches = append(reply.Launches, launchOf(f, inputs[f]))
	}
	for _, file := range work.Files {
		reply.Names = append(reply.Names, file.Name)
	}
	right, tried := 0, 0
	for _, q := range student.Exercises[0].Questions {
		if q.Status == result.Pass {
			right++
		}
		if slices.ContainsFunc(q.Tests, func(t result.TestResult) bool { return !t.Withheld }) {
			tried++
		}
		for _, e := range q.Errors {
			if problem := (Problem{e.File, e.Line, e.Column, e.Message}); e.Line > 0 && !slices.Contains(reply.Problems, problem) {
				reply.Problems = append(reply.Problems, problem)
			}
		}
	}
	reply.Summary = d.in(lang.T("Checked. Questions that pass: %d of %d.", "Vérifié. Questions réussies : %d sur %d.", right, tried))
	return reply, err
}

// launchOf returns what runs a failing case again.
func launchOf(f *result.Failure, in engine.Input) Launch {
	launch := Launch{Expression: f.Call, Arguments: in.Argv, Input: in.Stdin, Disk: []Upload{}, Seed: in.Seed, Schedule: f.Schedule}
	if f.Launch != nil && f.Launch.Main {
		launch.Expression = ""
	}
	for _, file := range in.Files {
		launch.Disk = append(launch.Disk, Upload(file))
	}
	return launch
}
