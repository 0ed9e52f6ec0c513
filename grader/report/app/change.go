package app

import (
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/report/internal/ledger"
)

// maxForm is the most that a request without files may hold, in bytes.
const maxForm = 4 << 20

// A request asks for a change.
type request struct {
	*http.Request
	language lang.Code // of the page, and so of the reply
	progress func(done, total int)
}

// text returns a field of the form.
func (r *request) text(name string) string { return tidy(r.PostForm.Get(name)) }

func tidy(typed string) string { return strings.TrimSpace(strings.ReplaceAll(typed, "\r\n", "\n")) }

// An outcome is what came of a change.
type outcome struct {
	said lang.Text
	next string // the page to show; the same again if empty
	undo step   // may be nil
	// final says that the change cannot be undone, so that Ctrl+Z must not undo the one before in its place.
	final bool
}

// A step makes a change.
type step func(*request) (outcome, error)

// A line is a part of the reply to a change: any number that give its progress, then one that gives its end.
type line struct {
	Done  int    `json:"done,omitempty"`
	Total int    `json:"total,omitempty"`
	Error string `json:"error,omitempty"`
	Stale bool   `json:"stale,omitempty"` // the error is that the page is out of date
	Over  bool   `json:"over,omitempty"`
	Said  string `json:"said,omitempty"`
	Next  string `json:"next,omitempty"`
	Undo  int    `json:"undo,omitempty"` // what to post to undo it
	Final bool   `json:"final,omitempty"`
}

func (s *server) changing(change step) http.HandlerFunc {
	return func(w http.ResponseWriter, asked *http.Request) {
		w.Header().Set("Content-Type", "application/x-ndjson")
		begun := false
		send := func(l line) {
			begun = true
			_ = json.NewEncoder(w).Encode(l) // the change is made even if the tab has gone
			_ = http.NewResponseController(w).Flush()
		}
		r := &request{asked, languageOf(asked.Header.Get("Accept-Language")), func(done, total int) { send(line{Done: done, Total: total}) }}
		var out outcome
		err := readForm(w, asked)
		if err == nil {
			out, err = change(r)
		}
		if err == nil {
			send(line{Over: true, Said: out.said.In(r.language), Next: out.next, Undo: s.keepUndo(out.undo), Final: out.final})
			return
		}
		if !begun {
			w.Header().Set("Connection", "close") // or the reply would wait for the rest of an upload
			w.WriteHeader(statusOf(err))
		}
		send(line{Error: sentence(lang.Of(err).In(r.language)), Stale: errors.Is(err, errStale) || errors.Is(err, ledger.ErrIrreversible)})
	}
}

// readForm reads a form without files. One with files is left to [receive].
func readForm(w http.ResponseWriter, r *http.Request) error {
	if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		r.Body = http.MaxBytesReader(w, r.Body, maxUpload)
		return nil
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	return r.ParseForm()
}

func statusOf(err error) int {
	switch {
	case errors.Is(err, errTooLarge), errors.Is(err, errTooMany):
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, errStale):
		return http.StatusConflict
	}
	return http.StatusBadRequest
}

// sentence turns the message of an error into one that can stand alone. A first word that may be a name keeps its case.
func sentence(message string) string {
	message = report.Line(message)
	word, _, _ := strings.Cut(message, " ")
	if first, size := utf8.DecodeRuneInString(word); size > 0 && !strings.ContainsAny(word, `./\_`) {
		message = string(unicode.ToUpper(first)) + message[size:]
	}
	return strings.TrimSuffix(message, ".") + "."
}

// keepUndo returns the number of a step, or 0 if it is nil. Each tab keeps the numbers of its own changes.
func (s *server) keepUndo(undo step) int {
	if undo == nil {
		return 0
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.undos = append(s.undos, undo)
	return len(s.undos)
}

func (s *server) undo(r *request) (outcome, error) {
	n, _ := strconv.Atoi(r.text("step")) // 0 is refused
	s.mutex.Lock()
	undos := s.undos
	s.mutex.Unlock()
	if n < 1 || n > len(undos) {
		return outcome{}, lang.T("there is nothing to undo", "il n'y a rien à annuler")
	}
	out, err := undos[n-1](r)
	return outcome{said: lang.T("Undone.", "Annulé."), next: out.next}, err
}

func (s *server) leave(*request) (outcome, error) {
	if err := s.close(s.life); err != nil {
		return outcome{}, err
	}
	s.quit()
	return outcome{said: lang.T("bareme has stopped, and everything is saved. You can close this tab.",
		"bareme est arrêté, et tout est enregistré. Vous pouvez fermer cet onglet.")}, nil
}
