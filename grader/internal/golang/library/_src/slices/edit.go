package slices

func Clip[S ~[]E, E any](s S) S { return s[:len(s):len(s)] }

func Clone[S ~[]E, E any](s S) (out S) {
	if s != nil {
		out = append(S{}, s...)
	}
	return
}

func Grow[S ~[]E, E any](s S, n int) S {
	if n < 0 {
		panic("cannot be negative")
	}
	spare := cap(s) - len(s)
	if n <= spare {
		return s
	}
	return append(s[:cap(s)], make(S, n-spare)...)[:len(s)]
}

func Concat[S ~[]E, E any](slices ...S) S {
	total := 0
	for _, part := range slices {
		total += len(part)
	}
	out := Grow(S(nil), total)
	for _, part := range slices {
		out = append(out, part...)
	}
	return out
}

func Repeat[S ~[]E, E any](x S, count int) S {
	if count < 0 {
		panic("cannot be negative")
	}
	if count > 0 && len(x) > (1<<63-1)/count {
		panic("the result of (len(x) * count) overflows")
	}
	out := make(S, len(x)*count)
	for filled := copy(out, x); filled < len(out); filled *= 2 {
		copy(out[filled:], out[:filled])
	}
	return out
}

func Insert[S ~[]E, E any](s S, i int, v ...E) S {
	_ = s[i:]
	return splice(s, i, i, v)
}

func Delete[S ~[]E, E any](s S, i, j int) S {
	_ = s[i:j:len(s)]
	return splice(s, i, j, []E(nil))
}

func Replace[S ~[]E, E any](s S, i, j int, v ...E) S {
	_ = s[i:j]
	return splice(s, i, j, v)
}

// splice puts v, which may be a part of s, in the place of s[i:j].
func splice[S ~[]E, E any](s S, i, j int, v []E) S {
	tail := s[j:]
	if len(v) > 0 {
		tail = append(v[:len(v):len(v)], tail...)
	}
	return shorten(s, append(s[:i], tail...))
}

// shorten returns kept, and zeroes the elements that s has beyond it.
func shorten[S ~[]E, E any](s, kept S) S {
	if len(kept) < len(s) {
		clear(s[len(kept):])
	}
	return kept
}

func DeleteFunc[S ~[]E, E any](s S, del func(E) bool) S {
	n := 0
	for _, e := range s {
		if !del(e) {
			s[n] = e
			n++
		}
	}
	return shorten(s, s[:n])
}

func Compact[S ~[]E, E comparable](s S) S {
	return CompactFunc(s, func(a, b E) bool { return a == b })
}

func CompactFunc[S ~[]E, E any](s S, eq func(E, E) bool) S {
	n := min(len(s), 1)
	for i := 1; i < len(s); i++ {
		if !eq(s[i], s[i-1]) {
			s[n] = s[i]
			n++
		}
	}
	return shorten(s, s[:n])
}

func Reverse[S ~[]E, E any](s S) {
	last := len(s) - 1
	for i := range len(s) / 2 {
		s[i], s[last-i] = s[last-i], s[i]
	}
}
