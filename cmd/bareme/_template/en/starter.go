package main

import "fmt"

// sum adds up numbers.
func sum(numbers []int) int {
	return 0 // your code here
}

// divisor returns a positive divisor of n other than 1 and n, or 0 if there is none.
func divisor(n int) int {
	return 0 // your code here
}

// main is for your own trials: it is not graded.
func main() {
	fmt.Println(sum([]int{1, 2, 3}), divisor(15))
}
