package grader_test

import (
	"context"
	"fmt"
	"testing/fstest"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/submission"
)

func Example() {
	folder := fstest.MapFS{ // or os.DirFS("absolute")
		"statement.md": {Data: []byte("Write abs, the absolute value.")},
		"starter.go":   {Data: []byte("package main\nfunc abs(n int) int { return 0 }")},
		"reference.go": {Data: []byte("package main\nfunc abs(n int) int { return max(n, -n) }")},
		"suite.yaml": {Data: []byte(`
questions:
  - func: abs
    tests:
      - {name: positive, cases: [{args: [3]}]}
      - {name: negative, cases: [{args: [-4]}]}
`)},
	}
	exercise, err := grader.Load(folder, "absolute")
	if err != nil {
		fmt.Println(err)
		return
	}
	ctx := context.Background()
	g, err := grader.New(ctx, []*grader.Exercise{exercise}, grader.Options{Seed: 1})
	if err != nil {
		fmt.Println(err)
		return
	}
	defer g.Close()

	result, err := g.Grade(ctx, submission.Submission{
		Files: []submission.File{{Name: "abs.go", Text: "package main\nfunc abs(n int) int { return n }"}},
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	question := result.Exercises[0].Questions[0]
	fmt.Printf("%s, %g out of %g\n", question.Status, question.Score, question.Max)
	fmt.Printf("%s: %s\n", question.Tests[1].Failure.Call, question.Message)
	// Output:
	// fail, 1 out of 2
	// abs(-4): Wrong answer: got -4 instead of 4.
}
