package machine

import (
	"go/token"
	"math/rand/v2"
	"reflect"
	"slices"
	"unsafe"
)

// entryOverhead is about what the host spends on each entry, in bytes.
const entryOverhead = 96

// A table is a map. It keeps the order of insertion, so that the order of a
// range depends on the seed alone, even when the keys are addresses.
type table struct {
	index   map[hashKey]*entry
	entries []*entry // includes deleted ones, until they are more than half
	live    int
}

type entry struct {
	key, elem unsafe.Pointer
	deleted   bool
}

// A hashKey stands for a key in the host's own map. Two are equal exactly when their keys are.
type hashKey any

func (t *table) len() int {
	if t == nil {
		return 0
	}
	return t.live
}

func (t *table) find(key hashKey) *entry {
	if t == nil {
		return nil
	}
	return t.index[key]
}

func (t *table) remove(key hashKey) {
	e := t.find(key)
	if e == nil {
		return
	}
	delete(t.index, key)
	*e = entry{deleted: true}
	if t.live--; t.live < len(t.entries)/2 {
		// A range in progress still holds the old slice.
		t.entries = slices.DeleteFunc(slices.Clone(t.entries), func(e *entry) bool { return e.deleted })
	}
}

func (t *table) clear() {
	if t != nil {
		for _, e := range t.entries {
			e.deleted = true
		}
		*t = table{}
	}
}

func (m *Machine) hash(key Ref, at token.Pos) hashKey {
	t := key.Type
	switch {
	case !t.Comparable:
		m.runtimeError("hash of unhashable type "+t.Name, at)
	case t.Kind == reflect.String:
		m.charge(key.Len(), at)
		return *(*string)(key.Ptr)
	case t.Flat:
		return key.Value().Interface()
	}
	m.nest(at)
	defer m.unnest()
	if t.Kind == reflect.Interface {
		if key.IsNil() {
			return nil
		}
		return [2]hashKey{key.Iface().T, m.hash(m.Unbox(key.Iface()), at)}
	}
	var all hashKey
	for i := range t.Len {
		all = [2]hashKey{all, m.hash(key.Index(i), at)}
	}
	for i, field := range t.Fields {
		if field.Name != "_" {
			all = [2]hashKey{all, m.hash(key.Field(i), at)}
		}
	}
	return all
}

// MakeMap makes an empty map: nothing -> map.
func (m *Machine) MakeMap() Op {
	out := m.slot(0, PointerRepr)
	return func() { *out.pointer() = unsafe.Pointer(new(table)) }
}

// MapLen counts the entries of a map: map -> length.
func (m *Machine) MapLen() Op {
	in, out := m.slot(0, PointerRepr), m.intSlot(0)
	return func() { *out.int() = (*table)(*in.pointer()).len() }
}

// MapIndex returns the element that a map holds under a key, if any.
func (m *Machine) MapIndex(r, key Ref) (Ref, bool) {
	if e := (*table)(r.Pointer()).find(m.hash(key, token.NoPos)); e != nil {
		return Ref{r.Type.Elem, e.elem}, true
	}
	return Ref{}, false
}

// Lookup reads an entry: map, key -> element, ok.
func (m *Machine) Lookup(t *Type, at token.Pos) Op {
	in, key, out, ok := m.Slot(0, t), m.Slot(1, t.Key), m.Slot(0, t.Elem), m.boolSlot(1)
	return func() {
		e := (*table)(*in.pointer()).find(m.hash(key.ref(t.Key), at))
		if *ok.bool() = e != nil; e != nil {
			out.value.Set(Ref{t.Elem, e.elem}.Value())
		} else {
			out.value.SetZero()
		}
	}
}

// MapUpdate sets an entry: map, key, element -> nothing.
func (m *Machine) MapUpdate(t *Type, at token.Pos) Op {
	in, key, elem := m.Slot(0, t), m.Slot(1, t.Key), m.Slot(2, t.Elem)
	return func() { m.update((*table)(*in.pointer()), key.ref(t.Key), elem.ref(t.Elem), at) }
}

func (m *Machine) update(t *table, key, elem Ref, at token.Pos) {
	if t == nil {
		m.plainError("assignment to entry in nil map", at)
	}
	hash := m.hash(key, at)
	if e := t.index[hash]; e != nil {
		Ref{key.Type, e.key}.Set(key) // 0 and -0 are one key, and the last one stays
		Ref{elem.Type, e.elem}.Set(elem)
		return
	}
	m.allocate(entryOverhead+key.Type.Size()+elem.Type.Size(), at)
	if t.index == nil {
		t.index = map[hashKey]*entry{}
	}
	e := &entry{key: key.Clone().Ptr, elem: elem.Clone().Ptr}
	t.index[hash] = e
	t.entries = append(t.entries, e)
	t.live++
}

// Delete removes an entry: map, key -> nothing.
func (m *Machine) Delete(t *Type, at token.Pos) Op {
	in, key := m.Slot(0, t), m.Slot(1, t.Key)
	return func() { (*table)(*in.pointer()).remove(m.hash(key.ref(t.Key), at)) }
}

// A cursor visits the entries that a map had when the range began, from a random
// one and by a random stride.
type cursor struct {
	entries            []*entry
	next, stride, left int
}

// RangeMap starts a range: map -> cursor.
func (m *Machine) RangeMap() Op {
	slot := m.slot(0, PointerRepr)
	return func() {
		m.effects++
		c := new(cursor)
		if t := (*table)(*slot.pointer()); t.len() > 0 {
			if m.random == nil {
				m.random = rand.New(rand.NewPCG(m.job.Seed, 0))
			}
			n := len(t.entries)
			*c = cursor{t.entries, m.random.IntN(n), 1 + m.random.IntN(n), n}
			for gcd(c.stride, n) != 1 {
				c.stride++
			}
		}
		*slot.pointer() = unsafe.Pointer(c)
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// NextEntry takes one turn of a range: cursor -> ok, key, element.
func (m *Machine) NextEntry(t *Type) Op {
	in, ok, key, elem := m.slot(0, PointerRepr), m.boolSlot(0), m.Slot(1, t.Key), m.Slot(2, t.Elem)
	return func() {
		m.effects++
		*ok.bool() = false
		for c := (*cursor)(*in.pointer()); c.left > 0 && !*ok.bool(); c.left-- {
			if e := c.entries[c.next]; !e.deleted {
				*ok.bool() = true
				key.value.Set(Ref{t.Key, e.key}.Value())
				elem.value.Set(Ref{t.Elem, e.elem}.Value())
			}
			c.next = (c.next + c.stride) % len(c.entries)
		}
	}
}
