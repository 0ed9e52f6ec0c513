// Package text decodes files however an editor or a spreadsheet saved them.
package text

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// BOM is the byte order mark.
const BOM = "\ufeff"

// A Form is how a file was saved. The zero Form is plain UTF-8.
type Form struct {
	UTF16    encoding.Encoding // nil unless it was in UTF-16
	BOM      bool
	CodePage bool // some lines were in Windows-1252
}

// Decode returns a file as UTF-8, without a byte order mark. Its line ends stay as they are.
func Decode(data []byte) (string, Form) {
	text, form := Unicode(data, data)
	if form.CodePage = !utf8.ValidString(text); !form.CodePage {
		return text, form
	}
	// Line by line, since a file edited on two machines mixes both encodings.
	var converted strings.Builder
	for line := range strings.Lines(text) {
		converted.WriteString(FromCodePage(charmap.Windows1252, line))
	}
	return converted.String(), form
}

// Unicode is [Decode] for a caller who chooses the code page: it leaves such bytes
// as they are. Only head, the start of data, is looked at to recognise UTF-16.
func Unicode(data, head []byte) (string, Form) {
	form := Form{UTF16: utf16Of(head)}
	if form.UTF16 != nil {
		data, _ = form.UTF16.NewDecoder().Bytes(data[:len(data)&^1]) // it replaces what it cannot read
	}
	text, marked := strings.CutPrefix(string(data), BOM)
	form.BOM = marked
	return text, form
}

// utf16Of recognises UTF-16 by its byte order mark, or else by the upper half of
// its characters, which is about zero in alphabets. It returns nil for other text.
func utf16Of(head []byte) encoding.Encoding {
	var low [2]int
	for i, b := range head {
		if b < '\t' {
			low[i%2]++
		}
	}
	isUpperHalf := func(i int) bool { return low[i] > len(head)/4 && 4*low[1-i] < low[i] }
	switch {
	case bytes.HasPrefix(head, []byte(BOM)):
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}), isUpperHalf(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case isUpperHalf(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return nil
}

// FromCodePage reads raw in a code page, unless it is UTF-8 already.
func FromCodePage(page *charmap.Charmap, raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	var text strings.Builder
	for i := range len(raw) {
		text.WriteRune(page.DecodeByte(raw[i]))
	}
	return text.String()
}
