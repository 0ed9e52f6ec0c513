// Package library holds the packages that a student may import.
//
// Each is Go source of our own, under _src, which is type-checked and lowered
// with the student's code, so no toolchain is needed at run time. A function
// declared there without a body is native: Native gives the host function that
// does its work, most often the real package's own.
package library

import (
	"embed"
	"slices"
)

//go:generate go run ./generate

//go:embed all:_src
var sources embed.FS

var allowed = []string{
	"bufio", "bytes", "cmp", "container/heap", "container/list", "container/ring", "context",
	"crypto/md5", "crypto/sha1", "crypto/sha256",
	"embed", "encoding/base64", "encoding/binary", "encoding/csv", "encoding/hex", "encoding/json",
	"errors", "flag", "fmt", "hash", "hash/crc32", "hash/fnv",
	"io", "io/fs", "io/ioutil", "iter", "log", "maps",
	"math", "math/big", "math/bits", "math/cmplx", "math/rand", "math/rand/v2",
	"os", "path", "path/filepath", "reflect", "regexp", "runtime", "slices", "sort", "strconv", "strings",
	"sync", "sync/atomic", "text/tabwriter", "time", "unicode", "unicode/utf16", "unicode/utf8",
	"crypto/rand", // last, since a student who writes rand means math/rand
}

// Allowed reports whether a student may import the package.
func Allowed(path string) bool { return slices.Contains(allowed, path) }

// Paths lists the packages that a student may import. Of two that have the same name, the likelier comes first.
func Paths() []string { return slices.Clone(allowed) }

var forTests = []string{"testing", "testing/fstest", "testing/iotest", "testing/quick"}

// ForTests reports whether the package is one that only a teacher's tests may import.
func ForTests(path string) bool { return slices.Contains(forTests, path) }

// TestPaths lists those packages, in order.
func TestPaths() []string { return slices.Clone(forTests) }
