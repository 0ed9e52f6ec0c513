package source

import (
	"go/scanner"
	"go/token"
	"iter"
	"slices"
	"strings"
)

// maxNesting bounds the depth of a declaration's syntax tree, which the parser,
// the type checker and the engines all walk by recursion.
const maxNesting = 2000

// uncomment turns comments into spaces, so that directives have no effect and
// positions stay the same. mask also hides the opening mark of any comment or raw
// string that is never closed, so that a scanner sees the code after it.
//
// Set suspicious for a text that does not parse. A comment or a raw string then counts
// as unclosed if it runs over a function, and its closing mark seems to be a later one's.
func uncomment(raw string, suspicious bool) (text, mask string) {
	out := []byte(raw)
	var unclosed []int
	if bom := "\uFEFF"; strings.HasPrefix(raw, bom) {
		blank(out[:len(bom)])
	}
	lastClose, depth := strings.LastIndex(raw, "*/"), 0
	for i := 0; i < len(raw); {
		n := 1
		switch rest := raw[i:]; {
		case rest[0] == '{':
			depth++
		case rest[0] == '}':
			depth = max(0, depth-1)
		case rest[0] == '"' || rest[0] == '\'':
			n = quoted(rest)
		case rest[0] == '`':
			inside, after, closed := strings.Cut(rest[1:], "`")
			if !closed || suspicious && holdsFunc(inside) && opensString(inside, after) {
				unclosed = append(unclosed, i)
			} else {
				n = len(inside) + 2
			}
		case strings.HasPrefix(rest, "//"):
			line, _, _ := strings.Cut(rest, "\n")
			n = len(line)
			blank(out[i : i+n])
		case strings.HasPrefix(rest, "/*") && lastClose < i+2:
			unclosed = append(unclosed, i)
		case strings.HasPrefix(rest, "/*"):
			inside, _, _ := strings.Cut(rest[2:], "*/")
			if before, _, again := strings.Cut(inside, "/*"); suspicious && depth > 0 && again && leavesBlock(before) {
				unclosed = append(unclosed, i)
			} else {
				n = len(inside) + 4
				blank(out[i : i+n])
			}
		}
		i += n
	}
	text = string(out)
	for _, i := range unclosed {
		out[i] = '?'
	}
	return text, string(out)
}

func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}

// quoted measures the string or rune that starts text. It ends with its line at the latest.
func quoted(text string) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '\n':
			return i
		case text[i] == text[0]:
			return i + 1
		case text[i] == '\\' && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		}
	}
	return len(text)
}

// holdsFunc reports whether a line of text, other than the first, starts a function.
func holdsFunc(text string) bool {
	_, rest, _ := strings.Cut(text, "\n")
	for line := range strings.Lines(rest) {
		if strings.HasPrefix(strings.TrimSpace(line), "func ") {
			return true
		}
	}
	return false
}

// leavesBlock reports whether text seems to run past the end of the function that it starts in.
func leavesBlock(text string) bool {
	return holdsFunc(text) || strings.Count(text, "}") > strings.Count(text, "{")
}

// opensString reports whether a backquote between these texts looks like an opening one.
func opensString(before, after string) bool {
	before = strings.TrimRight(before, " \t")
	for _, lead := range []string{"return", "=", "(", ","} {
		if strings.HasSuffix(before, lead) {
			return true
		}
	}
	return after != "" && !strings.Contains(" \t\r\n),+};", after[:1])
}

// A lexeme is a token and its place in a text.
type lexeme struct {
	tok    token.Token
	text   string
	offset int
	indent int // bytes before it on its line if it comes first there, else -1
}

// lexemes yields the tokens of text, whatever its errors.
func lexemes(text string) iter.Seq[lexeme] {
	return func(yield func(lexeme) bool) {
		f := token.NewFileSet().AddFile("", -1, len(text))
		var s scanner.Scanner
		s.Init(f, []byte(text), nil, 0)
		for {
			pos, tok, lit := s.Scan()
			if tok == token.EOF {
				return
			}
			l := lexeme{tok: tok, text: lit, offset: f.Offset(pos), indent: -1}
			if before := strings.TrimRight(text[:l.offset], " \t"); before == "" || before[len(before)-1] == '\n' {
				l.indent = l.offset - len(before)
			}
			if !yield(l) {
				return
			}
		}
	}
}

func scan(text string) []lexeme { return slices.Collect(lexemes(text)) }

// bracket returns 1 for an opening bracket of any kind, -1 for a closing one, else 0.
func bracket(tok token.Token) int {
	switch tok {
	case token.LPAREN, token.LBRACK, token.LBRACE:
		return 1
	case token.RPAREN, token.RBRACK, token.RBRACE:
		return -1
	default:
		return 0
	}
}

// Alike reports whether two texts differ only in layout and comments.
func Alike(a, b string) bool { return fingerprint(a) == fingerprint(b) }

// fingerprint is the same for two texts that differ only in layout.
func fingerprint(text string) string {
	var b strings.Builder
	for l := range lexemes(text) {
		if l.tok != token.SEMICOLON && l.tok != token.COMMA {
			b.WriteByte(byte(l.tok))
			b.WriteString(l.text)
			b.WriteByte(0)
		}
	}
	return b.String()
}

// tooDeep finds where text passes maxNesting. Besides brackets it counts the
// operators and keywords of one expression, since each may add a level.
func tooDeep(text string) (offset int, found bool) {
	if len(text) <= maxNesting {
		return 0, false
	}
	type level struct{ base, elses, operators int }
	var outer []level
	var at level
	last := token.ILLEGAL
	for l := range lexemes(text) {
		switch {
		case bracket(l.tok) > 0:
			at.operators++
			outer = append(outer, at)
			at = level{base: at.base + at.elses + at.operators}
		case bracket(l.tok) < 0 && len(outer) > 0:
			at, outer = outer[len(outer)-1], outer[:len(outer)-1]
		case l.tok == token.SEMICOLON && last == token.RBRACE:
			at = level{base: at.base}
		case l.tok == token.SEMICOLON || l.tok == token.COMMA || l.tok == token.IF:
			at.operators = 0
		case l.tok == token.ELSE:
			at.elses++
		case !l.tok.IsLiteral():
			at.operators++
		}
		if at.base+at.elses+at.operators > maxNesting {
			return l.offset, true
		}
		last = l.tok
	}
	return 0, false
}
