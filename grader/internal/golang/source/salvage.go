package source

// A file that does not parse is cut before each named function, since none can
// stand inside another, and again before each line that starts with var, const,
// type, import or package. Such a line may be inside a function, so a piece is
// joined to the function before it if it closes a brace that it did not open. Each
// piece is then parsed alone. Indentation counts only where the braces do not decide.

import (
	"go/token"
	"slices"
	"strings"
)

// cut splits tokens before each line for which starts holds.
func cut(tokens []lexeme, starts func([]lexeme) bool) [][]lexeme {
	var pieces [][]lexeme
	first := 0
	for i := 1; i <= len(tokens); i++ {
		if i == len(tokens) || (tokens[i].indent >= 0 || follows(tokens, i)) && starts(tokens[i:]) {
			pieces = append(pieces, tokens[first:i])
			first = i
		}
	}
	return pieces
}

// follows reports whether tokens[i] is a func that comes straight after the end of something.
func follows(tokens []lexeme, i int) bool {
	return tokens[i].tok == token.FUNC && (tokens[i-1].tok == token.SEMICOLON || tokens[i-1].tok == token.RBRACE)
}

func startsFunc(tokens []lexeme) bool {
	_, name := funcName(tokens)
	return name.tok == token.IDENT
}

func startsOther(tokens []lexeme) bool {
	return slices.Contains([]token.Token{token.VAR, token.CONST, token.TYPE, token.IMPORT, token.PACKAGE}, tokens[0].tok)
}

// maxReceiver is the number of tokens past which parentheses are not a receiver.
const maxReceiver = 64

// funcName reads the name of the function or the method that tokens start with.
// The name is the zero lexeme if they start neither.
func funcName(tokens []lexeme) (recv string, name lexeme) {
	if len(tokens) < 2 || tokens[0].tok != token.FUNC {
		return "", lexeme{}
	}
	if recv, name := brokenMethodName(tokens); recv != "" {
		return recv, name
	}
	if tokens[1].tok == token.IDENT {
		return "", tokens[1]
	}
	depth, generic := 0, false
	for i := 1; i < min(len(tokens)-2, maxReceiver); i++ {
		generic = generic || tokens[i].tok == token.LBRACK
		if tokens[i].tok == token.IDENT && !generic {
			recv = tokens[i].text
		}
		if depth += bracket(tokens[i].tok); depth <= 0 {
			if recv != "" && tokens[i+1].tok == token.IDENT && tokens[i+2].tok == token.LPAREN {
				return recv, tokens[i+1]
			}
			break
		}
	}
	return "", lexeme{}
}

// brokenMethodName is funcName for a receiver with a parenthesis too many or too few.
func brokenMethodName(tokens []lexeme) (recv string, name lexeme) {
	depth := 0
	for i := 1; i < min(len(tokens)-1, maxReceiver); i++ {
		switch l := tokens[i]; {
		case l.tok == token.IDENT && tokens[i+1].tok == token.LPAREN:
			if depth == 0 {
				return "", lexeme{}
			}
			return recv, l
		case l.tok == token.IDENT:
			recv = l.text
		case l.tok == token.LPAREN || l.tok == token.RPAREN || l.tok == token.MUL:
			depth += bracket(l.tok)
		default:
			return "", lexeme{}
		}
	}
	return "", lexeme{}
}

// balance returns the depth of braces at the end of tokens, and its lowest.
func balance(tokens []lexeme) (depth, lowest int) {
	for _, l := range tokens {
		if l.tok == token.LBRACE || l.tok == token.RBRACE {
			depth += bracket(l.tok)
			lowest = min(lowest, depth)
		}
	}
	return depth, lowest
}

// statementEnd returns the index of the first semicolon outside brackets, or len(tokens).
func statementEnd(tokens []lexeme) int {
	depth := 0
	for i, l := range tokens {
		if depth += bracket(l.tok); depth <= 0 && l.tok == token.SEMICOLON {
			return i
		}
	}
	return len(tokens)
}

// salvage records the declarations of a file that does not parse.
func (f *file) salvage(tokens []lexeme) {
	var pieces [][]lexeme
	for _, region := range cut(tokens, startsFunc) {
		parts := cut(region, startsOther)
		if startsFunc(region) {
			n := ownParts(parts)
			parts = append([][]lexeme{slices.Concat(parts[:n]...)}, parts[n:]...)
		}
		pieces = append(pieces, parts...)
	}
	for i, piece := range pieces {
		end := len(f.text)
		if i+1 < len(pieces) {
			end = pieces[i+1][0].offset
		}
		for len(piece) > 0 {
			piece = f.salvageFirst(piece, end)
		}
	}
}

// ownParts counts the parts that belong to the function that starts the first.
func ownParts(parts [][]lexeme) int {
	n := 1
	open, _ := balance(parts[0])
	for i := 1; i < len(parts); i++ {
		part := parts[i]
		depth, lowest := balance(part)
		indented := part[0].indent > parts[0][0].indent
		goesOn := slices.ContainsFunc(part[statementEnd(part):], func(l lexeme) bool {
			return slices.Contains([]token.Token{token.RETURN, token.FOR, token.IF, token.DEFINE, token.ASSIGN, token.LPAREN}, l.tok)
		})
		if lowest < 0 && (open > 0 || indented || goesOn) || open > 0 && goesOn {
			n = i + 1
		}
		open += depth
	}
	return n
}

// salvageFirst records what a piece starts with, and returns the rest.
func (f *file) salvageFirst(piece []lexeme, end int) []lexeme {
	n := statementEnd(piece)
	first, rest := span{piece[0].offset, end}, piece[min(n+1, len(piece)):]
	if n < len(piece) {
		first.end = piece[n].offset
	}
	switch {
	case n == 0:
		return rest
	case piece[0].tok == token.PACKAGE:
		if n > 1 && f.clause == "" {
			f.clause = piece[1].text
		}
		return rest
	case !startsFunc(piece) && !startsOther(piece):
		f.ignored = append(f.ignored, first.start)
		return nil
	}
	tree, shift, bad := f.parse(anyClause, first, "")
	if bad == nil && len(rest) > 0 && (piece[0].tok == token.FUNC || !startsOther(rest)) {
		if _, lowest := balance(rest); lowest < 0 && !f.lostItsHeader(piece[:n], rest) || rest[0].tok == token.LBRACE {
			_, _, bad = f.parse(anyClause, span{first.start, end}, "")
		}
	}
	switch {
	case bad == nil:
		f.add(tree, shift)
		return rest
	case piece[0].tok == token.FUNC:
		f.salvageFunc(piece, end, *bad)
	case piece[0].tok == token.IMPORT:
		f.salvageImports(piece, bad)
	case len(piece) > 2 && piece[1].tok == token.LPAREN:
		f.salvageGroup(piece, end, *bad)
	default:
		f.decls = append(f.decls, f.brokenSpec(piece[0].tok, piece[1:], span{first.start, end}, *bad))
	}
	return nil
}

// lostItsHeader reports whether rest is the body of a function whose header was
// commented out, and not the end of the declaration in whole. The sign is that
// whole is laid out as if complete, and is followed by a blank line.
func (f *file) lostItsHeader(whole, rest []lexeme) bool {
	first, last, next := whole[0], whole[len(whole)-1], rest[0]
	return last.indent <= first.indent && next.indent > first.indent && next.tok != token.RBRACE &&
		strings.Count(f.text[last.offset:next.offset], "\n") > 1 &&
		(last.indent >= 0 || !strings.Contains(f.text[first.offset:last.offset], "\n"))
}

// salvageFunc records a broken function, with its header if that parses.
func (f *file) salvageFunc(piece []lexeme, end int, bad problem) {
	recv, name := funcName(piece)
	d := &decl{file: f, tok: token.FUNC, span: span{piece[0].offset, end}, body: end, recv: recv}
	d.symbols = []*symbol{{decl: d, name: name.text, final: name.text, offset: name.offset}}
	depth := 0
	for i, l := range piece {
		opens := l.tok == token.LBRACE && piece[i-1].tok != token.STRUCT && piece[i-1].tok != token.INTERFACE
		if depth == 0 && (opens || l.tok == token.SEMICOLON) {
			d.body = l.offset
			break
		}
		depth += bracket(l.tok)
	}
	if header := headerOf(d); header != nil {
		header.end = end
		d = header
	}
	d.problems = []problem{bad}
	f.decls = append(f.decls, d)
}

// salvageImports records the paths of a broken import declaration, so that its
// error reaches those who use them.
func (f *file) salvageImports(piece []lexeme, bad *problem) {
	for i, l := range piece {
		if l.tok == token.STRING {
			f.addImport(piece[i-1].text, l.text, bad)
		}
	}
}

// salvageGroup records the specs of a broken declaration in parentheses, each on its own.
func (f *file) salvageGroup(piece []lexeme, end int, bad problem) {
	tok, inside := piece[0].tok, piece[2:]
	for i, l := range slices.Backward(inside) {
		if l.tok == token.RPAREN && (l.indent >= 0 || i == len(inside)-2) {
			inside, end = inside[:i], l.offset
			break
		}
	}
	var specs []*decl
	located := false
	for len(inside) > 0 {
		n := specEnd(inside)
		part := span{inside[0].offset, end}
		if n < len(inside) {
			part.end = inside[n].offset
		}
		tree, shift, own := f.parse(anyClause+tok.String()+"(", part, "\n)")
		if own != nil {
			specs, located = append(specs, f.brokenSpec(tok, inside[:n], part, *own)), true
		} else {
			first := len(f.decls)
			f.add(tree, shift)
			specs, f.decls = append(specs, f.decls[first:]...), f.decls[:first]
		}
		inside = inside[n:]
	}
	if !located && len(specs) > 0 {
		specs[len(specs)-1].problems = []problem{bad}
	}
	groupConstants(specs)
	f.decls = append(f.decls, specs...)
}

// specEnd counts the tokens of the first spec in a group. One whose brackets
// stay open ends at the next line that reads "name =".
func specEnd(tokens []lexeme) int {
	depth, code := 0, false
	for i, l := range tokens {
		code = code || l.tok == token.FUNC
		if i > 0 && !code && l.indent >= 0 && l.tok == token.IDENT && i+1 < len(tokens) && tokens[i+1].tok == token.ASSIGN {
			return i
		}
		if depth += bracket(l.tok); depth <= 0 && l.tok == token.SEMICOLON {
			return i + 1
		}
	}
	return len(tokens)
}

// brokenSpec makes a declaration of the names that tokens start with.
func (f *file) brokenSpec(tok token.Token, tokens []lexeme, part span, bad problem) *decl {
	d := &decl{file: f, tok: tok, span: part, body: part.end, problems: []problem{bad}}
	for i := 0; i < len(tokens) && tokens[i].tok == token.IDENT; i += 2 {
		d.symbols = append(d.symbols, &symbol{decl: d, name: tokens[i].text, final: tokens[i].text, offset: tokens[i].offset})
		if i+1 < len(tokens) && tokens[i+1].tok != token.COMMA {
			break
		}
	}
	return d
}
