package main

import (
	"context"
	"fmt"
	"reflect"
	"time"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

const (
	pollInterval = 250 * time.Millisecond
	// An editor may empty, rename or remove a file while it saves. So a change must hold for
	// some polls, and for more of them if it leaves nothing to grade.
	steadyPolls   = 2
	patientPolls  = 8
	clearTerminal = "\x1b[H\x1b[2J"
)

// A reading is what one poll finds.
type reading struct {
	sub submission.Submission
	err lang.Text
}

func read(path string) reading {
	sub, err := readWork(path)
	if err == nil {
		err = course.RequireCode(path, sub)
	}
	if err != nil {
		return reading{err: lang.Of(err)}
	}
	return reading{sub: sub}
}

// same goes by the code and its assets alone: an editor's lock or backup file may change the notes.
func (r reading) same(other reading) bool {
	return r.err == other.err && reflect.DeepEqual(r.sub.Files, other.sub.Files) && reflect.DeepEqual(r.sub.Assets, other.sub.Assets)
}

// watch checks the work whenever its text changes, until ctx ends, which is no error.
// What is wrong at the first check ends it; later, the student can mend it and save again.
func (c *checker) watch(ctx context.Context) error {
	shown := read(c.path)
	if shown.err != (lang.Text{}) {
		return shown.err
	}
	if err := c.check(ctx, shown.sub); err != nil {
		return err
	}
	for {
		fmt.Println("\n" + c.say("Waiting for your next save. Ctrl-C stops.", "En attente du prochain enregistrement. Ctrl-C pour arrêter."))
		var changed bool
		if shown, changed = nextChange(ctx, c.path, shown); !changed {
			return nil
		}
		if c.style().Colour {
			fmt.Print(clearTerminal)
		}
		fmt.Println("\n" + c.say("Checked again at %s", "Nouvelle vérification à %s", time.Now().Format(time.TimeOnly)) + "\n")
		if shown.err != (lang.Text{}) {
			c.tell(shown.err)
		} else if err := c.check(ctx, shown.sub); ctx.Err() != nil {
			return nil
		} else if err != nil {
			c.tell(lang.Of(err))
		}
	}
}

// nextChange waits for a reading that differs from the one shown. It reports false if ctx ends first.
func nextChange(ctx context.Context, path string, shown reading) (reading, bool) {
	last, polls := shown, 0
	for {
		select {
		case <-ctx.Done():
			return shown, false
		case <-time.After(pollInterval):
		}
		now := read(path)
		if polls++; !now.same(last) {
			last, polls = now, 1
		}
		needed := steadyPolls
		if now.err != (lang.Text{}) || len(now.sub.Files) < len(shown.sub.Files) {
			needed = patientPolls
		}
		if polls >= needed && !now.same(shown) {
			return now, true
		}
	}
}
