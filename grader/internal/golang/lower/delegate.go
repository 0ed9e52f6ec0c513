package lower

// yaegi takes as long over one copy, index or field as over a call to the host, and one such call
// can carry out many operations. So the host moves values about, and yaegi computes with them:
//
//	V1 = V2[V3] + V4.F0    becomes    S1 = V2[V3]; S2 = V4.F0    by the host, in one call
//	                                  V1 = S1 + S2               by yaegi
//
// Where it can, a copy is made early, so that it joins a call to the host that is made anyway.

import (
	"go/token"
	"reflect"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// maxOvertaken bounds how many statements a copy is moved ahead of.
const maxOvertaken = 8

// A delegator rewrites a list of statements.
type delegator struct {
	*program
	out []stmt
}

// delegate returns the statements with an operation in place of each copy.
func (p *program) delegate(stmts []stmt) []stmt {
	d := delegator{p, make([]stmt, 0, len(stmts))}
	for _, s := range stmts {
		switch s := s.(type) {
		case ifStmt:
			condition := d.loadOperands(s.condition)
			d.out = append(d.out, ifStmt{condition, p.delegate(s.body)})
		case assignStmt:
			d.assign(s)
		default:
			d.out = append(d.out, s)
		}
	}
	return d.out
}

func (d *delegator) assign(s assignStmt) {
	to, reachable := d.hostPlace(s.to)
	from, copies := d.hostPlace(s.from)
	switch {
	case reachable && copies:
		d.insert(d.earliest(s), machine.Assign(to, from))
	case reachable && isNumeric(to.Repr) && !isSimple(s.to):
		result := d.scratch(to.Repr)
		d.assign(assignStmt{result, s.from})
		d.out = append(d.out, hostStmt{machine.Assign(to, result.Place())})
	default:
		computed := assignStmt{s.to, d.loadOperands(s.from)}
		d.out = append(d.out, computed)
	}
}

// loadOperands returns an operation with a variable for each operand that the host can fetch.
func (d *delegator) loadOperands(e expr) expr {
	if operation, ok := e.(binaryExpr); ok && operation.op != token.LOR {
		return binaryExpr{d.loadOperands(operation.x), operation.op, d.loadOperands(operation.y)}
	}
	if isSimple(e) {
		return e
	}
	from, ok := d.hostPlace(e)
	if !ok || !isNumeric(from.Repr) && from.Repr.Kind() != reflect.Bool {
		return e
	}
	operand := d.scratch(from.Repr)
	d.insert(d.earliest(assignStmt{operand, e}), machine.Assign(operand.Place(), from))
	return operand
}

func isNumeric(repr reflect.Type) bool {
	return reflect.Int <= repr.Kind() && repr.Kind() <= reflect.Float64
}

// scratch returns a variable that carries a value from one statement to the next, with no call between them.
func (d *delegator) scratch(repr reflect.Type) variable {
	return variable{d.m.Variable("S"+strconv.Itoa(len(d.m.Vars())), repr)}
}

func (d *delegator) insert(at int, op machine.Op) {
	d.out = slices.Insert(d.out, at, stmt(hostStmt{op}))
}

// earliest returns where to put a copy: just after the last call to the host, if it can overtake all that follows that.
func (d *delegator) earliest(copying assignStmt) int {
	for i := len(d.out); i > max(len(d.out)-maxOvertaken, 0); i-- {
		if _, ok := d.out[i-1].(hostStmt); ok {
			return i
		}
		if other, ok := d.out[i-1].(assignStmt); !ok || affects(other, copying) || affects(copying, other) {
			break
		}
	}
	return len(d.out)
}

// affects reports whether one assignment may change what another reads or writes. A pointer can
// lead to a package variable of the program's, or into an array or a struct, but to no other variable.
func affects(one, other assignStmt) bool {
	v, ok := one.to.(variable)
	if !ok || v.IsGlobal || v.Repr.Kind() == reflect.Array || v.Repr.Kind() == reflect.Struct {
		return true
	}
	return uses(other.to, v) || uses(other.from, v)
}

// hostPlace returns where the value of an expression lies, unless it must be computed.
func (p *program) hostPlace(e expr) (place machine.Place, ok bool) {
	switch e := e.(type) {
	case variable:
		return e.Place(), true
	case number:
		if p.numbers[e].Var == nil {
			p.numbers[e] = variable{p.m.Constant(reflect.ValueOf(int(e)))}
		}
		return p.numbers[e].Place(), true
	case unaryExpr:
		if e.op == token.MUL {
			return p.hostContainer(e.x)
		}
	case fieldExpr:
		if place, ok = p.hostContainer(e.x); ok {
			field, _ := place.Repr.FieldByName(e.name)
			return place.Part(field.Type, field.Offset), true
		}
	case indexExpr:
		base, shift := splitIndex(e.index)
		if index, ok := p.hostPlace(base); ok {
			if place, ok = p.hostContainer(e.x); ok {
				return p.m.Element(place, index, shift), true
			}
		}
	case callExpr:
		place, ok = p.hostPlace(e.x)
		if pointer, converts := e.fun.(reprExpr); ok && converts {
			return place.Part(pointer.repr, 0), true
		}
		if ok && e.fun == ident("len") && place.Repr.Kind() != reflect.Array {
			return place.Len(), true
		}
	}
	return place, false
}

// hostContainer is hostPlace, but follows a pointer.
func (p *program) hostContainer(e expr) (machine.Place, bool) {
	place, ok := p.hostPlace(e)
	if ok && place.Repr.Kind() == reflect.Pointer {
		place = p.m.Pointee(place)
	}
	return place, ok
}

// splitIndex takes apart an index such as i+1.
func splitIndex(index expr) (base expr, shift int) {
	sum, _ := index.(binaryExpr)
	switch n, ok := sum.y.(number); {
	case ok && sum.op == token.ADD:
		return sum.x, int(n)
	case ok && sum.op == token.SUB:
		return sum.x, -int(n)
	}
	return index, 0
}
