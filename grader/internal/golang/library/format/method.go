package format

import (
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

const returnsString = "func() string"

// method prints r by a method of its own, and reports whether one applied.
func (p *printer) method(r machine.Ref, verb rune) bool {
	if p.inBadVerb {
		return false
	}
	t := r.Type
	if verb == 'w' {
		if !p.wraps || !t.HasMethod("Error", returnsString) {
			p.badVerb(r, verb)
			return true
		}
		verb = 'v'
	}
	switch {
	case t.HasMethod("Format", "func(fmt.State, int32)"):
		p.guard(r, "Format", verb, func() { p.callFormat(p.m.Box(r), p.Directive, verb, &p.out) })
		return true
	case p.goSyntax():
		return p.text(r, "GoString", verb, 's')
	case strings.ContainsRune(textVerbs, verb):
		return p.text(r, "Error", verb, verb) || p.text(r, "String", verb, verb)
	}
	return false
}

// text prints what the named method returns, if r has it.
func (p *printer) text(r machine.Ref, name string, verb, printAs rune) bool {
	if !r.Type.HasMethod(name, returnsString) {
		return false
	}
	p.guard(r, name, verb, func() {
		p.write(p.format(printAs, p.m.CallMethod(r, name)[0].Value().String()))
	})
	return true
}

// guard calls a method. If the method panics, guard prints the panic in place of the result.
func (p *printer) guard(receiver machine.Ref, name string, verb rune, call func()) {
	thrown, panicked := p.m.Catch(call)
	switch {
	case !panicked:
	case receiver.Type.Kind == reflect.Pointer && receiver.IsNil():
		p.write("<nil>")
	case p.panicking:
		p.m.PanicWith(thrown)
	default:
		saved := p.style
		p.style, p.panicking = style{}, true
		p.write("%!" + string(verb) + "(PANIC=" + name + " method: ")
		p.operand(p.m.Unbox(thrown), 'v')
		p.write(")")
		p.style, p.panicking = saved, false
	}
}
