// Your solution. What it prints is what the students' programs must print.
// "bareme pack" does not hand out this file.
package main

import (
	"fmt"
	"math/rand/v2"
	"os"
)

func main() {
	var n int
	fmt.Scan(&n)
	if n == 0 {
		fmt.Println("no marks")
		os.Exit(1)
	}
	total := 0.0
	for range n {
		var mark float64
		fmt.Scan(&mark)
		total += mark
	}
	fmt.Println(total / float64(n))
}

// A generator returns the input of one case. It may also return its arguments,
// as a []string, and its files, as a map[string]string.
func some_marks(r *rand.Rand, n int) string {
	text := fmt.Sprintln(n)
	for range n {
		text += fmt.Sprintln(float64(r.IntN(41)) / 2)
	}
	return text
}
