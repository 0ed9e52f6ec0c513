// Package format is the printing half of fmt for lowered programs.
//
// The real fmt cannot see their types, so this package reads the format string
// and walks the value itself, and hands each number, string or boolean to the
// real fmt with the flags in force.
//
// Its natives take the machine first, which tells it that a run-time error in
// them is our fault and not the program's.
package format

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// Addresses are made up, in the order in which they are first needed, so that
// they read the same on every run.
const (
	firstAddress   = 0xc000010000
	addressSpacing = 16
)

// CallFormat calls the Format method of a value, which appends to *out.
type CallFormat = func(value machine.Iface, d Directive, verb rune, out *[]byte)

// A Host formats the values of one case.
type Host struct {
	m          *machine.Machine
	callFormat CallFormat
	addresses  map[unsafe.Pointer]uint64
	nesting    int
}

// NewHost returns a Host that has printed no address yet.
func NewHost(m *machine.Machine, callFormat CallFormat) *Host {
	return &Host{m: m, callFormat: callFormat, addresses: map[unsafe.Pointer]uint64{}}
}

func (h *Host) address(p unsafe.Pointer) uint64 {
	if p != nil && h.addresses[p] == 0 {
		h.addresses[p] = firstAddress + addressSpacing*uint64(len(h.addresses))
	}
	return h.addresses[p]
}

// Sprint is fmt.Sprint.
func Sprint(_ *machine.Machine, h *Host, args []machine.Iface) string {
	p := &printer{Host: h}
	for i, arg := range args {
		if i > 0 && !h.isString(args[i-1]) && !h.isString(arg) {
			p.write(" ")
		}
		p.operand(h.m.Unbox(arg), 'v')
	}
	return string(p.out)
}

func (h *Host) isString(x machine.Iface) bool {
	return x.T != 0 && h.m.Unbox(x).Type.Kind == reflect.String
}

// Sprintln is fmt.Sprintln.
func Sprintln(_ *machine.Machine, h *Host, args []machine.Iface) string {
	p := &printer{Host: h}
	for i, arg := range args {
		p.separate(i, " ")
		p.operand(h.m.Unbox(arg), 'v')
	}
	p.write("\n")
	return string(p.out)
}

// Sprintf is fmt.Sprintf.
func Sprintf(_ *machine.Machine, h *Host, format string, args []machine.Iface) string {
	t := &template{printer: printer{Host: h}, rest: format, args: args}
	t.expand()
	return string(t.out)
}

// Errorf returns the message of fmt.Errorf, and the indexes, in order, of the
// operands of its %w verbs.
func Errorf(_ *machine.Machine, h *Host, format string, args []machine.Iface) (string, []int) {
	t := &template{printer: printer{Host: h, wraps: true}, rest: format, args: args}
	t.expand()
	slices.Sort(t.wrapped)
	return string(t.out), t.wrapped
}
