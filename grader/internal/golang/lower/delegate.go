package lower

// yaegi takes as long over one copy, index or field as over a call to the host, and one such call
// can carry out many operations. So the host moves values about, and yaegi computes with them:
//
//	V1 = V2[V3] + V4.F0    becomes    S1 = V2[V3]; S2 = V4.F0    by the host, in one call
//	                                  V1 = S1 + S2               by yaegi
//
// The host also counts, as in V1 = V2 + 1, which most often stands between two copies.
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
	s = assignStmt{d.computeIndexes(s.to), d.computeIndexes(s.from)}
	to, reachable := d.hostPlace(s.to)
	from, copies := d.hostPlace(s.from)
	of, isAddress := d.hostAddress(s.from)
	switch {
	case reachable && copies:
		d.insert(s, hostStmt{{Copy: &machine.Copy{To: to, From: from}}})
	case reachable && !isSimple(s.to) && isScalar(to.Repr):
		result := d.scratch(to.Repr)
		d.assign(assignStmt{result, s.from})
		d.assign(assignStmt{s.to, result})
	case isAddress && isSimple(s.to):
		d.insert(s, ask(of.AddressInto(s.to.(variable).Var)))
	case isNumberConversion(s):
		d.insert(s, ask(machine.ConvertNumber(s.to.(variable).Var, s.from.(callExpr).x.(variable).Var)))
	default:
		d.compute(assignStmt{s.to, d.loadOperands(s.from)})
	}
}

// compute leaves an assignment to yaegi, unless it only counts, as i = j + 1 does.
func (d *delegator) compute(s assignStmt) {
	base, shift := splitIndex(s.from)
	to, isTo := s.to.(variable)
	if from, isFrom := base.(variable); isTo && isFrom && shift != 0 && from.Repr.Kind() == reflect.Int {
		d.insert(s, hostStmt{machine.Count(to.Var, from.Var, shift)})
	} else {
		d.out = append(d.out, s)
	}
}

// isNumberConversion reports whether s converts a variable into a variable. yaegi would call the host for that, and then copy.
func isNumberConversion(s assignStmt) bool {
	conversion, _ := s.from.(callExpr)
	to, isTo := s.to.(variable)
	from, isFrom := conversion.x.(variable)
	return isTo && isFrom && isNumeric(to.Repr) && isNumeric(from.Repr)
}

// computeIndexes returns e with a variable, plus or minus a number, for each index.
func (d *delegator) computeIndexes(e expr) expr {
	switch e := e.(type) {
	case unaryExpr:
		return unaryExpr{e.op, d.computeIndexes(e.x)}
	case fieldExpr:
		return fieldExpr{d.computeIndexes(e.x), e.name}
	case callExpr:
		return callExpr{e.fun, d.computeIndexes(e.x)}
	case indexExpr:
		if base, _ := splitIndex(e.index); !isSimple(base) {
			index := d.scratch(reprOf(intType))
			d.assign(assignStmt{index, e.index})
			e.index = index
		}
		return indexExpr{d.computeIndexes(e.x), e.index}
	}
	return e
}

// loadOperands returns an operation with a variable for each operand that the host can fetch.
func (d *delegator) loadOperands(e expr) expr {
	if operation, ok := e.(binaryExpr); ok && operation.op != token.LOR {
		return binaryExpr{d.loadOperands(operation.x), operation.op, d.loadOperands(operation.y)}
	}
	if isSimple(e) {
		return e
	}
	e = d.computeIndexes(e)
	from, ok := d.hostPlace(e)
	if !ok || !isScalar(from.Repr) {
		return e
	}
	operand := d.scratch(from.Repr)
	d.assign(assignStmt{operand, e})
	return operand
}

func isScalar(repr reflect.Type) bool {
	return isNumeric(repr) || repr.Kind() == reflect.Bool || repr.Kind() == reflect.String || repr == machine.PointerRepr
}

func isNumeric(repr reflect.Type) bool {
	return reflect.Int <= repr.Kind() && repr.Kind() <= reflect.Float64
}

// scratch returns a variable that carries a value from one statement to the next, with no call between them.
func (d *delegator) scratch(repr reflect.Type) variable {
	return variable{d.m.Variable("S"+strconv.Itoa(len(d.m.Vars())), repr)}
}

// insert adds the action that stands for an assignment.
func (d *delegator) insert(s assignStmt, action hostStmt) {
	d.out = slices.Insert(d.out, d.earliest(s), stmt(action))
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
