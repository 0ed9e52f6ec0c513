package machine

// A call through package reflect takes several times as long as a short function such as
// math.Sqrt or unicode.IsLetter. This file does without it for the commonest signatures.

import "reflect"

// directCall returns the operation that calls a native on the slots, or nil if its signature is not one of those.
func directCall(host reflect.Value, in, out []*Var) Op {
	switch f := host.Interface().(type) {
	case func(float64) float64:
		return callWithOne(f, in, out)
	case func(float64, float64) float64:
		return callWithTwo(f, in, out)
	case func(rune) bool:
		return callWithOne(f, in, out)
	case func(rune) rune:
		return callWithOne(f, in, out)
	case func(int) string:
		return callWithOne(f, in, out)
	case func(string) int:
		return callWithOne(f, in, out)
	case func(string) string:
		return callWithOne(f, in, out)
	case func(string, string) bool:
		return callWithTwo(f, in, out)
	case func(string, string) int:
		return callWithTwo(f, in, out)
	case func(string, string) string:
		return callWithTwo(f, in, out)
	}
	return nil
}

func callWithOne[A, R any](f func(A) R, in, out []*Var) Op {
	a, result := in[0], out[0]
	return func() { *(*R)(result.ptr) = f(*(*A)(a.ptr)) }
}

func callWithTwo[A, R any](f func(A, A) R, in, out []*Var) Op {
	a, b, result := in[0], in[1], out[0]
	return func() { *(*R)(result.ptr) = f(*(*A)(a.ptr), *(*A)(b.ptr)) }
}

// directCallback returns one of the program's functions as the host's, if that is of a type that sorting uses.
func (m *Machine) directCallback(f *Closure, host reflect.Type) (callback reflect.Value, ok bool) {
	first, second, result := m.intSlot(0), m.intSlot(1), m.boolSlot(0)
	call := func(i, j int) {
		m.Spend(0)
		*first.int(), *second.int() = i, j
		m.call(f)
	}
	switch host {
	case reflect.TypeOf(call):
		return reflect.ValueOf(call), true
	case reflect.TypeFor[func(i, j int) bool]():
		return reflect.ValueOf(func(i, j int) bool {
			call(i, j)
			return *result.bool()
		}), true
	}
	return reflect.Value{}, false
}
