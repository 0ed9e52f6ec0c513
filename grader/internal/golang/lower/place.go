package lower

import (
	"go/token"
	"reflect"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// hostPlace returns where the value of an expression lies, unless it must be computed.
func (p *program) hostPlace(e expr) (place machine.Place, ok bool) {
	switch e := e.(type) {
	case variable, number:
		return p.variableFor(e).Place(), true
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
		if base, shift := splitIndex(e.index); isSimple(base) {
			if place, ok = p.hostContainer(e.x); ok {
				return place.Element(p.variableFor(base), shift), true
			}
		}
	case callExpr:
		place, ok = p.hostPlace(e.x)
		if pointer := pointerNamed(e.fun); ok && pointer != nil {
			return place.Part(pointer, 0), true
		}
		if ok && e.fun == ident("len") && place.Repr.Kind() != reflect.Array {
			return place.Len(), true
		}
	}
	return place, false
}

// pointerNamed returns the type that P1 or *T1 stands for, or nil.
func pointerNamed(e expr) reflect.Type {
	if elem, ok := pointerOf(e); ok {
		return reflect.PointerTo(elem.(reprExpr).repr)
	}
	named, _ := e.(reprExpr)
	return named.repr
}

// hostAddress returns the place whose address e is.
func (p *program) hostAddress(e expr) (machine.Place, bool) {
	if conversion, _ := e.(callExpr); conversion.fun == untypedPointer {
		return p.hostPlace(conversion.x.(unaryExpr).x)
	}
	return machine.Place{}, false
}

// variableFor returns the variable that holds a simple expression.
func (p *program) variableFor(simple expr) *machine.Var {
	n, ok := simple.(number)
	if !ok {
		return simple.(variable).Var
	}
	if p.numbers[n] == nil {
		p.numbers[n] = p.m.Constant(reflect.ValueOf(int(n)))
	}
	return p.numbers[n]
}

// hostContainer is hostPlace, but follows a pointer.
func (p *program) hostContainer(e expr) (machine.Place, bool) {
	place, ok := p.hostPlace(e)
	if ok && place.Repr.Kind() == reflect.Pointer {
		place = place.Pointee()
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
