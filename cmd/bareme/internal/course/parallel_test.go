package course

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestInOrderKeepsTheOrder(t *testing.T) {
	items, lastDone := []int{0, 1, 2, 3, 4}, make(chan struct{})
	var got []int
	err := inOrder(t.Context(), items, 2, func(_ context.Context, i int) (int, error) {
		switch i {
		case 0:
			<-lastDone // the other job goes on meanwhile
		case len(items) - 1:
			close(lastDone)
		}
		return i, nil
	}, func(i int) error {
		got = append(got, i)
		return nil
	})
	if err != nil || !slices.Equal(got, items) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestInOrderStopsAtAnError(t *testing.T) {
	broken := errors.New("broken")
	err := inOrder(t.Context(), []int{0, 1, 2}, 2, func(ctx context.Context, i int) (int, error) {
		if i == 1 {
			return 0, broken
		}
		<-ctx.Done()
		return 0, ctx.Err()
	}, func(int) error { return errors.New("a result was used") })
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}
