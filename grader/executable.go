package grader

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"sync"

	"github.com/bareme/bareme/grader/internal/exercise"
)

// The linker puts a build ID within the first headSize bytes, after one of these marks: the first is that of ELF.
// The ID has four parts, of which the last is a hash of the whole executable.
const (
	headSize    = 32 << 10
	buildIDSize = 4*20 + 3
)

var buildIDMarks = []string{"Go\x00\x00", "Go build ID: \""}

// executable identifies the running program by its bytes, since builds of one version may differ.
// If they cannot be read, it returns a text that no other run has.
var executable = sync.OnceValue(func() string {
	if path, err := os.Executable(); err == nil {
		if file, err := os.Open(path); err == nil {
			if id, err := identify(file); errors.Join(err, file.Close()) == nil {
				return id
			}
		}
	}
	return rand.Text()
})

// identify reads only the head of an executable if the build ID is there, and else the whole.
func identify(file io.Reader) (string, error) {
	head, err := io.ReadAll(io.LimitReader(file, headSize))
	if err != nil {
		return "", err
	}
	for _, mark := range buildIDMarks {
		if _, id, _ := bytes.Cut(head, []byte(mark)); len(id) >= buildIDSize && id[20] == '/' && id[41] == '/' && id[62] == '/' {
			return exercise.Hash(string(head)), nil
		}
	}
	one, other := crc32.NewIEEE(), crc32.New(crc32.MakeTable(crc32.Castagnoli)) // together, many times faster than SHA-256
	size, err := io.Copy(io.MultiWriter(one, other), io.MultiReader(bytes.NewReader(head), file))
	return fmt.Sprint(size, one.Sum32(), other.Sum32()), err
}
