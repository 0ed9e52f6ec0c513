package sheet

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const bom = "\ufeff"

// decode returns a file as UTF-8 with "\n" line ends, or false if it is not text.
func decode(data []byte) (string, bool) {
	if order, ok := utf16Order(data); ok {
		var err error
		if data, err = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err != nil {
			return "", false
		}
	}
	if bytes.IndexByte(data, 0) >= 0 || bytes.HasPrefix(data, []byte("%PDF-")) {
		return "", false
	}
	text := strings.TrimRight(strings.TrimPrefix(string(data), bom), "\x1a")
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	if !utf8.ValidString(text) {
		text = fromCodePage(text)
	}
	return strings.TrimLeft(text, bom), true
}

// utf16Order recognises UTF-16 by its byte order mark, or else by the zero half of Latin letters.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros[1] > len(data)/4 && zeros[0] < zeros[1]/4:
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > len(data)/4 && zeros[1] < zeros[0]/4:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, false
}

// fromCodePage decodes the lines that are not UTF-8. Excel saves CSV in a code page
// of Windows, the Mac or MS-DOS: the right one yields the most likely characters.
func fromCodePage(text string) string {
	const likely = "éèêëàâäáãçîïíôöóùûüúñœÉÈÀÇ’«»°…–€\u00a0"
	best, bestScore := "", -1
	for _, page := range []*charmap.Charmap{charmap.Windows1252, charmap.Macintosh, charmap.CodePage850} {
		var decoded strings.Builder
		score := 0
		for line := range strings.Lines(text) {
			if utf8.ValidString(line) {
				decoded.WriteString(line)
				continue
			}
			for _, b := range []byte(line) {
				r := page.DecodeByte(b)
				decoded.WriteRune(r)
				if r >= utf8.RuneSelf && strings.ContainsRune(likely, r) {
					score++
				}
			}
		}
		if score > bestScore {
			best, bestScore = decoded.String(), score
		}
	}
	return best
}
