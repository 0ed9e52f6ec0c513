package course

import (
	"context"
	"sync"
)

// lead is how many results each job may get ahead of the oldest unfinished
// item: enough that one slow student stalls nobody, and a bound on memory.
const lead = 32

// inOrder calls work on each item, jobs at a time, and hands the results to use
// in the order of the items. It stops at the first error, and returns only once
// all work has ended.
func inOrder[Item, Result any](ctx context.Context, items []Item, jobs int,
	work func(context.Context, Item) (Result, error), use func(Result) error,
) error {
	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	jobs = min(jobs, len(items))
	slots := make(chan struct{}, jobs)
	queue := make(chan chan Result, jobs*lead)
	running.Go(func() {
		defer close(queue)
		for _, item := range items {
			done := make(chan Result, 1)
			if !send(ctx, queue, done) || !send(ctx, slots, struct{}{}) {
				return
			}
			running.Go(func() {
				defer func() { <-slots }()
				if result, err := work(ctx, item); err != nil {
					cancel(err)
				} else {
					done <- result
				}
			})
		}
	})
	for done := range queue {
		select {
		case result := <-done:
			if err := use(result); err != nil {
				return err
			}
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return context.Cause(ctx)
}

// send reports whether value was sent before ctx ended.
func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}
