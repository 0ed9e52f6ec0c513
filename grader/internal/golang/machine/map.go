package machine

import (
	"encoding/binary"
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
	words   map[uint64]*entry
	texts   map[string]*entry
	others  map[any]*entry
	entries []*entry // includes deleted ones, until they are more than half
	live    int
}

type entry struct {
	key, elem unsafe.Pointer
	deleted   bool
}

// A hashKey stands for a key in one of the host's own maps. Two are equal exactly when their keys are.
// All the keys of a table have the same form.
type hashKey struct {
	form  reflect.Kind // Uint64, String or Interface: which of the fields is in use
	word  uint64
	text  string // may be a view of the key's memory
	other any
}

func (t *table) len() int {
	if t == nil {
		return 0
	}
	return t.live
}

func (t *table) find(key hashKey) *entry {
	switch {
	case t == nil:
		return nil
	case key.form == reflect.Uint64:
		return t.words[key.word]
	case key.form == reflect.String:
		return t.texts[key.text]
	}
	return t.others[key.other]
}

// file puts an entry under a key, or takes away the one that is there if it is given nil.
func (t *table) file(key hashKey, e *entry) {
	switch key.form {
	case reflect.Uint64:
		fileIn(&t.words, key.word, e)
	case reflect.String:
		fileIn(&t.texts, key.text, e)
	default:
		fileIn(&t.others, key.other, e)
	}
}

func fileIn[K comparable](index *map[K]*entry, key K, e *entry) {
	switch {
	case e == nil:
		delete(*index, key)
	case *index == nil:
		*index = map[K]*entry{key: e}
	default:
		(*index)[key] = e
	}
}

func (t *table) remove(key hashKey) {
	e := t.find(key)
	if e == nil {
		return
	}
	t.file(key, nil)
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
	switch t := key.Type; {
	case t.Kind == reflect.String:
		m.charge(key.Len(), at)
		return hashKey{form: reflect.String, text: *(*string)(key.Ptr)}
	case t.Flat && t.layout.bitwise:
		return bitsOf(key)
	}
	return hashKey{form: reflect.Interface, other: m.comparable(key, at)}
}

func bitsOf(key Ref) hashKey {
	var word [8]byte
	if bits := key.Type.layout.bytes(key.Ptr); copy(word[:], bits) < len(bits) {
		return hashKey{form: reflect.String, text: bits}
	}
	return hashKey{form: reflect.Uint64, word: binary.NativeEndian.Uint64(word[:])}
}

// comparable returns a value on which the host's == gives the program's answer.
func (m *Machine) comparable(key Ref, at token.Pos) any {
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
		return [2]any{key.Iface().T, m.comparable(m.Unbox(key.Iface()), at)}
	}
	var all any
	for i := range t.Len {
		all = [2]any{all, m.comparable(key.Index(i), at)}
	}
	for i, field := range t.Fields {
		if field.Name != "_" {
			all = [2]any{all, m.comparable(key.Field(i), at)}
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
			t.Elem.layout.copy(out.ptr, e.elem)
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
	if e := t.find(hash); e != nil {
		Ref{key.Type, e.key}.Set(key) // 0 and -0 are one key, and the last one stays
		Ref{elem.Type, e.elem}.Set(elem)
		return
	}
	m.allocate(entryOverhead+key.Type.Size()+elem.Type.Size(), at)
	e := &entry{key: key.Clone().Ptr, elem: elem.Clone().Ptr}
	if hash.form == reflect.String && key.Type.Kind != reflect.String {
		hash = bitsOf(Ref{key.Type, e.key}) // the table keeps the view
	}
	t.file(hash, e)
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
				t.Key.layout.copy(key.ptr, e.key)
				t.Elem.layout.copy(elem.ptr, e.elem)
			}
			c.next = (c.next + c.stride) % len(c.entries)
		}
	}
}
