// Package rand stands in for crypto/rand. Its bytes come from the case's seed, so they keep no secret.
package rand

import (
	"io"
	"math/big"

	"github.com/bareme/bareme/grader/internal/world"
)

// Reader is the source of Read. A program may put another in its place.
var Reader io.Reader

func init() { world.AtStart(func() { Reader = reader{} }) }

type reader struct{}

func (reader) Read(p []byte) (int, error) {
	world.Current().Random(p)
	return len(p), nil
}

func Read(b []byte) (n int, err error) {
	if n, err = io.ReadFull(Reader, b); err != nil {
		panic("crypto/rand: failed to read random data: " + err.Error())
	}
	return n, nil
}

func Text() string {
	const letters, length = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 26
	text := make([]byte, length)
	_, _ = Read(text) // it never fails
	for i, b := range text {
		text[i] = letters[int(b)%len(letters)]
	}
	return string(text)
}

// Int draws as many bits as the largest answer has, until they make a number below limit.
func Int(rand io.Reader, limit *big.Int) (n *big.Int, err error) {
	if limit.Sign() <= 0 {
		panic("crypto/rand: argument to Int is <= 0")
	}
	n = new(big.Int).Sub(limit, big.NewInt(1))
	bits := n.BitLen()
	for drawn := make([]byte, (bits+7)/8); bits > 0; {
		if _, err := io.ReadFull(rand, drawn); err != nil {
			return nil, err
		}
		drawn[0] &= 0xff >> (8*len(drawn) - bits)
		if n.SetBytes(drawn).Cmp(limit) < 0 {
			break
		}
	}
	return n, nil
}
