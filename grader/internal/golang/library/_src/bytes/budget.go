package bytes

import "internal/budget"

// These read only a part of s. They are not natives, which are charged for all of it.

func HasPrefix(s, prefix []byte) bool { return Equal(s[:min(len(s), len(prefix))], prefix) }
func HasSuffix(s, suffix []byte) bool { return Equal(s[max(len(s)-len(suffix), 0):], suffix) }
func (b *Buffer) Bytes() []byte       { return b.buf[b.off:] }

// These charge the budget for memory before they allocate it.

func Repeat(b []byte, count int) []byte    { budget.Allocate(count, len(b)); return _Repeat(b, count) }
func ReplaceAll(s, old, new []byte) []byte { return Replace(s, old, new, -1) }
func Split(s, sep []byte) [][]byte         { return SplitN(s, sep, -1) }
func SplitAfter(s, sep []byte) [][]byte    { return SplitAfterN(s, sep, -1) }
func (b *Buffer) Grow(n int)               { budget.Allocate(n, 1); _Buffer_Grow(b, n) }

func (b *Buffer) WriteString(s string) (int, error) {
	budget.Allocate(len(s), 1)
	return _Buffer_WriteString(b, s)
}
