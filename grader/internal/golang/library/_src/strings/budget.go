package strings

import "internal/budget"

// These read only a part of s. They are not natives, which are charged for all of it.

func HasPrefix(s, prefix string) bool { return s[:min(len(s), len(prefix))] == prefix }
func HasSuffix(s, suffix string) bool { return s[max(len(s)-len(suffix), 0):] == suffix }

// These charge the budget for memory before they allocate it.

func Repeat(s string, count int) string     { budget.Allocate(count, len(s)); return _Repeat(s, count) }
func ReplaceAll(s, old, new string) string  { return Replace(s, old, new, -1) }
func Split(s, sep string) []string          { return SplitN(s, sep, -1) }
func SplitAfter(s, sep string) []string     { return SplitAfterN(s, sep, -1) }
func (r *Replacer) Replace(s string) string { _ = r.oldnew; return replaceWith(r, s) }

func replaceWith(r *Replacer, s string) string

func (b *Builder) Grow(n int)                    { budget.Allocate(n, 1); _Builder_Grow(b, n) }
func (b *Builder) Len() int                      { return len(b.buf) }
func (b *Builder) Write(p []byte) (int, error)   { return b.WriteString(string(p)) }
func (b *Builder) WriteRune(r rune) (int, error) { return b.WriteString(string(r)) }

func (b *Builder) WriteString(s string) (int, error) {
	if b.addr != b {
		_Builder_Grow(b, 0) // It marks a new Builder, and panics over a copied one.
	}
	b.buf = append(b.buf, s...)
	return len(s), nil
}

func (b *Builder) WriteByte(c byte) error {
	if b.addr != b {
		_Builder_Grow(b, 0)
	}
	b.buf = append(b.buf, c)
	return nil
}
