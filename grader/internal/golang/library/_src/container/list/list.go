// Package list is a doubly linked list, kept as a ring through a root that
// belongs to no list.
package list

type Element struct {
	next, prev *Element
	list       *List
	Value      any
}

type List struct {
	root Element
	len  int
}

func (e *Element) Next() *Element { return e.neighbour(e.next) }
func (e *Element) Prev() *Element { return e.neighbour(e.prev) }

func (e *Element) neighbour(other *Element) *Element {
	if e.list == nil || other == &e.list.root {
		return nil
	}
	return other
}

func New() *List { return (&List{}).Init() }

func (l *List) Init() *List {
	link(&l.root, &l.root)
	l.len = 0
	return l
}

func (l *List) Len() int        { return l.len }
func (l *List) Front() *Element { return l.end(l.root.next) }
func (l *List) Back() *Element  { return l.end(l.root.prev) }

func (l *List) end(e *Element) *Element {
	if l.len > 0 {
		return e
	}
	return nil
}

func link(a, b *Element) { a.next, b.prev = b, a }

// ring returns the root, and makes a zero List ready for use.
func (l *List) ring() *Element {
	if l.root.next == nil {
		l.Init()
	}
	return &l.root
}

func (l *List) add(v any, after *Element) *Element {
	e := &Element{next: after.next, prev: after, list: l, Value: v}
	e.prev.next, e.next.prev = e, e
	l.len++
	return e
}

func (l *List) PushFront(v any) *Element { return l.add(v, l.ring()) }
func (l *List) PushBack(v any) *Element  { return l.add(v, l.ring().prev) }

func (l *List) InsertBefore(v any, mark *Element) (e *Element) {
	if mark.list == l {
		e = l.add(v, mark.prev)
	}
	return
}

func (l *List) InsertAfter(v any, mark *Element) (e *Element) {
	if mark.list == l {
		e = l.add(v, mark)
	}
	return
}

func (l *List) Remove(e *Element) any {
	if e.list == l {
		link(e.prev, e.next)
		*e = Element{Value: e.Value}
		l.len--
	}
	return e.Value
}

func (l *List) move(e, after *Element) {
	if e.list == l && e != after {
		link(e.prev, e.next)
		link(e, after.next)
		link(after, e)
	}
}

func (l *List) MoveToFront(e *Element) { l.move(e, &l.root) }
func (l *List) MoveToBack(e *Element)  { l.move(e, l.root.prev) }

func (l *List) MoveBefore(e, mark *Element) {
	if e != mark && e.list == l && mark.list == l {
		l.move(e, mark.prev)
	}
}

func (l *List) MoveAfter(e, mark *Element) {
	if e.list == l && mark.list == l {
		l.move(e, mark)
	}
}

func (l *List) PushBackList(other *List) {
	e := other.Front()
	for range other.len {
		l.PushBack(e.Value)
		e = e.Next()
	}
}

func (l *List) PushFrontList(other *List) {
	e := other.Back()
	for range other.len {
		l.PushFront(e.Value)
		e = e.Prev()
	}
}
