package slices

import "cmp"

func Sort[S ~[]E, E cmp.Ordered](x S) {
	switch s := any([]E(x)).(type) {
	case []int:
		sortInts(s)
	case []float64:
		sortFloats(s)
	case []string:
		sortStrings(s)
	default:
		sortBy(len(x), func(i, j int) bool { return x[i] < x[j] || x[i] != x[i] && x[j] == x[j] }, swapper(x), false)
	}
}

func SortFunc[S ~[]E, E any](x S, cmp func(a, b E) int) {
	sortBy(len(x), func(i, j int) bool { return cmp(x[i], x[j]) < 0 }, swapper(x), false)
}

func SortStableFunc[S ~[]E, E any](x S, cmp func(a, b E) int) {
	sortBy(len(x), func(i, j int) bool { return cmp(x[i], x[j]) < 0 }, swapper(x), true)
}

func IsSorted[S ~[]E, E cmp.Ordered](x S) bool { return IsSortedFunc(x, cmp.Compare[E]) }

func IsSortedFunc[S ~[]E, E any](x S, cmp func(a, b E) int) bool {
	n := len(x)
	for n > 1 && cmp(x[n-1], x[n-2]) >= 0 {
		n--
	}
	return n <= 1
}

func swapper[E any](x []E) func(i, j int) { return func(i, j int) { x[i], x[j] = x[j], x[i] } }

func sortBy(n int, less func(i, j int) bool, swap func(i, j int), stable bool)
func sortInts([]int)
func sortFloats([]float64)
func sortStrings([]string)
