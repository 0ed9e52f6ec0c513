// Package sort sorts with the host's own algorithms, so that equal elements
// end up in the same order.
package sort

type Interface interface {
	Len() int
	Less(i, j int) bool
	Swap(i, j int)
}

func Sort(data Interface)   { sortBy(data.Len(), data.Less, data.Swap, false) }
func Stable(data Interface) { sortBy(data.Len(), data.Less, data.Swap, true) }

func Slice(x any, less func(i, j int) bool)
func SliceStable(x any, less func(i, j int) bool)

func IsSorted(data Interface) bool                       { return sorted(data.Len(), data.Less) }
func SliceIsSorted(x any, less func(i, j int) bool) bool { return sorted(length(x), less) }

func sorted(n int, less func(i, j int) bool) bool {
	for n > 1 && !less(n-1, n-2) {
		n--
	}
	return n <= 1
}

type reverse struct{ Interface }

func Reverse(data Interface) Interface { return &reverse{data} }
func (r reverse) Less(i, j int) bool   { return r.Interface.Less(j, i) }

// These are not native, since a native is charged for the whole slice.

func SearchInts(a []int, x int) int { return Search(len(a), func(i int) bool { return x <= a[i] }) }
func SearchFloat64s(a []float64, x float64) int {
	return Search(len(a), func(i int) bool { return x <= a[i] })
}
func SearchStrings(a []string, x string) int {
	return Search(len(a), func(i int) bool { return x <= a[i] })
}

func (x IntSlice) Len() int           { return len(x) }
func (x IntSlice) Less(i, j int) bool { return x[i] < x[j] }
func (x IntSlice) Swap(i, j int)      { x[i], x[j] = x[j], x[i] }
func (x IntSlice) Search(v int) int   { return SearchInts(x, v) }

func (x Float64Slice) Len() int             { return len(x) }
func (x Float64Slice) Less(i, j int) bool   { return x[i] < x[j] || x[i] != x[i] && x[j] == x[j] }
func (x Float64Slice) Swap(i, j int)        { x[i], x[j] = x[j], x[i] }
func (x Float64Slice) Search(v float64) int { return SearchFloat64s(x, v) }

func (x StringSlice) Len() int            { return len(x) }
func (x StringSlice) Less(i, j int) bool  { return x[i] < x[j] }
func (x StringSlice) Swap(i, j int)       { x[i], x[j] = x[j], x[i] }
func (x StringSlice) Search(v string) int { return SearchStrings(x, v) }

func sortBy(n int, less func(i, j int) bool, swap func(i, j int), stable bool)
func length(x any) int
