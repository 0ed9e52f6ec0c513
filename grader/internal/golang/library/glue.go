package library

import (
	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// glueFunc returns a native of package glue, or nil.
func glueFunc(name string) any {
	switch name {
	case "Initialise":
		return (*machine.Machine).Initialise
	case "Initialised":
		return (*machine.Machine).Initialised
	case "Args":
		return func(m *machine.Machine, dst ...machine.Iface) { store(m, dst, m.Args()) }
	case "Return":
		return func(m *machine.Machine, src ...machine.Iface) { m.Return(variables(m, src)...) }
	case "Observe":
		return func(m *machine.Machine, causes machine.Iface, args ...machine.Iface) {
			m.Observe(m.Unbox(causes).Elem(), variables(m, args))
		}
	case "Reshape":
		return func(m *machine.Machine, dst, src machine.Iface) { store(m, []machine.Iface{dst}, read(m, src)) }
	case "Pack":
		return func(m *machine.Machine, dst machine.Iface, src ...machine.Iface) {
			store(m, []machine.Iface{dst}, read(m, src...))
		}
	case "Unpack":
		return func(m *machine.Machine, src machine.Iface, dst ...machine.Iface) { store(m, dst, read(m, src)) }
	case "Declined":
		return func(m *machine.Machine, en, fr string) { m.End(protocol.Declined, lang.Text{En: en, Fr: fr}) }
	case "NotCompiled":
		return func(m *machine.Machine, en, fr string) { m.End(protocol.NotCompiled, lang.Text{En: en, Fr: fr}) }
	}
	return nil
}

func variables(m *machine.Machine, pointers []machine.Iface) []machine.Ref {
	refs := make([]machine.Ref, len(pointers))
	for i, pointer := range pointers {
		refs[i] = m.Unbox(pointer).Elem()
	}
	return refs
}

func read(m *machine.Machine, src ...machine.Iface) value.Tuple {
	return m.Read(variables(m, src)...)
}

func store(m *machine.Machine, dst []machine.Iface, values value.Tuple) {
	refs := variables(m, dst)
	shapes := make([]*value.Shape, len(refs))
	for i, ref := range refs {
		shapes[i] = ref.Type.Shape()
	}
	fitted, err := value.FitAll(shapes, values)
	if err != nil {
		m.End(protocol.Incompatible, lang.Of(err))
	}
	for i, ref := range refs {
		m.Store(ref, fitted[i])
	}
}
