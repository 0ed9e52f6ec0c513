package grader

import (
	"context"

	"github.com/bareme/bareme/grader/internal/pack"
	"github.com/bareme/bareme/grader/internal/verify"
	"github.com/bareme/bareme/grader/lang"
)

// A Verification is what [Verify] finds of an exercise. Each error and warning
// starts with the file and the line that it is about.
type Verification struct {
	Errors   []lang.Text // the exercise is sound if there is none
	Warnings []lang.Text
	// Mutants counts the changed references that compile, and Killed those of them
	// that lose a point. None is tried unless the reference gets every point.
	Mutants, Killed int
}

// Verify tests an exercise's suite against its own reference, its starter, its
// known mistakes, constant answers, and mutants of the reference; docs/author/verify.md
// lists what it looks for. The same exercise and seed give the same Verification.
// An error means that e is a pack, that ctx ended, or that no worker could be started.
func Verify(ctx context.Context, e *Exercise, seed uint64) (Verification, error) {
	if e.Packed() {
		return Verification{}, e.notWhole()
	}
	found, err := verify.Exercise(ctx, newWorker, e.loaded, seed)
	return Verification(found), err
}

// Pack returns the files, by name, of a copy to hand to students, which [Load]
// reads. It holds the visible tests' cases for that seed, with their answers, and
// nothing of the solution or of a hidden test; see docs/author/pack.md. There is a
// warning for each visible test that has to be left to the teacher's run.
func (e *Exercise) Pack(ctx context.Context, seed uint64) (files map[string]string, warnings []lang.Text, err error) {
	if e.Packed() {
		return nil, nil, e.notWhole()
	}
	return pack.Write(ctx, newWorker, e.loaded, seed)
}

// Copy returns, by name, the files of a folder that marks as the exercise does,
// for a teacher to edit. The copy is called id, or after its folder if id is
// empty. It comes with a JSON Schema of its suite, described in a language.
func (e *Exercise) Copy(id string, language lang.Code) (map[string]string, error) {
	if e.Packed() {
		return nil, e.notWhole()
	}
	return e.loaded.Copy(id, language)
}

// StartFiles returns, by name, what a student needs beside the statement and the starter: the visible Go
// tests with their stub and the given files, the vendor folder and the data. None is of a solution or of a hidden test.
func (e *Exercise) StartFiles() (map[string]string, error) {
	if e.Packed() {
		return e.pack.StartFiles()
	}
	return pack.StartFiles(e.loaded)
}

// notWhole is the error of a task that needs the whole exercise, and is given a pack.
func (e *Exercise) notWhole() error {
	return lang.T("%s is a pack for students, with no reference and no hidden test: use the exercise that it was made from",
		"%s est une copie pour les élèves, sans référence ni test caché : utilisez l'exercice dont elle est tirée", e.loaded.Folder)
}
