// Package ring is a circular list. It is written out because it holds the program's values.
package ring

type Ring struct {
	next, prev *Ring
	Value      any
}

func join(first, second *Ring) { first.next, second.prev = second, first }

func New(n int) (first *Ring) {
	for range n {
		if element := new(Ring).Move(0); first == nil {
			first = element
		} else {
			first.prev.Link(element)
		}
	}
	return first
}

// Move also closes a zero Ring on itself, so every other method starts with it.
func (r *Ring) Move(n int) *Ring {
	if r.next == nil {
		join(r, r)
		return r
	}
	for range n {
		r = r.next
	}
	for range -n {
		r = r.prev
	}
	return r
}

func (r *Ring) Next() *Ring { return r.Move(1) }
func (r *Ring) Prev() *Ring { return r.Move(-1) }

func (r *Ring) Link(s *Ring) *Ring {
	after := r.Next()
	if s != nil {
		last := s.Prev()
		join(r, s)
		join(last, after)
	}
	return after
}

func (r *Ring) Unlink(n int) (removed *Ring) {
	if n > 0 {
		removed = r.Link(r.Move(n).Next())
	}
	return removed
}

func (r *Ring) Len() (n int) {
	r.Do(func(any) { n++ })
	return n
}

func (r *Ring) Do(f func(any)) {
	for at := r; at != nil; {
		f(at.Value)
		if at = at.Next(); at == r {
			return
		}
	}
}
