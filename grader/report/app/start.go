package app

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/report/internal/ledger"
)

// A start is the first page.
type start struct {
	Recent []recentClass
	Form   dropForm
	Folder string // where a new class goes
	Named  bool   // in a folder of its own name, under Folder
}

type recentClass struct{ Name, Folder, Link string }

func (s *server) showStart(w http.ResponseWriter, _ *http.Request) {
	shown := start{Form: newDropForm(s.root+"new", s.options.Settings), Folder: s.offered}
	if shown.Form.IsNew = true; !s.hasOffer() {
		shown.Folder, shown.Named = home(), true
	}
	for _, folder := range recent() {
		if report.HoldsGradebook(folder) {
			shown.Recent = append(shown.Recent, recentClass{filepath.Base(folder), folder, s.class(folder).root})
		}
	}
	s.render(w, http.StatusOK, s.options.Settings.Language, screen{Title: lang.T("Classes", "Classes"), Body: filling("start", shown)})
}

func (s *server) hasOffer() bool { return s.offered != "" && isFree(s.offered) }

// home returns the folder in which new classes go.
func home() string {
	own, err := os.UserHomeDir()
	if err != nil {
		own, _ = os.Getwd() // if that fails too, the path is relative
	}
	if info, err := os.Stat(filepath.Join(own, "Documents")); err == nil && info.IsDir() {
		own = filepath.Join(own, "Documents")
	}
	return filepath.Join(own, "bareme")
}

func (s *server) startClass(r *request) (outcome, error) {
	u, err := receive(r)
	defer u.remove()
	if err != nil {
		return outcome{}, err
	}
	dropped := u.names(workField)
	if len(dropped) == 0 {
		return outcome{}, lang.T("drop the students' work first", "déposez d'abord les rendus des élèves")
	}
	s.starting.Lock()
	defer s.starting.Unlock()
	folder := s.offered
	if !s.hasOffer() {
		name := ledger.SafeName(cmp.Or(r.text("name"), strings.TrimSuffix(dropped[0], filepath.Ext(dropped[0]))))
		folder = freeFolder(home(), func(n int) string { return strings.TrimSuffix(fmt.Sprintf("%s (%d)", name, n), " (1)") })
	}
	out, err := s.class(folder).take(u, r)
	if err != nil && folder != s.offered {
		_ = os.Remove(folder) // only if it is empty
	}
	return out, err
}

func (s *server) reopen(r *request) (outcome, error) {
	folder, err := filepath.Abs(typedPath(r.text("folder")))
	if err != nil || !report.HoldsGradebook(folder) {
		return outcome{}, lang.T("%s is not a class that bareme has graded: such a folder holds index.html and marks.csv",
			"%s n'est pas une classe corrigée par bareme : un tel dossier contient index.html et marks.csv", folder)
	}
	return outcome{next: s.class(folder).root}, nil
}
