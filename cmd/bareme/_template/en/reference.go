// Your solution. Each function gives the expected answers for the student's
// function of the same name. "bareme pack" leaves this file out.
package main

import (
	"fmt"
	"math/rand/v2"
)

func sum(numbers []int) int {
	total := 0
	for _, x := range numbers {
		total += x
	}
	return total
}

func divisor(n int) int {
	for d := 2; d < n; d++ {
		if n%d == 0 {
			return d
		}
	}
	return 0
}

// A generator returns the arguments of one case. size runs from 1 to the
// suite's count, so that the failure that a student sees is a small one.
func random_numbers(r *rand.Rand, size int) []int {
	numbers := make([]int, size)
	for i := range numbers {
		numbers[i] = r.IntN(41) - 20
	}
	return numbers
}

// A checker takes the arguments, then the student's answer. It returns nil if
// the answer is right, and otherwise what the student will read.
func is_a_divisor(n, answer int) error {
	switch {
	case answer == 0 && divisor(n) == 0:
		return nil
	case answer == 0:
		return fmt.Errorf("%d does have a divisor other than 1 and itself", n)
	case answer <= 1 || answer >= n:
		return fmt.Errorf("%d is not strictly between 1 and %d", answer, n)
	case n%answer != 0:
		return fmt.Errorf("%d does not divide %d", answer, n)
	}
	return nil
}
