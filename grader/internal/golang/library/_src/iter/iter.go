// Package iter names the types of iterators, and pulls from them.
package iter

type Seq[V any] func(yield func(V) bool)

type Seq2[K, V any] func(yield func(K, V) bool)

func Pull[V any](seq Seq[V]) (next func() (V, bool), stop func()) {
	var (
		c       *coroutine
		current V
		waiting bool // seq is suspended in a yield
		stopped bool
	)
	yield := func(v V) bool {
		if !stopped {
			current, waiting = v, true
			suspend(c)
		}
		return !stopped
	}
	next = func() (v V, ok bool) {
		if c == nil && !stopped {
			c, waiting = newCoroutine(func() { seq(yield) }), true
		}
		if waiting {
			waiting = false
			resume(c)
		}
		if waiting {
			v = current
		}
		return v, waiting
	}
	return next, func() { stopped = true; next() }
}

func Pull2[K, V any](seq Seq2[K, V]) (next func() (K, V, bool), stop func()) {
	pull, stop := Pull(func(yield func(pair[K, V]) bool) {
		seq(func(k K, v V) bool { return yield(pair[K, V]{k, v}) })
	})
	return func() (K, V, bool) { p, ok := pull(); return p.k, p.v, ok }, stop
}

type pair[K, V any] struct {
	k K
	v V
}

type coroutine struct{}

func newCoroutine(body func()) *coroutine
func resume(c *coroutine)
func suspend(c *coroutine)
