package sheet

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

const bom = "\ufeff"

// decode returns the text of a file without its byte order mark, or false if it is not text.
// Only that mark and the first line are looked at. Text in a code page is left for fromCodePage.
func (d *Dialect) decode(data []byte) (string, bool) {
	if d.encoding = utf16Of(data); d.encoding != nil {
		var err error
		if data, err = d.encoding.NewDecoder().Bytes(data); err != nil {
			return "", false
		}
	}
	d.bom = bytes.HasPrefix(data, []byte(bom))
	if !d.bom && isBinary(data) {
		return "", false
	}
	text := strings.TrimRight(strings.TrimLeft(string(data), bom), "\x1a")
	d.ascii = d.encoding == nil && isASCII(text)
	return text, true
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// firstLine is never shorter than one character of UTF-16, unless the file is.
func firstLine(data []byte) []byte {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
		return data[:min(max(end, 2), len(data))]
	}
	return data
}

func isBinary(data []byte) bool {
	for _, magic := range []string{"%PDF-", "\x89PNG\r\n"} {
		if bytes.HasPrefix(data, []byte(magic)) {
			return true
		}
	}
	return bytes.IndexByte(firstLine(data), 0) >= 0
}

// utf16Of recognises UTF-16 by its byte order mark, or else by the upper half of
// the first line's characters, which is about zero in alphabets. It returns nil for other text.
func utf16Of(data []byte) encoding.Encoding {
	head := firstLine(data)
	var low [2]int
	for i, b := range head {
		if b < '\t' {
			low[i%2]++
		}
	}
	isUpperHalf := func(i int) bool { return low[i] > len(head)/4 && 4*low[1-i] < low[i] }
	switch {
	case bytes.HasPrefix(data, []byte(bom)):
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), isUpperHalf(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case isUpperHalf(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return nil
}
