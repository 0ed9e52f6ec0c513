package app

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"

	"github.com/bareme/bareme/grader/lang"
)

// A server holds the classes that are open.
type server struct {
	life    context.Context // ends when the app does; a grading outlives the request that began it
	quit    func()
	root    string
	options Options
	offered string // a free folder that the teacher has named for the next class

	starting sync.Mutex // held while a new class takes its folder

	mutex   sync.Mutex
	classes map[string]*class // by the key of their folder
	undos   []step
}

// routes lists every page, which a GET shows, and every change, which a POST makes.
func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	handle := func(method, path string, h http.HandlerFunc) { mux.Handle(method+" "+s.root+path, h) }
	handle("GET", "{$}", s.showStart)
	handle("GET", "app.css", asset("text/css", style))
	handle("GET", "app.js", asset("text/javascript", script))
	handle("POST", "quit", s.changing(s.leave))
	handle("POST", "new", s.changing(s.startClass))
	handle("POST", "reopen", s.changing(s.reopen))
	handle("POST", "undo", s.changing(s.undo))
	for path, show := range map[string]view{
		"{$}": showClass, "mark": showAnswer, "student": showStudent, "work": showWork, "points": showPoints, "downloads": showDownloads,
		"copies": showCopies,
	} {
		handle("GET", "{class}/"+path, s.showing(show))
	}
	handle("GET", "{class}/file", s.download)
	for path, change := range map[string]func(*class, *request) (outcome, error){
		"load": load, "marks": saveMarks, "comment": changeComment, "adjustments": saveAdjustments, "restore": restoreMarks,
		"names": toggleNames, "work": addWork, "ruling": rule, "reverse": reverse, "points": savePoints, "earlier": chooseEarlier,
	} {
		handle("POST", "{class}/"+path, s.changing(func(r *request) (outcome, error) {
			c := s.known(r.PathValue("class"))
			if c == nil {
				return outcome{}, errUnknownClass
			}
			return change(c, r)
		}))
	}
	return mux
}

var errUnknownClass = lang.T("that class is not open: go back to the list of classes", "cette classe n'est pas ouverte : revenez à la liste des classes")

// class returns that of a folder, which it does not read yet. Each has an address of
// its own, so that a tab left open on one class can never put a mark in another.
func (s *server) class(folder string) *class {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	key := digest(folder)
	if s.classes[key] == nil {
		s.classes[key] = &class{server: s, folder: folder, root: s.root + key + "/", overwrite: newOverwrite()}
	}
	return s.classes[key]
}

func (s *server) known(key string) *class {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.classes[key]
}

// close writes the reports that lag behind the marks.
func (s *server) close(ctx context.Context) (err error) {
	s.mutex.Lock()
	classes := slices.Collect(maps.Values(s.classes))
	s.mutex.Unlock()
	for _, c := range classes {
		err = errors.Join(err, c.catchUp(ctx))
	}
	return err
}

// digest returns a short name for some texts.
func digest(texts ...string) string {
	sum := sha256.New()
	for _, text := range texts {
		fmt.Fprintf(sum, "%d:%s", len(text), text)
	}
	return hex.EncodeToString(sum.Sum(nil)[:10])
}
