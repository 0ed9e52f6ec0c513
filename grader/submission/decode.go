package submission

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/bareme/bareme/grader/lang"
)

// decode returns data as UTF-8, whichever encoding an editor saved it in.
func decode(data []byte) (string, []lang.Text) {
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		return strings.TrimPrefix(string(utf16.Decode(units)), "\ufeff"), []lang.Text{convertedFrom("UTF-16")}
	}
	var notes []lang.Text
	text, marked := strings.CutPrefix(string(data), "\ufeff")
	if marked {
		notes = append(notes, lang.T("the byte order mark (BOM) was removed", "la marque d'ordre des octets (BOM) a été retirée"))
	}
	if utf8.ValidString(text) {
		return text, notes
	}
	// Line by line, since a file edited on two machines mixes both encodings.
	var converted strings.Builder
	for line := range strings.Lines(text) {
		if !utf8.ValidString(line) {
			line = decodeBytes(charmap.Windows1252, line)
		}
		converted.WriteString(line)
	}
	return converted.String(), append(notes, convertedFrom("Windows-1252"))
}

func convertedFrom(encoding string) lang.Text {
	return lang.T("converted from %s to UTF-8", "converti de %s en UTF-8", encoding)
}

// utf16Order returns the byte order of data if it is UTF-16, or else nil.
// Without a mark it shows in the zeros: source is mostly ASCII, so one byte of
// most pairs is zero, always on the same side.
func utf16Order(data []byte) binary.ByteOrder {
	var first, second int
	for i := 0; i+1 < len(data); i += 2 {
		switch {
		case data[i] == 0 && data[i+1] != 0:
			first++
		case data[i] != 0 && data[i+1] == 0:
			second++
		}
	}
	half := len(data) / 4
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), first > half:
		return binary.BigEndian
	case second > half:
		return binary.LittleEndian
	}
	return nil
}
