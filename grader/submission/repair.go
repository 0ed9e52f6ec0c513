package submission

import (
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/lang"
)

// repair turns the bytes of the file called name into clean text, and says
// what it did. Every line keeps its number.
func repair(name string, data []byte) (string, []lang.Text) {
	text, notes := decode(data)
	step := func(change func(string) string, note lang.Text) {
		if changed := change(text); changed != text {
			text, notes = changed, append(notes, note)
		}
	}
	step(unifyLineEnds, lang.T("Windows or old Mac line ends were converted", "les fins de ligne Windows ou Mac ont été converties"))
	if isPage(name) {
		step(pageText, lang.T("the code was taken from the online text", "le code a été extrait du texte en ligne"))
	}
	step(stripFences, lang.T("the Markdown fences and the text around the code were ignored",
		"les balises Markdown et le texte autour du code ont été ignorés"))
	step(plainSpaces, lang.T("no-break spaces or invisible characters were replaced",
		"des espaces insécables ou des caractères invisibles ont été remplacés"))
	return text, notes
}

// CR CR LF is what a CR LF becomes when it is converted a second time.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// unifyLineEnds also converts Unicode's line separator, where it is the text's usual line end.
func unifyLineEnds(text string) string {
	const separator = "\u2028"
	text = lineEnds.Replace(text)
	if strings.Count(text, separator) > strings.Count(text, "\n") {
		return strings.ReplaceAll(text, separator, "\n")
	}
	return text
}

// plainSpaces replaces the spaces that Go does not accept, and removes what is
// invisible, everywhere but in literals and comments. In a text that has
// lost every ordinary space, those of the literals were changed along with the rest.
func plainSpaces(text string) string {
	if !strings.Contains(text, " ") {
		text = strings.ReplaceAll(text, "\u00a0", " ")
	}
	var clean strings.Builder
	for text != "" {
		piece, isCode := nextPiece(text)
		text = text[len(piece):]
		if isCode {
			piece = strings.Map(plainSpace, piece)
		}
		clean.WriteString(piece)
	}
	// Go refuses these two even in a comment.
	return illegal.Replace(clean.String())
}

var illegal = strings.NewReplacer("\ufeff", "", "\x00", " ")

func plainSpace(r rune) rune {
	const endOfFile = '\x1a' // left by DOS tools
	switch {
	case r == '\n' || r == '\t':
		return r
	case unicode.IsSpace(r) || r == endOfFile:
		return ' '
	case r > unicode.MaxASCII && unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

// nextPiece returns the comment or the literal that text starts with, or else
// the code up to the next one. Unlike go/scanner it keeps every byte, and
// takes what is never closed for code.
func nextPiece(text string) (piece string, isCode bool) {
	through := func(from int, end string) (string, bool) {
		if i := strings.Index(text[from:], end); i >= 0 {
			return text[:from+i+len(end)], false
		}
		return text, end != "\n"
	}
	switch {
	case strings.HasPrefix(text, "//"):
		return through(2, "\n")
	case strings.HasPrefix(text, "/*"):
		return through(2, "*/")
	case text[0] == '`':
		return through(1, "`")
	case text[0] == '"' || text[0] == '\'':
		for i := 1; i < len(text); i++ {
			switch text[i] {
			case '\\':
				i++
			case text[0], '\n':
				return text[:i+1], false
			}
		}
		return text, false
	}
	if i := strings.IndexAny(text[1:], "/`\"'"); i >= 0 {
		return text[:1+i], true
	}
	return text, true
}

var (
	fence          = pattern("(?m)(?:^|})([ \t\u00a0]*(?:```+|~~~+)[ \t]*)([^`~\n]*)$")
	codeAfterFence = pattern(`(package|import|func)[ \t\x{a0}(]`)
	goDeclaration  = pattern(`(?m)^[ \t]*(import[ \t]*[("]|(type|var|const)[ \t]+[(\pL_])`)
)

// stripFences blanks every line of a Markdown text that is not Go declarations.
// Fences need not be paired, since a copy often takes only one of them, and may
// touch the code.
func stripFences(text string) string {
	if !strings.Contains(text, "```") && !strings.Contains(text, "~~~") {
		return text
	}
	fences := fence().FindAllStringSubmatchIndex(text, -1)
	if fences == nil || quotedInGo(text, fences[0][2]) {
		return text
	}
	var code strings.Builder
	start, inside, language := 0, false, ""
	block := func(end int) {
		lines := text[start:end]
		plain := strings.Map(plainSpace, lines)
		mayBeGo := inside && (language == "" || strings.HasPrefix(language, "go"))
		if !holdsGo(plain) && (!mayBeGo || !goDeclaration().MatchString(plain)) {
			lines = strings.Repeat("\n", strings.Count(lines, "\n"))
		}
		code.WriteString(lines)
	}
	for _, f := range fences {
		block(f[2])
		start, language = f[1], strings.ToLower(strings.TrimSpace(text[f[4]:f[5]]))
		if at := codeAfterFence().FindStringIndex(text[f[4]:f[5]]); at != nil {
			start, language = f[4]+at[0], "go"
		}
		inside = !inside || language != ""
	}
	block(len(text))
	return code.String()
}

// quotedInGo reports whether the line at offset is in a comment or a raw string of a Go file.
func quotedInGo(text string, offset int) bool {
	for start := 0; start < offset; {
		piece, isCode := nextPiece(text[start:])
		if start+len(piece) > offset {
			return !isCode && (strings.HasPrefix(piece, "/*") || holdsGo(text[:start]))
		}
		start += len(piece)
	}
	return false
}
