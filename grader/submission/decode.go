package submission

import (
	"github.com/bareme/bareme/grader/internal/text"
	"github.com/bareme/bareme/grader/lang"
)

// decode returns data as UTF-8, and says what that took.
func decode(data []byte) (decoded string, notes []lang.Text) {
	decoded, form := text.Decode(data)
	if form.UTF16 != nil {
		notes = append(notes, convertedFrom("UTF-16"))
	} else if form.BOM {
		notes = append(notes, lang.T("the byte order mark (BOM) was removed", "la marque d'ordre des octets (BOM) a été retirée"))
	}
	if form.CodePage {
		notes = append(notes, convertedFrom("Windows-1252"))
	}
	return decoded, notes
}

func convertedFrom(encoding string) lang.Text {
	return lang.T("converted from %s to UTF-8", "converti de %s en UTF-8", encoding)
}
