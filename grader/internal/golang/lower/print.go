package lower

import (
	"go/token"
	"strconv"
	"strings"
)

// A printer turns the finished program into text, which only yaegi reads.
type printer struct{ strings.Builder }

func printProgram(decls []stmt) string {
	p := new(printer)
	p.write("package ", Package, "\nimport . \"", HostPackage, "\"\n")
	p.block(decls)
	return p.String()
}

func (p *printer) write(words ...string) {
	for _, word := range words {
		p.WriteString(word)
	}
}

// between prints an expression between two words.
func (p *printer) between(before string, e expr, after string) {
	p.write(before)
	e.print(p)
	p.write(after)
}

// operand prints a part of a larger expression, in parentheses if it needs them.
func (p *printer) operand(e expr) {
	_, binary := e.(binaryExpr)
	if _, star := pointerOf(e); star || binary {
		p.between("(", e, ")")
	} else {
		e.print(p)
	}
}

// block prints statements, except a goto whose label comes next.
func (p *printer) block(stmts []stmt) {
	afterLabel := false
	for i, s := range stmts {
		if jump, ok := s.(gotoStmt); ok && i+1 < len(stmts) && stmts[i+1] == jump.to {
			continue
		}
		_, isLabel := s.(label)
		if afterLabel && (isLabel || s == returnStmt{}) {
			p.write("Line = Line\n") // yaegi cannot put a label on a label or on a bare return
		}
		s.printLine(p)
		p.write("\n")
		afterLabel = isLabel
	}
}

func (e variable) print(p *printer)  { p.write(e.Name) }
func (e ident) print(p *printer)     { p.write(string(e)) }
func (e number) print(p *printer)    { p.write(strconv.Itoa(int(e))) }
func (e unaryExpr) print(p *printer) { p.write(e.op.String()); p.operand(e.x) }
func (e fieldExpr) print(p *printer) { p.operand(e.x); p.write(".", e.name) }
func (e indexExpr) print(p *printer) { p.operand(e.x); p.between("[", e.index, "]") }
func (e callExpr) print(p *printer)  { p.operand(e.fun); p.between("(", e.x, ")") }
func (e appendExpr) print(p *printer) {
	p.between("append(", e.slice, ", ")
	p.between("", e.element, ")")
}

func (e binaryExpr) print(p *printer) {
	if e.op == token.LOR { // no operator binds less tightly
		p.between("", e.x, " || ")
		e.y.print(p)
		return
	}
	p.operand(e.x)
	p.write(" ", e.op.String(), " ")
	p.operand(e.y)
}

func (s assignStmt) printLine(p *printer) { p.between("", s.to, " = "); s.from.print(p) }
func (s incStmt) printLine(p *printer)    { p.write(s.x.Name, "++") }
func (s decStmt) printLine(p *printer)    { p.write(s.x.Name, "--") }
func (s label) printLine(p *printer)      { p.write(string(s), ":") }
func (s gotoStmt) printLine(p *printer)   { p.write("goto ", string(s.to)) }
func (returnStmt) printLine(p *printer)   { p.write("return") }
func (s callStmt) printLine(p *printer)   { p.write(s.name, "()") }
func (s varDecl) printLine(p *printer) {
	p.write("var ", strings.Join(s.names, ", "), " ")
	s.typ.print(p)
}
func (s ifStmt) printLine(p *printer) {
	p.between("if ", s.condition, " {\n")
	p.block(s.body)
	p.write("}")
}
func (s funcDecl) printLine(p *printer) {
	p.write("func ", s.name, "() {\n")
	p.block(s.body)
	p.write("}")
}
