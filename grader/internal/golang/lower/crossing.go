package lower

// Values cross between a program and the real packages inside interfaces. go/ssa sees
// neither the methods that the host then calls, nor the types that it sends back.

import (
	"go/types"
	"reflect"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

type crossing struct {
	declared   []types.Type          // the program's types that stand for the host's
	crossed    map[reflect.Type]bool // the types in the signatures of the natives
	interfaces []reflect.Type        // the interfaces among them

	addresses   bool         // a native may make a pointer to any value
	unaddressed []types.Type // the boxed types that boxAddresses has not seen
}

// identify tells out where t was declared, and which of the host's types it stands for.
func (p *program) identify(t types.Type, out *machine.Type) {
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != nil {
		out.Path = named.Obj().Pkg().Path()
	}
	if out.Host = hostType(t); out.Host != nil {
		p.declared = append(p.declared, t)
	}
}

func hostType(t types.Type) reflect.Type {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return basicReprs[t.Kind()]
	case *types.Named:
		if pkg := t.Obj().Pkg(); pkg != nil {
			return library.HostType(pkg.Path(), t.Obj().Name())
		}
	case *types.Pointer:
		if elem := hostType(t.Elem()); elem != nil {
			return reflect.PointerTo(elem)
		}
	}
	return nil
}

// crossNative notes what a native may call, and what it may send back.
func (p *program) crossNative(name string, signature reflect.Type) {
	p.cross(signature)
	for _, method := range library.PartMethods(name) {
		p.invoked[method], p.hostCalls[callKind{method: method}] = true, true
	}
	p.addresses = p.addresses || library.TakesAddresses(name)
}

// boxAddresses gives the boxed types their PointerTo, if a native needs it.
func (p *program) boxAddresses() {
	for p.addresses && len(p.unaddressed) > 0 {
		t := p.unaddressed[0]
		p.unaddressed = p.unaddressed[1:]
		if pointer := types.NewPointer(t); p.Prog.MethodSets.MethodSet(pointer).Len() > 0 {
			p.typeOf(t).PointerTo = p.boxedType(pointer)
		}
	}
}

// cross notes the interfaces in a type of the host's, and the methods that it may call through them.
func (p *program) cross(t reflect.Type) {
	if p.crossed[t] {
		return
	}
	if p.crossed == nil {
		p.crossed = map[reflect.Type]bool{}
	}
	p.crossed[t] = true
	var within []reflect.Type
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		within = []reflect.Type{t.Elem()}
	case reflect.Func:
		within = slices.AppendSeq(slices.Collect(t.Ins()), t.Outs())
	case reflect.Struct:
		for field := range t.Fields() {
			if field.IsExported() && t != reflect.TypeFor[machine.Machine]() {
				within = append(within, field.Type)
			}
		}
	case reflect.Interface:
		p.interfaces, within = append(p.interfaces, t), library.Extensions(t)
		for method := range t.Methods() {
			if method.IsExported() {
				p.invoked[method.Name], p.hostCalls[callKind{method: method.Name}] = true, true
				within = append(within, method.Type)
			}
		}
	}
	for _, part := range within {
		p.cross(part)
	}
}

// boxHostTypes gives their methods to the types that the host may put in an interface.
func (p *program) boxHostTypes() {
	for done := 0; done != len(p.declared); done++ { // boxing declares more
		if t := p.declared[done]; slices.ContainsFunc(p.interfaces, p.typeOf(t).Host.Implements) {
			p.boxedType(t)
		}
	}
}
