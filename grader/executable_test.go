package grader

import (
	"strings"
	"testing"
)

func TestIdentifyReadsNoFurtherThanABuildID(t *testing.T) {
	part, filler := strings.Repeat("a", 20), strings.Repeat(".", headSize)
	id := strings.Join([]string{part, part, part, part}, "/")
	of := func(file string) string {
		identity, err := identify(strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		return identity
	}
	for _, mark := range buildIDMarks {
		if of(mark+id+filler+"1") != of(mark+id+filler+"2") || of(mark+id) == of(mark+id[:len(id)-1]+"b") {
			t.Errorf("after %q, the ID does not decide", mark)
		}
		if of(mark+"custom"+filler+"1") == of(mark+"custom"+filler+"2") {
			t.Errorf("after %q, an ID that is no hash is trusted", mark)
		}
	}
}
