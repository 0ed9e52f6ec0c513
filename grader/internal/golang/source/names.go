package source

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// maxSpelling is the length past which a name is not compared with others.
const maxSpelling = 100

// Key returns name without case or underscores. Names with one key match.
func Key(name string) string {
	return strings.ToLower(strings.ReplaceAll(name, "_", ""))
}

// IsMethod reports whether a name is of the form Type.method.
func IsMethod(name string) bool { return strings.Contains(name, ".") }

// HasName reports whether one of names matches name, without regard to case or underscores.
func HasName(names []string, name string) bool {
	key := Key(name)
	return slices.ContainsFunc(names, func(other string) bool { return Key(other) == key })
}

// Nearest returns the one of among that name most plausibly misspells, or "" if
// none is close. Of equally close ones it takes the first.
func Nearest(name string, among []string) string {
	want := []rune(Key(name))
	if len(want) == 0 || len(want) > maxSpelling {
		return ""
	}
	best, least := "", max(1, len(want)/3)+1
	for _, other := range among {
		got := []rune(Key(other))
		if len(got) > maxSpelling {
			continue
		}
		if d := distance(want, got); d < least && d < max(len(want), len(got)) {
			best, least = other, d
		}
	}
	return best
}

// distance counts the insertions, deletions, changes and swaps of neighbours
// that turn a into b.
func distance(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			d[i][j] = min(d[i-1][j], d[i][j-1], d[i-1][j-1]) + 1
			if a[i-1] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-1][j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}

// Declared lists the functions that a file declares, as "f" or "Type.method".
// It only scans, so it is safe on any bytes.
func Declared(text string) []string {
	_, mask := uncomment(text, true)
	var names []string
	seen := map[string]bool{}
	for _, piece := range cut(scan(mask), startsFunc) {
		if !startsFunc(piece) {
			continue
		}
		recv, name := funcName(piece)
		if full := qualified(recv, name.text); !seen[full] {
			seen[full] = true
			names = append(names, full)
		}
	}
	return names
}

// qualified names a function as a suite does.
func qualified(recv, name string) string {
	if recv == "" {
		return name
	}
	return recv + "." + name
}

// splitName undoes qualified.
func splitName(full string) (recv, name string) {
	if recv, name, ok := strings.Cut(full, "."); ok {
		return recv, name
	}
	return "", full
}

// A namer makes names that no input holds, so that no input can use them.
type namer struct {
	prefix string
}

func newNamer(b protocol.Build) namer {
	inputs := []string{b.Starter, b.Driver, b.Reference}
	for _, f := range b.Files {
		inputs = append(inputs, f.Name, f.Text)
	}
	for _, t := range b.Targets {
		inputs = append(inputs, t.Expr)
	}
	all := strings.Join(inputs, "\n")
	if short := "_b_"; !strings.Contains(all, short) {
		return namer{short}
	}
	sum := sha256.Sum256([]byte(all))
	return namer{fmt.Sprintf("_b%x_", sum[:8])}
}

// mangle returns a variant of name that differs for each tag. A tag must hold no underscore.
func (n namer) mangle(tag, name string) string { return n.prefix + tag + "_" + name }

// numbered returns the i-th name of a series.
func (n namer) numbered(series string, i int) string { return n.prefix + series + strconv.Itoa(i) }

// unmangle undoes mangle throughout a message.
func (n namer) unmangle(message string) string {
	parts := strings.Split(message, n.prefix)
	for i := 1; i < len(parts); i++ {
		_, parts[i], _ = strings.Cut(parts[i], "_")
	}
	return strings.Join(parts, "")
}
