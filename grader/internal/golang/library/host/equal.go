package host

import (
	"reflect"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// pairCost is what comparing two values is charged, in bytes.
const pairCost = 8

type pair struct{ a, b machine.Ref }

// A comparison keeps its own stack, since a long linked list would overflow the host's.
type comparison struct {
	m       *machine.Machine
	pending []pair
	entered map[pair]bool // taken to be equal when met again, which ends cycles
}

// deepEqual is reflect.DeepEqual.
func deepEqual(m *machine.Machine, x, y machine.Iface) bool {
	c := &comparison{m: m, entered: map[pair]bool{}}
	equal := c.push(m.Unbox(x), m.Unbox(y))
	for equal && len(c.pending) > 0 {
		last := len(c.pending) - 1
		p := c.pending[last]
		c.pending = c.pending[:last]
		equal = c.open(p.a, p.b)
	}
	return equal
}

// push compares what it can at once, and leaves the contents for later.
func (c *comparison) push(a, b machine.Ref) bool {
	c.m.Charge(pairCost)
	if a.Type != b.Type || a.Type == nil {
		return a.Type == b.Type
	}
	switch a.Type.Kind {
	case reflect.Interface:
		return c.push(c.m.Unbox(a.Iface()), c.m.Unbox(b.Iface()))
	case reflect.Func:
		return a.IsNil() && b.IsNil()
	case reflect.Pointer, reflect.Map, reflect.Slice:
		if a.IsNil() != b.IsNil() || a.Type.Kind != reflect.Pointer && a.Len() != b.Len() {
			return false
		}
		if a.Pointer() == b.Pointer() || c.entered[pair{a, b}] {
			return true
		}
		c.entered[pair{a, b}] = true
	case reflect.Array, reflect.Struct:
	default:
		return c.m.Equal(a, b)
	}
	c.pending = append(c.pending, pair{a, b})
	return true
}

// open pushes the contents of two values that push could not compare at once.
func (c *comparison) open(a, b machine.Ref) bool {
	equal := true
	c.m.TouchContents(a, machine.NativeRead)
	c.m.TouchContents(b, machine.NativeRead)
	switch a.Type.Kind {
	case reflect.Pointer:
		equal = c.push(a.Elem(), b.Elem())
	case reflect.Struct:
		for i := 0; equal && i < len(a.Type.Fields); i++ {
			equal = c.push(a.Field(i), b.Field(i))
		}
	case reflect.Map:
		for key, elem := range a.Entries() {
			if other, found := c.m.MapIndex(b, key); !found || !c.push(elem, other) {
				return false
			}
		}
	default:
		for i := 0; equal && i < a.Len(); i++ {
			equal = c.push(a.Index(i), b.Index(i))
		}
	}
	return equal
}
