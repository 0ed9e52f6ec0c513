package exercise

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// Digest hashes texts, each after its length so that their bounds count.
func Digest(texts ...string) []byte {
	h := sha256.New()
	for _, text := range texts {
		fmt.Fprintf(h, "%d:%s", len(text), text)
	}
	return h.Sum(nil)
}

func Hash(texts ...string) string { return hex.EncodeToString(Digest(texts...)) }

// HashWith covers all that decides a mark, given the text of the suite. What an exercise does not have adds nothing to it.
func (e *Exercise) HashWith(suiteText string) string {
	texts := []string{suiteText, e.Starter, e.Reference, e.Driver}
	add := func(kind string, files []protocol.File) {
		for _, file := range files {
			texts = append(texts, kind, file.Name, file.Text)
		}
	}
	add("vendor", e.Vendor)
	for _, file := range e.Data {
		texts = append(texts, "data", file.Name, string(file.Data))
	}
	if g := e.GoTests; g != nil {
		texts = append(texts, "module", g.Module)
		add("test", g.Files)
		add("given", g.Given)
		add("own", g.Own)
		add("solution", g.Solution)
	}
	return Hash(texts...)
}

// Fingerprint covers all that was loaded, whereas Hash leaves out the name and what only bears on the wording.
func (e *Exercise) Fingerprint() string {
	goTests, _ := json.Marshal(e.GoTests) // it is plain data
	return Hash(e.Name, e.Hash, e.Statement.En, e.Statement.Fr, e.Traces, fmt.Sprint(e.Funcs != nil), string(goTests))
}
