package grader

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strconv"

	"github.com/bareme/bareme/grader/submission"
)

// digest hashes texts, each after its length so that their bounds count.
func digest(texts ...string) []byte {
	h := sha256.New()
	for _, text := range texts {
		fmt.Fprintf(h, "%d:%s", len(text), text)
	}
	return h.Sum(nil)
}

func hash(texts ...string) string { return hex.EncodeToString(digest(texts...)) }

func hashFiles(files []submission.File) string {
	var texts []string
	for _, file := range files {
		texts = append(texts, file.Name, file.Text)
	}
	return hash(texts...)
}

// A seeder derives the seeds of one test's cases. They depend on no submission,
// on no other question and on no order of work.
type seeder struct {
	seed     uint64
	question string
	test     int
}

// of returns the seed for one use in one case. It fits an int64.
func (s seeder) of(use string, number int) uint64 {
	sum := digest(strconv.FormatUint(s.seed, 10), s.question, strconv.Itoa(s.test), use, strconv.Itoa(number))
	return binary.BigEndian.Uint64(sum) >> 1
}
