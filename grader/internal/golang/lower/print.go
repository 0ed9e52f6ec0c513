package lower

import (
	"fmt"
	"go/token"
	"reflect"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// A printer turns the finished program into text, which only yaegi reads.
type printer struct {
	strings.Builder
	host  map[string]reflect.Value
	named map[variable]bool
}

// print returns the program's text, and exports the operations that it names.
func (p *program) print(frames []*frame) string {
	funcs := &printer{host: p.host, named: map[variable]bool{}}
	p.host["Do"] = reflect.ValueOf((*machine.Trigger)(nil))
	for _, in := range frames {
		funcs.write("func ", in.name, "() {\n")
		funcs.block(in.body)
		funcs.write("}\n")
	}
	var reprs []reflect.Type
	names := map[reflect.Type][]string{}
	for _, v := range p.m.Vars() {
		if !funcs.named[variable{v}] {
			continue
		}
		if names[v.Repr] == nil {
			reprs = append(reprs, v.Repr)
		}
		names[v.Repr] = append(names[v.Repr], v.Name)
	}
	head := new(printer)
	head.write("package ", Package, "\nimport . \"", HostPackage, "\"\n")
	for _, repr := range reprs {
		head.between("var "+strings.Join(names[repr], ", ")+" ", p.typeExpr(repr), "\n")
	}
	return head.String() + funcs.String()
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

func (p *printer) block(stmts []stmt) {
	afterLabel := false
	for i := 0; i < len(stmts); i++ {
		_, isLabel := stmts[i].(label)
		if afterLabel && (isLabel || stmts[i] == returnStmt{}) { // yaegi cannot put a label on a label or on a bare return
			p.statement(hostStmt{})
			p.write("\n")
		}
		p.statement(stmts[i])
		if otherwise := elseOf(stmts[i], stmts[i+1:]); otherwise != nil {
			p.write(" else {\n")
			p.block(otherwise)
			p.write("}")
			i += len(otherwise)
		}
		p.write("\n")
		afterLabel = isLabel
	}
}

// maxElse bounds the statements in an else, and so how deep they nest.
const maxElse = 12

// elseOf returns the statements after an if that can be its else, because both end in a goto. yaegi then
// goes straight to them, where it would have stopped at the end of the if.
func elseOf(s stmt, rest []stmt) []stmt {
	_, isIf := s.(ifStmt)
	if _, jumps := target(s); !isIf || !jumps {
		return nil
	}
	for i, s := range rest[:min(len(rest), maxElse)] {
		switch s.(type) {
		case label:
			return nil
		case gotoStmt:
			return rest[:i+1]
		}
	}
	return nil
}

func (p *printer) statement(s stmt) {
	switch s := s.(type) {
	case assignStmt:
		p.assignment(s)
	case hostStmt:
		name := "H" + strconv.Itoa(len(p.host))
		p.host[name] = machine.NewTrigger(s)
		p.write("Do(", name, ")")
	case label:
		p.write(string(s), ":")
	case gotoStmt:
		p.write("goto ", string(s.to))
	case returnStmt:
		p.write("return")
	case ifStmt:
		p.between("if ", s.condition, " {\n")
		p.block(s.body)
		p.write("}")
	case callStmt:
		p.write(s.callee.frame.name, "()")
	default:
		panic(fmt.Sprintf("no text for %T", s))
	}
}

func (e variable) print(p *printer)  { p.named[e] = true; p.write(e.Name) }
func (e ident) print(p *printer)     { p.write(string(e)) }
func (e number) print(p *printer)    { p.write(strconv.Itoa(int(e))) }
func (e unaryExpr) print(p *printer) { p.write(e.op.String()); p.operand(e.x) }
func (e fieldExpr) print(p *printer) { p.operand(e.x); p.write(".", e.name) }
func (e indexExpr) print(p *printer) { p.operand(e.x); p.between("[", e.index, "]") }
func (e callExpr) print(p *printer)  { p.operand(e.fun); p.between("(", e.x, ")") }

func (e binaryExpr) print(p *printer) {
	p.term(e.x, e.op.Precedence())
	p.write(" ", e.op.String(), " ")
	p.term(e.y, e.op.Precedence()+1)
}

// term prints one side of an operator, with no parentheses if it binds tightly enough: yaegi pays for those too.
func (p *printer) term(e expr, precedence int) {
	if inner, ok := e.(binaryExpr); ok && inner.op.Precedence() >= precedence {
		e.print(p)
	} else {
		p.operand(e)
	}
}

// assignment prints the form that updates an int in place, where there is one.
func (p *printer) assignment(s assignStmt) {
	v, isVariable := s.to.(variable)
	sum, isBinary := s.from.(binaryExpr)
	switch updates := isVariable && isBinary && v.Repr.Kind() == reflect.Int && sum.x == s.to; {
	case updates && (sum.op == token.ADD || sum.op == token.SUB) && isSimple(sum.y):
		p.between("", v, " "+sum.op.String()+"= ")
		sum.y.print(p)
	default:
		p.between("", s.to, " = ")
		s.from.print(p)
	}
}
