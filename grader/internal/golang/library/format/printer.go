package format

import (
	"reflect"
	"strings"

	library "github.com/bareme/bareme/grader/internal/golang/library/reflect"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// A printer builds the text of one call.
type printer struct {
	*Host
	style
	out []byte

	wraps     bool // %w is allowed
	inBadVerb bool // printing the operand of a wrong verb, so methods are not called
	panicking bool // printing what a method panicked with
}

func (p *printer) write(s string) {
	p.m.Allocate(len(s))
	p.out = append(p.out, s...)
}

// separate writes the separator before every item but the first.
func (p *printer) separate(index int, separator string) {
	if index > 0 {
		p.write(separator)
	}
}

// operand prints an argument of the call.
func (p *printer) operand(r machine.Ref, verb rune) {
	switch {
	case r.Type == nil && (verb == 'v' || verb == 'T'):
		p.write(p.format('v', nil))
	case r.Type == nil:
		p.write("%!" + string(verb) + "(<nil>)")
	case verb == 'T':
		p.write(p.format('s', r.Type.Name))
	case verb == 'p':
		p.pointer(r, verb)
	case r.Type.Host == reflect.TypeFor[library.Value]():
		p.reflected(*(*library.Value)(r.Ptr), verb)
	case r.Type.Name == "[]uint8" && verb == 'v' && p.goSyntax():
		p.list(r, "[]byte", verb, place{})
	case r.Type.Name == "[]uint8" || !p.method(r, verb):
		p.value(r, verb, place{})
	}
}

// reflected prints the value that a reflect.Value stands for.
func (p *printer) reflected(v library.Value, verb rune) {
	if v.IsValid() {
		p.part(library.Held(v), verb, place{hidden: !v.CanInterface()})
	} else {
		p.write("<invalid reflect.Value>")
	}
}

// badVerb prints a value for which the verb has no meaning.
func (p *printer) badVerb(r machine.Ref, verb rune) {
	p.inBadVerb = true
	p.write("%!" + string(verb) + "(" + r.Type.Name + "=")
	p.operand(r, 'v')
	p.write(")")
	p.inBadVerb = false
}

// verbsFor lists the verbs that suit a number, a string or a boolean.
func verbsFor(v reflect.Value) string {
	switch {
	case v.CanInt() || v.CanUint():
		return "vdboOxXcqU"
	case v.CanFloat() || v.CanComplex():
		return "vbeEfFgGxX"
	case v.Kind() == reflect.String:
		return textVerbs
	default:
		return "vt"
	}
}

const textVerbs = "vsqxX"

// leaf prints a number, a string or a boolean.
func (p *printer) leaf(r machine.Ref, verb rune) {
	v := r.Value()
	switch {
	case !strings.ContainsRune(verbsFor(v), verb):
		p.badVerb(r, verb)
	case p.inBadVerb && !p.general:
		// Here + and # keep their ordinary meanings under v. The real fmt does that
		// only when it reports a wrong verb, so give it one and keep the value.
		_, text, _ := strings.Cut(p.format('!', v.Interface()), "=")
		p.write(strings.TrimSuffix(text, ")"))
	default:
		p.write(p.format(verb, v.Interface()))
	}
}

// pointer prints the address that r holds.
func (p *printer) pointer(r machine.Ref, verb rune) {
	switch r.Type.Kind {
	case reflect.Pointer, reflect.Map, reflect.Slice, reflect.Chan, reflect.Func, reflect.UnsafePointer:
	default:
		p.badVerb(r, verb)
		return
	}
	address := p.address(r.Pointer())
	hex := p.ordinary().without("#")
	if !p.ordinary().has('#') {
		hex.Flags += "#"
	}
	switch {
	case verb == 'v' && p.goSyntax() && address == 0:
		p.write("(" + r.Type.Name + ")(nil)")
	case verb == 'v' && p.goSyntax():
		p.write("(" + r.Type.Name + ")(" + hex.format('x', address) + ")")
	case verb == 'v' && address == 0:
		p.write(p.format('v', nil))
	case verb == 'v' || verb == 'p':
		p.write(hex.format('x', address))
	case strings.ContainsRune("bodxX", verb):
		p.write(p.format(verb, address))
	default:
		p.badVerb(r, verb)
	}
}
