package course

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"crypto/sha256"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

const (
	keptFile = ".bareme/results.gz"
	// keptStage starts the name under which keptFile is written. A gradebook removes such leftovers of a killed run.
	keptStage = ".bareme/writing-"
)

// A shelf keeps the automatic results of a folder of reports, so that counting a mark grades nobody
// again. Whatever goes wrong with it only costs time. It is safe for concurrent use.
type shelf struct {
	dir string // empty if nothing is to be kept

	mutex   sync.Mutex
	kept    kept
	changed bool
}

// kept is the stored form of a shelf. Only the build that wrote it uses it, so it is free to change.
type kept struct {
	// Key stands for the build, the exercises, the options and the installed Go.
	Key      string
	Outlines []result.Outline
	Notices  []lang.Text
	// Results are in JSON, which tells an empty list from none.
	Results map[workKey][]byte
	// Copies is the comparison of the works whose hash is Compared.
	Copies   result.Comparison
	Compared workKey
}

// A workKey is the hash of a whole submission: its files, its names and its notes.
type workKey [sha256.Size]byte

func keyOf(sub submission.Submission) workKey {
	return sha256.Sum256(fmt.Appendf(nil, "%#v", sub))
}

// openShelf returns the shelf of a folder, if there is one, with the results that these exercises and options gave.
func openShelf(dir string, exercises []*grader.Exercise, options grader.Options) *shelf {
	if dir == "" {
		return &shelf{}
	}
	var stored kept
	var reading sync.WaitGroup
	reading.Go(func() { stored = readKept(filepath.Join(dir, keptFile)) })
	key := grader.Fingerprint(exercises, options)
	if reading.Wait(); stored.Key != key || len(stored.Results) == 0 {
		return &shelf{dir: dir, kept: kept{Key: key, Results: map[workKey][]byte{}}, changed: true}
	}
	return &shelf{dir: dir, kept: stored}
}

// readKept returns nothing if the file is missing or damaged.
func readKept(path string) (stored kept) {
	data, _ := os.ReadFile(path)
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return kept{}
	}
	if data, err = io.ReadAll(unzipped); err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(&stored) != nil {
		return kept{}
	}
	return stored
}

// keepOnly removes the results of any other work.
func (s *shelf) keepOnly(class []submission.Submission) {
	wanted := map[workKey]bool{}
	for _, sub := range class {
		wanted[keyOf(sub)] = true
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	before := len(s.kept.Results)
	maps.DeleteFunc(s.kept.Results, func(key workKey, _ []byte) bool { return !wanted[key] })
	s.changed = s.changed || len(s.kept.Results) < before
}

// get returns a result, which is the caller's to change.
func (s *shelf) get(sub submission.Submission) (r grader.StudentResult, found bool) {
	key := keyOf(sub)
	s.mutex.Lock()
	text := s.kept.Results[key]
	s.mutex.Unlock()
	found = json.Unmarshal(text, &r) == nil
	return r, found
}

// put keeps a result, provided that it would come back as it is.
func (s *shelf) put(sub submission.Submission, r grader.StudentResult) {
	if s.dir == "" {
		return
	}
	text, err := json.Marshal(r)
	if err != nil || bytes.Contains(text, []byte(`\ufffd`)) { // which stands for invalid UTF-8
		return
	}
	key := keyOf(sub)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.kept.Results[key], s.changed = text, true
}

// comparison returns that of some works, and calls compare unless it is kept.
func (s *shelf) comparison(works []grader.Work, compare func() (result.Comparison, error)) (result.Comparison, error) {
	sum := sha256.New()
	for _, w := range works {
		fmt.Fprintf(sum, "%#v", w)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if key := workKey(sum.Sum(nil)); s.kept.Compared != key {
		found, err := compare()
		if err != nil {
			return found, err
		}
		s.kept.Copies, s.kept.Compared, s.changed = found, key, true
	}
	return s.kept.Copies, nil
}

// save writes the shelf, if it has changed. It never makes a folder of reports out of another.
func (s *shelf) save() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.dir == "" || !s.changed || !report.HoldsGradebook(s.dir) {
		return nil
	}
	var data bytes.Buffer
	zipped := gzip.NewWriter(&data)
	if err := errors.Join(gob.NewEncoder(zipped).Encode(s.kept), zipped.Close()); err != nil {
		return err
	}
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return err
	}
	stage := keptStage + rand.Text()
	if err = root.WriteFile(stage, data.Bytes(), 0o644); err == nil {
		err = root.Rename(stage, keptFile)
	}
	if s.changed = err != nil; err != nil {
		err = errors.Join(err, root.Remove(stage))
	}
	return errors.Join(err, root.Close())
}
