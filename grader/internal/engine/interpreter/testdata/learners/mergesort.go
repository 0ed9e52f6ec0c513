package learners

func merge(left, right []int) []int {
	merged := make([]int, 0, len(left)+len(right))
	i, j := 0, 0
	for i < len(left) && j < len(right) {
		if left[i] <= right[j] {
			merged = append(merged, left[i])
			i++
		} else {
			merged = append(merged, right[j])
			j++
		}
	}
	merged = append(merged, left[i:]...)
	return append(merged, right[j:]...)
}

func sorted(numbers []int) []int {
	if len(numbers) < 2 {
		return numbers
	}
	middle := len(numbers) / 2
	return merge(sorted(numbers[:middle]), sorted(numbers[middle:]))
}

func MergeSort() int {
	numbers, seed := make([]int, 10_000), 1
	for i := range numbers {
		seed = seed * 48271 % 2147483647
		numbers[i] = seed
	}
	return sorted(numbers)[len(numbers)/2]
}
