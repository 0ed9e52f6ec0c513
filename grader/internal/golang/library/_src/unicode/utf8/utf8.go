// Package utf8 gives the host only the bytes that it will read, since a native
// is charged for the whole of its arguments.
package utf8

func DecodeRune(p []byte) (r rune, size int) { return _DecodeRune(p[:min(len(p), UTFMax)]) }
func DecodeRuneInString(s string) (r rune, size int) {
	return _DecodeRuneInString(s[:min(len(s), UTFMax)])
}
func DecodeLastRune(p []byte) (r rune, size int) { return _DecodeLastRune(p[max(len(p)-UTFMax, 0):]) }
func DecodeLastRuneInString(s string) (r rune, size int) {
	return _DecodeLastRuneInString(s[max(len(s)-UTFMax, 0):])
}
func AppendRune(p []byte, r rune) []byte { return append(p, string(r)...) }
