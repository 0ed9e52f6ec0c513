// Package slices works on slices of any type.
package slices

import "cmp"

func Index[S ~[]E, E comparable](s S, v E) int {
	for i, e := range s {
		if e == v {
			return i
		}
	}
	return -1
}

func IndexFunc[S ~[]E, E any](s S, f func(E) bool) int {
	for i, e := range s {
		if f(e) {
			return i
		}
	}
	return -1
}

func Contains[S ~[]E, E comparable](s S, v E) bool         { return Index(s, v) != -1 }
func ContainsFunc[S ~[]E, E any](s S, f func(E) bool) bool { return IndexFunc(s, f) != -1 }

func Equal[S ~[]E, E comparable](s1, s2 S) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = s1[i] == s2[i]
	}
	return same
}

func EqualFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, eq func(E1, E2) bool) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = eq(s1[i], s2[i])
	}
	return same
}

func Compare[S ~[]E, E cmp.Ordered](s1, s2 S) int { return CompareFunc(s1, s2, cmp.Compare[E]) }

func CompareFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, cmp func(E1, E2) int) int {
	for i := range min(len(s1), len(s2)) {
		if order := cmp(s1[i], s2[i]); order != 0 {
			return order
		}
	}
	return max(-1, min(len(s1)-len(s2), 1))
}

func first[E any](x []E, caller string) E {
	if len(x) == 0 {
		panic("slices." + caller + ": empty list")
	}
	return x[0]
}

func Min[S ~[]E, E cmp.Ordered](x S) E {
	best := first(x, "Min")
	for _, e := range x[1:] {
		best = min(best, e)
	}
	return best
}

func Max[S ~[]E, E cmp.Ordered](x S) E {
	best := first(x, "Max")
	for _, e := range x[1:] {
		best = max(best, e)
	}
	return best
}

func MinFunc[S ~[]E, E any](x S, cmp func(a, b E) int) E {
	best := first(x, "MinFunc")
	for _, e := range x[1:] {
		if cmp(e, best) < 0 {
			best = e
		}
	}
	return best
}

func MaxFunc[S ~[]E, E any](x S, cmp func(a, b E) int) E {
	best := first(x, "MaxFunc")
	for _, e := range x[1:] {
		if cmp(e, best) > 0 {
			best = e
		}
	}
	return best
}

func BinarySearch[S ~[]E, E cmp.Ordered](x S, target E) (int, bool) {
	return BinarySearchFunc(x, target, cmp.Compare[E])
}

func BinarySearchFunc[S ~[]E, E, T any](x S, target T, cmp func(E, T) int) (int, bool) {
	at := 0
	for width := len(x); width > 0; {
		if half := width / 2; cmp(x[at+half], target) < 0 {
			at += half + 1
			width -= half + 1
		} else {
			width = half
		}
	}
	return at, at < len(x) && cmp(x[at], target) == 0
}
