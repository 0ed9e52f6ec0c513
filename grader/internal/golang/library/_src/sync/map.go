package sync

import (
	"internal/scheduler"
	"unsafe"
)

// A Map is one atomic variable to the race detector.
type Map struct {
	_       [0]func() // as in Go, two of them cannot be compared
	entries *map[any]any
}

func (m *Map) toRead() map[any]any {
	if scheduler.Load(unsafe.Pointer(m)); m.entries == nil {
		m.entries = new(map[any]any{})
	}
	return *m.entries
}

func (m *Map) toWrite() map[any]any {
	entries := m.toRead()
	scheduler.Publish(unsafe.Pointer(m))
	return entries
}

func (m *Map) Clear()               { clear(m.toWrite()) }
func (m *Map) Delete(key any)       { delete(m.toWrite(), key) }
func (m *Map) Store(key, value any) { m.toWrite()[key] = value }

func (m *Map) Load(key any) (value any, ok bool) {
	value, ok = m.toRead()[key]
	return value, ok
}

func (m *Map) LoadAndDelete(key any) (value any, loaded bool) {
	entries := m.toWrite()
	value, loaded = entries[key]
	delete(entries, key)
	return value, loaded
}

func (m *Map) LoadOrStore(key, value any) (actual any, loaded bool) {
	entries := m.toRead()
	if actual, loaded = entries[key]; loaded {
		return actual, true
	}
	scheduler.Publish(unsafe.Pointer(m))
	entries[key] = value
	return value, false
}

func (m *Map) Swap(key, value any) (previous any, loaded bool) {
	entries := m.toWrite()
	previous, loaded = entries[key]
	entries[key] = value
	return previous, loaded
}

// holds reports whether an entry has that value. If so, the caller must change it at once.
func (m *Map) holds(key, value any) bool {
	if held, ok := m.toRead()[key]; !ok || held != value {
		return false
	}
	scheduler.Publish(unsafe.Pointer(m))
	return true
}

func (m *Map) CompareAndSwap(key, old, new any) (swapped bool) {
	if swapped = m.holds(key, old); swapped {
		(*m.entries)[key] = new
	}
	return swapped
}

func (m *Map) CompareAndDelete(key, old any) (deleted bool) {
	if deleted = m.holds(key, old); deleted {
		delete(*m.entries, key)
	}
	return deleted
}

func (m *Map) Range(f func(key, value any) bool) {
	for key := range m.toRead() {
		if value, ok := m.Load(key); ok && !f(key, value) {
			return
		}
	}
	scheduler.Acquire(unsafe.Pointer(m))
}

// A Pool never drops an item.
type Pool struct {
	top *pooled
	New func() any
}

type pooled struct {
	item  any
	below *pooled
}

func (p *Pool) Put(x any) {
	if scheduler.Point(0); x != nil {
		p.top = &pooled{x, p.top}
		scheduler.Release(unsafe.Pointer(p.top))
	}
}

func (p *Pool) Get() any {
	scheduler.Point(0)
	if top := p.top; top != nil {
		scheduler.Acquire(unsafe.Pointer(top))
		p.top = top.below
		return top.item
	}
	if p.New == nil {
		return nil
	}
	return p.New()
}
