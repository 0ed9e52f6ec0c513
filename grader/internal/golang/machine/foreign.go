package machine

// A foreign type is a type of the host's that the program meets in an interface, and
// never names: the result of sha256.New, or most errors. It is described when it is first
// met. Its values keep the host's layout, and its methods are the host's own.

import (
	"reflect"
	"strings"
)

// importType returns the program's type for the host's: the one that it declares, or else a foreign one.
func (m *Machine) importType(host reflect.Type) *Type {
	if m.imported[host] == nil {
		if m.imported[host] = m.declared(host); m.imported[host] == nil {
			m.imported[host] = m.foreignType(host)
		}
	}
	return m.imported[host]
}

func (m *Machine) declared(host reflect.Type) *Type {
	for _, t := range m.types[1:] {
		if t.Host == host && t != m.foreign[host] {
			return t
		}
	}
	return nil
}

func (m *Machine) foreignType(host reflect.Type) *Type {
	if known := m.foreign[host]; known != nil {
		return known
	}
	t := m.AddType(&Type{
		Kind: host.Kind(), Name: host.String(), Repr: host, Host: host, Path: host.PkgPath(),
		Comparable: host.Comparable(), Flat: host.Comparable(),
	})
	m.foreign[host] = t
	switch t.Kind {
	case reflect.Array:
		t.Len, t.Elem = host.Len(), m.foreignPart(host.Elem())
	case reflect.Pointer, reflect.Slice:
		t.Elem = m.foreignPart(host.Elem())
	case reflect.Struct:
		for field := range host.Fields() {
			if !strings.Contains(host.PkgPath(), ".") { // The fields of our own types may lead to the machine.
				t.Fields = append(t.Fields, Field{Name: field.Name, Type: m.foreignPart(field.Type), Offset: field.Offset, Exported: field.IsExported()})
			}
		}
	case reflect.Interface, reflect.Map, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		t.Kind = reflect.Struct // The program's have another form, so it cannot look inside.
	}
	if host.Kind() != reflect.Interface {
		m.addForeignMethods(t)
	}
	return t
}

func (m *Machine) foreignPart(host reflect.Type) *Type {
	if t := m.declared(host); t != nil && m.shares(t, host) {
		return t
	}
	return m.foreignType(host)
}

// addForeignMethods leaves out a method if the program has no function of its type,
// since it then has no interface through which to call it.
func (m *Machine) addForeignMethods(t *Type) {
	named := t.Host
	if named.Kind() == reflect.Pointer {
		named = named.Elem()
	}
	for method := range t.Host.Methods() {
		signature := m.TypeNamed(reflect.Zero(t.Host).Method(method.Index).Type().String())
		if signature == nil || signature.Kind != reflect.Func {
			continue
		}
		cost := m.Library.Cost(named.PkgPath() + "._" + named.Name() + "_" + method.Name)
		code := new(Code)
		code.Run = func() { // By now, every foreign type that t leads to is complete.
			code.Run = m.Affecting(m.Native(method.Func, cost, append([]*Type{t}, signature.Params...), signature.Results))
			code.Run()
		}
		t.Methods = append(t.Methods, Method{method.Name, signature, &Closure{code}})
	}
}
