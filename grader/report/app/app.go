// Package app is the teacher's app: pages served on this computer, in which a class is
// graded and marked without a terminal; see docs/teacher/app.md. A folder of reports is its only
// store, so it can take turns with a [report.Gradebook].
package app

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

// Options say how to start the app.
type Options struct {
	// Folder is the folder of reports to open, or a new or empty one for the class that
	// the teacher will drop. If it is empty, the app starts with the recent classes.
	Folder string
	// Settings are those of a new class. Their language is also that of the first page.
	Settings report.Settings
	// Ready is called once the app listens. Whoever knows address gets in. invitation
	// leads there only once, so it may be put on a command line that others can see.
	Ready func(address, invitation string)
	// Load reads the exercises that the settings of a class name.
	Load func(names []string) ([]*grader.Exercise, error)
	// Grade enrols a job's class in its gradebook, grades it and records it. It returns its notes for the teacher.
	Grade func(context.Context, Job) ([]lang.Text, error)
}

// A Job is one grading of a class.
type Job struct {
	Gradebook *report.Gradebook
	Folder    string   // that of Gradebook
	Paths     []string // of the new submissions, if there are any
	Settings  report.Settings
	// SameExercises says that the exercises are the last run's.
	SameExercises bool
	// Progress is to be called before the grading, and after each submission.
	Progress func(done, total int)
	// Reword is to be applied to each note on the submissions, before they are enrolled.
	Reword func(lang.Text) lang.Text
}

// patience is how long a client may take over its headers.
const patience = 10 * time.Second

// Serve runs the app on a free port of 127.0.0.1, until ctx ends or the teacher quits. It then brings the reports up to date.
func Serve(ctx context.Context, options Options) error {
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return lang.T("cannot listen on this computer: %v", "impossible d'écouter sur cet ordinateur : %v", err)
	}
	door := newGuard(listener.Addr().String())
	s := &server{life: ctx, quit: quit, root: door.root, options: options, classes: map[string]*class{}}
	if door.first, err = s.firstPage(options.Folder); err != nil {
		return errors.Join(err, listener.Close())
	}
	door.inside = s.routes()
	web := &http.Server{Handler: door, ReadHeaderTimeout: patience}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	options.Ready(door.origin()+door.first, door.origin()+door.invitation)
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	ending, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if web.Shutdown(ending) != nil {
		_ = web.Close() // a browser keeps spare connections open
	}
	return errors.Join(err, s.close(context.WithoutCancel(ctx)))
}

// firstPage returns the path at which the teacher arrives.
func (s *server) firstPage(folder string) (string, error) {
	if folder == "" {
		return s.root, nil
	}
	folder, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	if report.HoldsGradebook(folder) {
		return s.class(folder).root, nil
	}
	if !isFree(folder) {
		return "", lang.T("%s is neither a class that bareme has graded, nor a new or empty folder; to drop submissions in the app, run bareme open alone",
			"%s n'est ni une classe corrigée par bareme, ni un dossier nouveau ou vide ; pour déposer des rendus dans l'application, lancez bareme open seul", folder)
	}
	s.offered = folder
	return s.root, nil
}
