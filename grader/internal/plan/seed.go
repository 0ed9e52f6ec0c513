package plan

import (
	"encoding/binary"
	"strconv"

	"github.com/bareme/bareme/grader/internal/exercise"
)

// A Seeder derives the seeds of one test's cases. They depend on no submission,
// on no other question and on no order of work.
type Seeder struct {
	Seed     uint64
	Question string
	Test     int
}

// Of returns the seed for one use in one case. It fits an int64.
func (s Seeder) Of(use string, number int) uint64 {
	sum := exercise.Digest(strconv.FormatUint(s.Seed, 10), s.Question, strconv.Itoa(s.Test), use, strconv.Itoa(number))
	return binary.BigEndian.Uint64(sum) >> 1
}
