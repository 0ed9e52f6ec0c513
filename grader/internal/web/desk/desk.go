// Package desk answers the student's page: it checks, runs, formats and opens their files, with the
// same code as the commands do. In the page it is WebAssembly, in a Web Worker; see the package below this one.
//
// There is no process to confine there, so the interpreter runs in this one. The page ends the Web Worker to stop it.
package desk

import (
	"context"
	"fmt"
	"testing/fstest"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/engine/interpreter"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/pack"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/run"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// A Pack is the exercise that a desk is for.
type Pack struct {
	Name  string            `json:"name"`
	Files map[string][]byte `json:"files"`
}

// A desk answers one request at a time.
type desk struct {
	plan     *plan.Plan
	engine   *interpreter.Engine // it keeps what it has learnt of the library
	requests <-chan Request
	send     func(Reply)
	language lang.Code
}

// Serve answers requests until there are no more.
func Serve(ctx context.Context, p Pack, requests <-chan Request, send func(Reply)) error {
	folder := fstest.MapFS{}
	for name, data := range p.Files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	loaded, err := pack.Load(&exercise.Folder{FS: folder, Name: p.Name})
	if err != nil {
		return err
	}
	d := &desk{engine: new(interpreter.Engine), requests: requests, send: send}
	if d.plan, err = loaded.Plan(ctx, func() engine.Interpreter { return new(interpreter.Engine) }); err != nil {
		return err
	}
	d.warmUp(ctx)
	send(Reply{Ready: true})
	for request := range requests {
		if request.Line == nil { // or it comes too late
			send(d.answer(ctx, request))
		}
	}
	return nil
}

// sample is a program of our own, which is sure to end.
const sample = `package main

import "fmt"

type pair struct{ a, b int }

func main() {
	seen := map[pair]bool{}
	for i, row := range [][]int{{1, 2}, {3, 4}} {
		seen[pair{i, len(append(row[:1], i))}] = true
	}
	if len(seen) == 0 {
		fmt.Println(seen)
	}
}`

// warmUp runs it, so that the browser has compiled most of the grader by the first check.
func (d *desk) warmUp(ctx context.Context) {
	work := Work{[]File{{"main.go", sample}}}.read()
	_, _ = run.Run(ctx, d.engine, run.Program{Files: work.Files}) // any fault will come again
	d.engine.Detach()
	_, _ = d.check(ctx, submission.Submission{})
}

func (d *desk) answer(ctx context.Context, request Request) (reply Reply) {
	var err error
	defer func() {
		if fault := recover(); fault != nil {
			d.engine = new(interpreter.Engine)
			err = lang.T("bareme failed on this code, through no fault of yours (%s).", "bareme a échoué sur ce code, sans que ce soit votre faute (%s).", fmt.Sprint(fault))
		}
		if reply.Done = true; err != nil {
			reply.Error = d.in(lang.Of(err))
		}
	}()
	switch d.language = request.Language; {
	case request.Check != nil:
		reply, err = d.check(ctx, request.Check.read())
	case request.Run != nil:
		reply, err = d.run(ctx, request.Run.read(), request.Run.Launch)
	case request.Format != nil:
		reply = d.format(*request.Format)
	case request.Open != nil:
		reply.Files, err = open(*request.Open)
	}
	return reply
}

func (d *desk) in(text lang.Text) string { return text.In(d.language) }

// read returns the work as a folder that held its files would be read.
func (w Work) read() submission.Submission {
	files := make([]submission.File, len(w.Files))
	for i, file := range w.Files {
		files[i] = submission.File(file)
	}
	return submission.Of(files...)
}
