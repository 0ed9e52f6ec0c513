package machine

import "runtime"

// InBrowser says that the machine is WebAssembly. A browser then keeps a stack of its own, far
// smaller than Go's, which only a switch of the host's goroutines empties.
const InBrowser = runtime.GOARCH == "wasm"

// browserDepth is how many calls may be nested between two such switches.
const browserDepth = 32

// emptyBrowserStack is called at every browserDepth levels of a recursion.
func emptyBrowserStack() { runtime.Gosched() }

// AtDepth does that for a recursion of the host's own.
func AtDepth(depth int) {
	if InBrowser && depth%browserDepth == browserDepth-1 {
		emptyBrowserStack()
	}
}
