package sheet

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/text"
)

const bom = text.BOM

// decode returns the text of a file without its byte order mark, or false if it is not text.
// Only that mark and the first line are looked at. Text in a code page is left for fromCodePage.
func (d *Dialect) decode(data []byte) (string, bool) {
	content, form := text.Unicode(data, data[:max(len(firstLine(data)), min(len(bom), len(data)))])
	if d.encoding, d.bom = form.UTF16, form.BOM; !d.bom && isBinary([]byte(content)) {
		return "", false
	}
	content = strings.TrimRight(strings.TrimLeft(content, bom), "\x1a")
	d.ascii = d.encoding == nil && isASCII(content)
	return content, true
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
