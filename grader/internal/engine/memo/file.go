package memo

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

const (
	filePrefix = "answers-"
	// maxFiles is how many a folder keeps: those that were written last.
	maxFiles = 32
)

// stored is what a file holds, after its checksum.
type stored struct {
	Name    string
	Answers []storedAnswer
}

type storedAnswer struct{ Key, Answer []byte }

// Open returns the memo that a folder keeps under a name, which must stand for the executable.
// It is empty if its file is missing or damaged, or leaves little room for new answers.
func Open(dir, name string) *Memo {
	m := &Memo{path: filepath.Join(dir, filePrefix+name)}
	data, _ := os.ReadFile(m.path)
	if len(data) < sha256.Size || len(data) > maxBytes*7/8 {
		return m
	}
	if sum := sha256.Sum256(data[sha256.Size:]); !bytes.HasPrefix(data, sum[:]) {
		return m
	}
	file, err := protocol.Decode[stored](data[sha256.Size:])
	if err != nil || file.Name != filepath.Base(m.path) {
		return m
	}
	for _, a := range file.Answers {
		if len(a.Key) == len(key{}) {
			m.add(key(a.Key), a.Answer)
		}
	}
	m.changed = false
	return m
}

// Save writes the memo, if it has a file and has learnt anything. Only the user may read that file.
func (m *Memo) Save() error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.path == "" || !m.changed {
		return nil
	}
	dir, name := filepath.Split(m.path)
	file := stored{Name: name}
	for k, answer := range m.answers {
		file.Answers = append(file.Answers, storedAnswer{k[:], answer})
	}
	data := protocol.Encode(make([]byte, sha256.Size), &file)
	sum := sha256.Sum256(data[sha256.Size:])
	copy(data, sum[:])
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	m.changed = false
	// A file that is cut short, or that two runs write at once, fails its checksum.
	return errors.Join(os.WriteFile(m.path, data, 0o600), removeOldest(dir))
}

func removeOldest(dir string) error {
	entries, err := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), filePrefix) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files[min(len(files), maxFiles):] {
		err = errors.Join(err, os.Remove(filepath.Join(dir, file.Name())))
	}
	return err
}
