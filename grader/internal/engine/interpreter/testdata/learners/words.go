package learners

import (
	"fmt"
	"strings"
)

func Words() int {
	var text strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&text, "Word%d, ", i*i%701)
	}
	counts := map[string]int{}
	for _, word := range strings.Fields(text.String()) {
		counts[strings.ToLower(strings.TrimSuffix(word, ","))]++
	}
	total := 0
	for word, count := range counts {
		total += len(word) * count
	}
	return total
}
