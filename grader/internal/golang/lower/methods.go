package lower

import (
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// A method is an entry of a type's method table.
type method struct {
	selection *types.Selection
	entry     *machine.Method
}

// boxedType is typeOf for a type whose values are put in an interface. It fills in the
// method table of that type, and of the types inside it, whose methods fmt can call.
func (p *program) boxedType(t types.Type) *machine.Type {
	t = types.Default(t)
	out := p.typeOf(t)
	if types.IsInterface(t) || p.boxed.Set(t, true) != nil {
		return out
	}
	p.unaddressed = append(p.unaddressed, t)
	set := p.Prog.MethodSets.MethodSet(t)
	out.Methods = make([]machine.Method, set.Len())
	for i := range out.Methods {
		selection := set.At(i)
		out.Methods[i] = machine.Method{Name: selection.Obj().Name(), Signature: p.typeOf(selection.Type())}
		p.methods = append(p.methods, method{selection, &out.Methods[i]})
	}
	within := parts(t)
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		within = []types.Type{t.Elem()}
	case *types.Map:
		within = []types.Type{t.Key(), t.Elem()}
	case *types.Signature: // reflect can make its arguments, and call it
		p.hostCalls[p.kind("", t)] = true
		for _, tuple := range []*types.Tuple{t.Params(), t.Results()} {
			for v := range tuple.Variables() {
				within = append(within, v.Type())
			}
		}
	}
	for _, part := range within {
		p.boxedType(part)
	}
	return out
}

var hostMethods = reach.Host.Methods()

// addMethods queues the methods that have become callable through an interface.
func (p *program) addMethods() {
	p.boxHostTypes()
	p.boxAddresses()
	for _, m := range p.methods {
		if m.entry.Code == nil && (p.invoked[m.entry.Name] || slices.Contains(hostMethods, m.entry.Name)) {
			m.entry.Code = p.funcValue(p.Prog.MethodValue(m.selection), m.entry.Name)
		}
	}
}
