package grader

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decodeText reads a file of an exercise as UTF-8 with plain line ends. Windows
// may have saved it with a byte order mark, as UTF-16 or as Windows-1252.
func decodeText(data []byte) string {
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
		data = decoded
	}
	var text strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(string(data), "\r\n", "\n")) {
		if !utf8.ValidString(line) {
			line, _ = charmap.Windows1252.NewDecoder().String(line) // it takes any byte
		}
		text.WriteString(line)
	}
	return text.String()
}
