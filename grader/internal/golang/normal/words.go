package normal

import (
	"go/scanner"
	"go/token"
	"go/types"
	"strings"
	"unicode/utf8"
)

// Shorter names and comments are alike by chance.
const (
	leastName    = 4
	leastComment = 12
)

// Wording is the same for two texts that differ only in their names, constants, comments and layout.
func Wording(text string) string {
	var kinds []byte
	for tokens := scannerOf(text, 0); ; {
		switch _, kind, _ := tokens.Scan(); kind {
		case token.EOF:
			return string(kinds)
		case token.SEMICOLON, token.COMMA:
		default:
			kinds = append(kinds, byte(kind))
		}
	}
}

func scannerOf(text string, mode scanner.Mode) *scanner.Scanner {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, mode)
	return &tokens
}

// Words lists what a form leaves out of some code: the names that its author may have chosen, and the comments.
func Words(text string) (names, comments []string) {
	tokens := scannerOf(text, scanner.ScanComments)
	before, last := token.ILLEGAL, ""
	for {
		_, kind, word := tokens.Scan()
		if last != "" && kind != token.PERIOD { // or it may be a package's
			names = append(names, last)
		}
		switch last = ""; kind {
		case token.EOF:
			return names, comments
		case token.IDENT:
			if before != token.PERIOD && utf8.RuneCountInString(word) >= leastName && types.Universe.Lookup(word) == nil {
				last = word
			}
		case token.COMMENT:
			if word = strings.Join(strings.Fields(strings.Trim(word, "/*")), " "); utf8.RuneCountInString(word) >= leastComment {
				comments = append(comments, word)
			}
		}
		before = kind
	}
}
