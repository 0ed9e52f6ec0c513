package reflect

import (
	"math/rand/v2"
	"reflect"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// MapKeys returns a map's keys, in an order that the seed chooses.
func (v Value) MapKeys() []Value {
	v.need("MapKeys", reflect.Map)
	v.m.Spend(v.Len())
	keys := make([]Value, 0, v.Len())
	for key := range v.ref.Entries() {
		keys = append(keys, v.part(key.Clone(), false))
	}
	calls := machine.State[shuffles](v.m)
	*calls++
	rand.New(rand.NewPCG(v.m.Seed(), uint64(*calls))).Shuffle(len(keys), reflect.Swapper(keys))
	return keys
}

// shuffles counts the calls of MapKeys, so that each has an order of its own.
type shuffles uint64

// MapIndex returns the element under a key, or the zero Value.
func (v Value) MapIndex(key Value) Value {
	v.need("MapIndex", reflect.Map)
	wanted := v.m.NewValue(v.ref.Type.Key)
	v.assign("MapIndex", wanted, key)
	elem, found := v.m.MapIndex(v.ref, wanted)
	if !found {
		return Value{}
	}
	v.hidden = v.hidden || key.readOnly()
	return v.part(elem.Clone(), false)
}

// SetMapIndex sets the element under a key, or removes the entry if elem is the zero Value.
func (v Value) SetMapIndex(key, elem Value) {
	if v.need("SetMapIndex", reflect.Map); v.readOnly() || key.readOnly() || elem.readOnly() {
		v.m.PanicString("reflect: reflect.Value.SetMapIndex using value obtained using unexported field")
	}
	k, e := v.m.NewValue(v.ref.Type.Key), v.m.NewValue(v.ref.Type.Elem)
	if v.assign("SetMapIndex", k, key); !elem.IsValid() {
		v.m.DeleteMapIndex(v.ref, k)
		return
	}
	v.assign("SetMapIndex", e, elem)
	v.m.SetMapIndex(v.ref, k, e)
}

// A MapIter visits the keys that a map had when MapRange was called.
type MapIter struct {
	of, key Value
	rest    *[]Value // behind a pointer, since a MapIter can be compared
}

// MapRange returns an iterator that is before the first entry.
func (v Value) MapRange() *MapIter {
	v.need("MapRange", reflect.Map)
	return &MapIter{of: v, rest: new(v.MapKeys())}
}

// Next moves on, and reports whether there was another entry.
func (it *MapIter) Next() bool {
	if it.key = (Value{}); it.rest != nil && len(*it.rest) > 0 {
		it.key, *it.rest = (*it.rest)[0], (*it.rest)[1:]
		if !it.Value().IsValid() { // It has been deleted, or is a NaN.
			it.of.m.Decline("reflect.MapIter")
		}
	}
	return it.key.IsValid()
}

// Key returns the current key.
func (it *MapIter) Key() Value {
	it.key.need("MapIter.Key")
	return it.key
}

// Value returns the current element.
func (it *MapIter) Value() Value { return it.of.MapIndex(it.Key()) }
