// Package store keeps a folder of reports: it remembers what the next run needs,
// and replaces files whole, inside the folder, and only if they are ours.
package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"

	"github.com/bareme/bareme/grader/lang"
)

// Format is the version of what is stored. Within a version, keys may be added but keep their meaning.
const Format = 1

const (
	// Private is the sub-folder for our own files. Being hidden, it is never read as code.
	Private   = ".bareme"
	stateFile = Private + "/class.json"
	// Archives is the sub-folder for what runs have replaced, in a numbered folder for each.
	Archives = "earlier"
)

// A Store is a folder of reports, which need not exist yet. State is what its user remembers.
type Store[State any] struct {
	State State

	dir   string
	files map[string][]string
	saved []byte // stateFile as it was read; nil in a new folder
	// committed describes stateFile as Commit left it.
	committed fs.FileInfo
}

// A document is the content of stateFile.
type document[State any] struct {
	Format int `json:"format"`
	// Files holds, for each report, the hashes of the contents that we last gave it:
	// two of them, in case the run that saved this did not get as far as that report.
	Files map[string][]string `json:"files"`
	State State               `json:"class"`
}

// Holds reports whether dir is a folder of reports.
func Holds(dir string) bool {
	info, err := os.Stat(filepath.Join(dir, stateFile))
	return err == nil && info.Mode().IsRegular()
}

// Open reads what a folder remembers. It writes nothing.
func Open[State any](dir string) (*Store[State], error) {
	s := &Store[State]{dir: dir}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, lang.T("%s is a file, and the reports need a folder", "%s est un fichier, et il faut un dossier pour les rapports", dir)
	}
	var err error
	if s.saved, err = s.Read(stateFile); err != nil || s.saved == nil {
		return s, err
	}
	var version struct{ Format int }
	if json.Unmarshal(s.saved, &version) == nil && version.Format > Format {
		return nil, lang.T("%s was written by a newer bareme (format %d, and this one reads up to %d): use that one",
			"%s a été écrit par un bareme plus récent (format %d, et celui-ci lit jusqu'au %d) : utilisez celui-là", dir, version.Format, Format)
	}
	var d document[State]
	if err := json.Unmarshal(s.saved, &d); err != nil || d.Format < 1 {
		return nil, s.Damaged()
	}
	s.State, s.files = d.State, d.Files
	return s, nil
}

// Damaged is the error for a state that makes no sense.
func (s *Store[State]) Damaged() error {
	return lang.T("%s is damaged: restore it, or grade into a new folder that holds a copy of marks.csv",
		"%s est endommagé : restaurez-le, ou corrigez vers un nouveau dossier contenant une copie de marks.csv", s.Path(stateFile))
}

// IsNew reports whether nothing was ever stored in the folder.
func (s *Store[State]) IsNew() bool { return s.saved == nil }

// Path returns the path of a file of the folder, as the user knows it.
func (s *Store[State]) Path(name string) string {
	return filepath.Join(s.dir, filepath.FromSlash(name))
}

// NextArchive returns the name of the folder in which the next commit keeps files.
func (s *Store[State]) NextArchive() string {
	entries, _ := os.ReadDir(s.Path(Archives)) // it may not exist yet
	last := 0
	for _, entry := range entries {
		n, _ := strconv.Atoi(entry.Name()) // 0 for a name of the teacher's
		last = max(last, n)
	}
	return path.Join(Archives, strconv.Itoa(last+1))
}

// Read returns the content of a file of the folder: nil if, and only if, it does not exist.
func (s *Store[State]) Read(name string) ([]byte, error) {
	info, err := os.Stat(s.Path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil && !info.Mode().IsRegular() {
		return nil, s.foreign(name)
	}
	data, err := os.ReadFile(s.Path(name))
	if err != nil {
		return nil, lang.T("cannot read %s: %v", "impossible de lire %s : %v", s.Path(name), cause(err))
	}
	return append([]byte{}, data...), nil
}

// Claim makes sure that reports of those names would replace nothing but our own.
func (s *Store[State]) Claim(names ...string) error {
	for _, name := range names {
		if info, err := os.Lstat(s.Path(name)); err == nil && (s.files[name] == nil || !info.Mode().IsRegular()) {
			return s.foreign(name)
		}
	}
	return nil
}

func (s *Store[State]) foreign(name string) error {
	return lang.T("%s is in the way, and bareme did not write it: move it, or keep the reports in another folder",
		"%s gêne, et bareme ne l'a pas écrit : déplacez-le, ou mettez les rapports dans un autre dossier", s.Path(name))
}

// unchanged makes sure that a file still has the content that was read.
func (s *Store[State]) unchanged(name string, read []byte) error {
	data, err := s.Read(name)
	if err == nil && !bytes.Equal(data, read) {
		return lang.T("%s changed while the reports were being made, so nothing was written: grade again",
			"%s a changé pendant la préparation des rapports, rien n'a donc été écrit : relancez la correction", s.Path(name))
	}
	return err
}
