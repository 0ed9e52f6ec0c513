package reach_test

import (
	"slices"
	"testing"

	"github.com/bareme/bareme/grader/internal/golang/reach"
)

func TestFromListsEachOnceAndTheNearestFirst(t *testing.T) {
	calls := map[string][]string{"a": {"b", "", "c"}, "b": {"a", "d"}, "unused": {"a"}}
	got := reach.From([]string{"", "a"}, func(name string) []string { return calls[name] })
	if want := []string{"a", "b", "c", "d"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
