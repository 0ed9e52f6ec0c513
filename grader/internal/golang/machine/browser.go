package machine

import "runtime"

// InBrowser says that the machine is WebAssembly. A browser then keeps a stack of its own, far
// smaller than Go's, which only a switch of the host's goroutines empties.
const InBrowser = runtime.GOARCH == "wasm"

// BrowserDepth is how many calls may be nested between two such switches.
const BrowserDepth = 32

// EmptyBrowserStack is called at every BrowserDepth levels of a recursion.
func EmptyBrowserStack() { runtime.Gosched() }

// AtDepth does that for a recursion of the host's own.
func AtDepth(depth int) {
	if InBrowser && depth%BrowserDepth == BrowserDepth-1 {
		EmptyBrowserStack()
	}
}
