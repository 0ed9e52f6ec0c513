package explain

// The parser notices a missing } far from where it belongs, most often at the end
// of the function. The indentation tells more: a block whose lines come back to the
// left of it with no } is the one that was left open.

import (
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// tabWidth is the number of spaces that a tab counts for.
const tabWidth = 4

// A codeLine is a line that holds tokens. It ends further down if it holds a text of several lines.
type codeLine struct {
	number, end, indent int
	tokens              []token.Token
}

// A block is a { that is not closed yet.
type block struct {
	line, indent int
	filled       bool // something follows the brace, on its line or further to the right
}

// missingBrace explains a syntax error that comes from a { left open. It returns the zero Text for any other.
func missingBrace(e protocol.Diagnostic, files []protocol.File) lang.Text {
	lines := functionAround(e.At, files)
	if openBraces(lines) <= 0 || strings.Contains(e.Message.En, "not terminated") {
		return lang.Text{}
	}
	open, last, found := leftOpen(lines)
	switch {
	case found && last > e.At.Line:
		return lang.Text{} // this error comes first, and is another one
	case found && last == open:
		return lang.T("A closing brace } is missing: a { of line %d is never closed.",
			"Il manque une accolade fermante } : une { de la ligne %d n'est jamais refermée.", open)
	case found:
		return lang.T("A closing brace } is missing. Going by the indentation, the { of line %d should be closed after line %d.",
			"Il manque une accolade fermante }. D'après l'indentation, la { de la ligne %d devrait être refermée après la ligne %d.", open, last)
	case e.At.Line >= lines[len(lines)-1].end || strings.Contains(e.Message.En, "expected '}'"):
		return lang.T("A closing brace } is missing between lines %d and %d. Indent what is inside each block, to see which { is not closed.",
			"Il manque une accolade fermante } entre les lignes %d et %d. Indentez l'intérieur de chaque bloc, pour voir quelle { n'est pas refermée.",
			lines[0].number, lines[len(lines)-1].end)
	}
	return lang.Text{}
}

// functionAround returns the lines from the last func above a position to the next func.
// An error on a func line that has nothing wrong comes from the function before, which is then the one.
func functionAround(at protocol.Position, files []protocol.File) []codeLine {
	i := slices.IndexFunc(files, func(f protocol.File) bool { return f.Name == at.File })
	if i < 0 || at.Line < 1 {
		return nil
	}
	lines := strings.Split(files[i].Text, "\n")
	around := func(index int) []codeLine {
		first, end := min(index, len(lines)-1), min(index+1, len(lines))
		for first > 0 && !startsFunction(lines[first]) {
			first--
		}
		for end < len(lines) && !startsFunction(lines[end]) {
			end++
		}
		return scanLines(lines[first:end], first+1)
	}
	if at.Line > 1 && at.Line <= len(lines) && isSoundHeader(lines[at.Line-1]) {
		if before := around(at.Line - 2); openBraces(before) > 0 {
			return before
		}
	}
	return around(at.Line - 1)
}

func startsFunction(line string) bool { return strings.HasPrefix(line, "func ") }

// isSoundHeader reports whether a line is the right start of a function, or a whole one.
func isSoundHeader(line string) bool {
	return startsFunction(line) && slices.ContainsFunc([]string{"", "\n}"}, func(end string) bool {
		_, err := parser.ParseFile(token.NewFileSet(), "", "package p;"+line[:min(len(line), maxExplained)]+end, parser.SkipObjectResolution)
		return err == nil
	})
}

// scanLines reads lines, of which the first has the number given.
func scanLines(lines []string, number int) []codeLine {
	text := strings.Join(lines, "\n")
	file := token.NewFileSet().AddFile("", -1, len(text))
	var s scanner.Scanner
	s.Init(file, []byte(text), nil, 0)
	var code []codeLine
	for pos, tok, literal := s.Scan(); tok != token.EOF; pos, tok, literal = s.Scan() {
		if tok == token.SEMICOLON {
			continue
		}
		index := file.PositionFor(pos, false).Line - 1
		if len(code) == 0 || code[len(code)-1].end < number+index {
			margin := lines[index][:len(lines[index])-len(strings.TrimLeft(lines[index], " \t"))]
			code = append(code, codeLine{number: number + index, indent: len(margin) + (tabWidth-1)*strings.Count(margin, "\t")})
		}
		line := &code[len(code)-1]
		line.tokens, line.end = append(line.tokens, tok), number+index+strings.Count(literal, "\n")
	}
	return code
}

// openBraces returns how many more { than } the lines have.
func openBraces(lines []codeLine) (n int) {
	for _, line := range lines {
		for _, tok := range line.tokens {
			switch tok {
			case token.LBRACE:
				n++
			case token.RBRACE:
				n--
			}
		}
	}
	return n
}

// leftOpen finds the first block that the indentation ends and no } does.
// It returns the line of its {, and its last line.
func leftOpen(lines []codeLine) (open, last int, found bool) {
	var blocks []block
	indent, continued := 0, false
	for _, line := range lines {
		if !continued {
			indent = line.indent
			if len(blocks) > 0 {
				inner := &blocks[len(blocks)-1]
				if inner.endsBefore(line) {
					return inner.line, last, true
				}
				inner.filled = inner.filled || indent > inner.indent
			}
		}
		for k, tok := range line.tokens {
			if tok == token.LBRACE {
				blocks = append(blocks, block{line.number, indent, k < len(line.tokens)-1})
			} else if tok == token.RBRACE && len(blocks) > 0 {
				blocks = blocks[:len(blocks)-1]
			}
		}
		// A condition that goes on to the next line is indented as it pleases.
		last, continued = line.end, line.tokens[len(line.tokens)-1].Precedence() > token.LowestPrec
	}
	if len(blocks) > 0 && blocks[len(blocks)-1].filled {
		return blocks[len(blocks)-1].line, last, true
	}
	return 0, 0, false
}

// endsBefore reports whether a line is too far to the left to be inside b, or to close it.
func (b block) endsBefore(line codeLine) bool {
	isLabel := slices.Equal(line.tokens, []token.Token{token.IDENT, token.COLON})
	switch {
	case isLabel || line.indent > b.indent:
		return false
	case line.indent < b.indent:
		return true
	default:
		return b.filled && !slices.Contains([]token.Token{token.RBRACE, token.CASE, token.DEFAULT}, line.tokens[0])
	}
}
