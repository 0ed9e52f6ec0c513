package lower

import "slices"

// A node is a function's place in the call graph.
type node struct {
	callees []*function
	dynamic bool // it may call any function that escapes
	escapes bool // it is used as a value

	started   []*function // by its go statements
	startsAny bool        // it may start any function that escapes

	// Set by rank.
	threaded  bool // a goroutine other than the first may be in it
	rank      int  // above that of its callees, unless they can call it back
	recursive bool // it may call itself
	visit     int  // from 1, in the order of the search
	low       int  // the earliest visit that it can get back to
}

// reentrant reports whether two calls of the function can be in progress at once.
func (n *node) reentrant() bool { return n.recursive || n.threaded }

func (n *node) starts() bool { return n.startsAny || len(n.started) > 0 }

// rank finds the cycles of the call graph, with Tarjan's algorithm.
func rank(functions []*function) {
	unknown := new(function) // the callee of every dynamic call
	for _, f := range functions {
		if f.escapes {
			unknown.callees = append(unknown.callees, f)
		}
		if f.dynamic {
			f.callees = append(f.callees, unknown)
		}
	}
	markThreaded(functions, unknown)
	var stack []*function
	var visits, ranks int
	var search func(*function)
	search = func(f *function) {
		visits++
		f.visit, f.low = visits, visits
		bottom := len(stack)
		stack = append(stack, f)
		for _, callee := range f.callees {
			if callee.visit == 0 {
				search(callee)
			}
			if callee.rank == 0 {
				f.low = min(f.low, callee.low)
			}
		}
		if f.low < f.visit {
			return
		}
		ranks++
		cycle := stack[bottom:]
		for _, member := range cycle {
			member.rank, member.recursive = ranks, len(cycle) > 1 || slices.Contains(f.callees, f)
			for _, site := range member.sites {
				site.Rank = ranks
			}
		}
		stack = stack[:bottom]
	}
	for _, f := range functions {
		if f.visit == 0 {
			search(f)
		}
	}
}
