package format

import (
	"reflect"
	"strings"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// maxNesting ends the case over a value that contains itself, long before the
// host's stack is full.
const maxNesting = 30_000

// A place is where a value sits in an operand.
type place struct {
	inner    bool // it is a part of the operand
	hidden   bool // it was reached through an unexported field
	embedded bool // it is an unexported embedded field, whose own fields may be exported
}

func (at place) element() place { return place{inner: true, hidden: at.hidden || at.embedded} }

func (at place) field(f machine.Field) place {
	return place{inner: true, hidden: at.hidden || !f.Exported && !f.Embedded, embedded: !f.Exported && f.Embedded}
}

// part prints a part of an operand, by its methods where fmt could call them.
func (p *printer) part(r machine.Ref, verb rune, at place) {
	if p.nesting++; p.nesting > maxNesting {
		p.m.End(protocol.TooDeep, lang.Text{})
	}
	defer func() { p.nesting-- }()
	machine.AtDepth(p.nesting)
	if r.Type.Kind == reflect.Interface && !r.IsNil() {
		r, at = p.m.Unbox(r.Iface()), at.element()
	}
	if at.hidden || at.embedded || r.Type.Kind == reflect.Interface || !p.method(r, verb) {
		p.value(r, verb, at)
	}
}

// value prints r by its structure.
func (p *printer) value(r machine.Ref, verb rune, at place) {
	switch t := r.Type; t.Kind {
	case reflect.Interface: // It is nil, or part would have opened it.
		if p.goSyntax() {
			p.write(t.Name + "(nil)")
		} else {
			p.write("<nil>")
		}
	case reflect.Struct:
		p.fields(r, verb, at)
	case reflect.Map:
		p.m.TouchContents(r, machine.NativeRead)
		p.entries(r, verb, at)
	case reflect.Array, reflect.Slice:
		p.m.TouchContents(r, machine.NativeRead)
		if t.Elem.Kind == reflect.Uint8 && strings.ContainsRune("sqxX", verb) {
			p.write(p.format(verb, unsafe.Slice((*byte)(r.Index(0).Ptr), r.Len())))
		} else {
			p.list(r, t.Name, verb, at)
		}
	case reflect.Pointer:
		if !at.inner && !r.IsNil() && isComposite(t.Elem.Kind) {
			p.write("&")
			p.m.TouchContents(r, machine.NativeRead)
			p.part(r.Elem(), verb, at.element())
		} else {
			p.pointer(r, verb)
		}
	case reflect.Chan, reflect.Func, reflect.UnsafePointer:
		p.pointer(r, verb)
	default:
		p.leaf(r, verb)
	}
}

func isComposite(kind reflect.Kind) bool {
	return kind == reflect.Struct || kind == reflect.Map || kind == reflect.Array || kind == reflect.Slice
}

// enclose prints n items between the brackets given, or as a Go literal of the named type.
func (p *printer) enclose(name, left, right string, n int, item func(i int)) {
	separator := " "
	if p.goSyntax() {
		left, separator, right = name+"{", ", ", "}"
	}
	p.write(left)
	for i := range n {
		p.separate(i, separator)
		item(i)
	}
	p.write(right)
}

func (p *printer) fields(r machine.Ref, verb rune, at place) {
	p.enclose(r.Type.Name, "{", "}", len(r.Type.Fields), func(i int) {
		field := r.Type.Fields[i]
		if p.fieldNames() {
			p.write(field.Name + ":")
		}
		p.part(r.Field(i), verb, at.field(field))
	})
}

func (p *printer) list(r machine.Ref, name string, verb rune, at place) {
	if p.goSyntax() && r.Type.Kind == reflect.Slice && r.IsNil() {
		p.write(name + "(nil)")
		return
	}
	p.enclose(name, "[", "]", r.Len(), func(i int) { p.part(r.Index(i), verb, at.element()) })
}

func (p *printer) entries(r machine.Ref, verb rune, at place) {
	if p.goSyntax() && r.IsNil() {
		p.write(r.Type.Name + "(nil)")
		return
	}
	entries := p.sortedEntries(r)
	p.enclose(r.Type.Name, "map[", "]", len(entries), func(i int) {
		p.part(entries[i].key, verb, at.element())
		p.write(":")
		p.part(entries[i].elem, verb, at.element())
	})
}
