package learners

func flight(n int) int {
	steps := 0
	for n != 1 {
		if n%2 == 0 {
			n /= 2
		} else {
			n = 3*n + 1
		}
		steps++
	}
	return steps
}

func Collatz() int {
	longest := 0
	for n := 1; n < 3000; n++ {
		if steps := flight(n); steps > longest {
			longest = steps
		}
	}
	return longest
}
