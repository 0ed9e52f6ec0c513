package machine

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"reflect"
	"slices"
	"unsafe"
)

// A snapshot writes out some variables and all that they reach, without the addresses,
// since a loop may allocate the same values anew at each turn. Two snapshots are the
// same only if the values are, and if they share memory in the same way.
type snapshot struct {
	m     *Machine
	room  int // bytes that may still be read; negative if the snapshot has failed
	data  []byte
	spans []span // one for each pointer met, in order
}

// A span is some values in a row. For a map, it is the table.
type span struct {
	Ref
	count int
	table bool
}

// spanCost is about what following a pointer costs, in bytes read.
const spanCost = 16

func (s span) start() uintptr { return uintptr(s.Ptr) }

func (s span) end() uintptr {
	if s.table {
		return s.start() + unsafe.Sizeof(table{})
	}
	return s.start() + uintptr(s.count*s.Type.Size())
}

func (s *snapshot) numbers(all ...int) {
	for _, n := range all {
		s.data = binary.AppendVarint(s.data, int64(n))
	}
}

func (s *snapshot) bytes(start unsafe.Pointer, n int) {
	if s.room -= n; s.room >= 0 {
		s.data = append(s.data, unsafe.Slice((*byte)(start), n)...)
	}
}

func (s *snapshot) variable(r Ref) { s.follow(span{Ref: r, count: 1}) }

func (s *snapshot) follow(to span) {
	s.room -= spanCost
	if to.Ptr == nil || to.end() == to.start() { // an object of the host's looks empty
		s.numbers(0, int(to.start()))
		return
	}
	s.numbers(1)
	s.spans = append(s.spans, to)
}

func (s *snapshot) value(r Ref) {
	switch t := r.Type; t.Kind {
	case reflect.String:
		s.numbers(r.Len())
		s.room--
		s.bytes(r.Pointer(), r.Len())
	case reflect.Pointer:
		s.variable(r.Elem())
	case reflect.Slice:
		s.slice(r)
	case reflect.Map:
		s.follow(span{Ref: Ref{t, r.Pointer()}, table: true})
	case reflect.Array:
		s.row(span{Ref: Ref{t.Elem, r.Ptr}, count: t.Len})
	case reflect.Struct:
		for i := range t.Fields {
			s.value(r.Field(i))
		}
	case reflect.Interface:
		if s.numbers(r.Iface().T); !r.IsNil() {
			s.variable(s.m.Unbox(r.Iface()))
		}
	case reflect.Func:
		s.closure((*Closure)(r.Pointer()))
	case reflect.Chan:
		s.numbers(int(uintptr(r.Pointer()))) // to use it is an effect
	default:
		s.bytes(r.Ptr, t.Size())
	}
}

// slice writes the spare capacity too, which the program can get back.
func (s *snapshot) slice(r Ref) {
	h := (*sliceHeader)(r.Ptr)
	if s.numbers(h.len, h.cap); h.cap > 0 {
		s.follow(span{Ref: Ref{r.Type.Elem, h.data}, count: h.cap})
	} else if h.data == nil {
		s.numbers(0)
	} else {
		s.numbers(1)
	}
}

func (s *snapshot) closure(f *Closure) {
	switch {
	case f == nil:
		s.numbers(0)
	case f.Code.Layout == nil: // the host's
		s.room = -1
	default:
		s.numbers(1)
		s.variable(Ref{f.Code.Layout, unsafe.Pointer(f)})
	}
}

func (s *snapshot) row(of span) {
	size := of.Type.Size()
	if of.Type.Kind <= reflect.Complex128 || size == 0 {
		s.bytes(of.Ptr, of.count*size)
		return
	}
	for i := 0; i < of.count && s.room >= 0; i++ {
		s.value(Ref{of.Type, unsafe.Add(of.Ptr, i*size)})
	}
}

func (s *snapshot) entries(of span) {
	r := Ref{of.Type, unsafe.Pointer(&of.Ptr)}
	s.numbers(r.Len())
	for key, elem := range r.Entries() {
		if s.room--; s.room < 0 {
			return
		}
		s.value(key)
		s.value(elem)
	}
}

// fingerprint finishes the snapshot. It means nothing if the room has run out.
func (s *snapshot) fingerprint() [sha256.Size]byte {
	written := map[span]bool{}
	for i := 0; i < len(s.spans) && s.room >= 0; i++ { // they grow meanwhile
		next := s.spans[i]
		if written[next] {
			continue
		}
		if written[next] = true; next.table {
			s.entries(next)
		} else {
			s.row(next)
		}
	}
	if s.room < 0 {
		return [sha256.Size]byte{}
	}
	s.sharing()
	return sha256.Sum256(s.data)
}

// sharing writes where each pointer leads. Spans that overlap make up a block, which is
// named by its lowest span.
func (s *snapshot) sharing() {
	order := make([]int, len(s.spans))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(s.spans[a].start(), s.spans[b].start()), a-b) })
	places := make([][2]int, len(order))
	block, end := 0, uintptr(0)
	for _, i := range order {
		if s.spans[i].start() >= end {
			block = i
		}
		end = max(end, s.spans[i].end())
		places[i] = [2]int{block, int(s.spans[i].start() - s.spans[block].start())}
	}
	for _, place := range places {
		s.numbers(place[0], place[1])
	}
}
