package host

import (
	"io"
	"math"
	"strings"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// allocate charges for count items. It charges nothing if the count is negative or the
// size overflows, since the real function will then panic.
func allocate(m *machine.Machine, count, size int) {
	if count > 0 && size > 0 && count <= math.MaxInt/size {
		m.Allocate(count * size)
	}
}

// Some functions of strings and bytes can return far more than they are given.
// They are wrapped, so that the result is charged before it is allocated.
type text interface{ string | []byte }

func join[T text](inner func([]T, T) T) any {
	return func(m *machine.Machine, parts []T, separator T) T {
		size := 0
		for _, part := range parts {
			size += len(part) + len(separator)
		}
		m.Allocate(size)
		return inner(parts, separator)
	}
}

func replace[T text](inner func(T, T, T, int) T, count func(T, T) int) any {
	return func(m *machine.Machine, s, from, to T, limit int) T {
		allocate(m, atMost(limit, count(s, from)), len(to))
		return inner(s, from, to, limit)
	}
}

func split[T text](inner func(T, T, int) []T, count func(T, T) int) any {
	return func(m *machine.Machine, s, separator T, limit int) []T {
		allocate(m, atMost(limit, count(s, separator)), int(unsafe.Sizeof(s)))
		return inner(s, separator, limit)
	}
}

// atMost returns n, or limit if that is smaller. A negative limit means no limit.
func atMost(limit, n int) int {
	if limit < 0 {
		return n
	}
	return min(limit, n)
}

func replaceWith(m *machine.Machine, r *strings.Replacer, s string) string {
	out := &paidBuilder{m: m}
	_, _ = r.WriteString(out, s) // A Builder never fails.
	return out.text.String()
}

type paidBuilder struct {
	m    *machine.Machine
	text strings.Builder
}

func (b *paidBuilder) Write(p []byte) (int, error) {
	b.m.Allocate(len(p))
	return b.text.Write(p)
}

// write prints s. A failure of the stream is not the program's to handle.
func write(m *machine.Machine, s string) int {
	_, _ = io.WriteString(m.Stdout(), s)
	return len(s)
}
