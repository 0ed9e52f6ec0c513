package learners

func Sieve() int {
	const limit = 100_000
	crossed := make([]bool, limit+1)
	var primes []int
	for n := 2; n <= limit; n++ {
		if crossed[n] {
			continue
		}
		primes = append(primes, n)
		for multiple := n * n; multiple <= limit; multiple += n {
			crossed[multiple] = true
		}
	}
	return len(primes) + primes[len(primes)-1]
}
