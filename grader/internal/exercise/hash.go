package exercise

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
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
