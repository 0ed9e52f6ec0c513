package learners

func Queens() int {
	const size = 8
	var columns []int
	safe := func(column int) bool {
		for row, other := range columns {
			if distance := len(columns) - row; other == column || other-column == distance || column-other == distance {
				return false
			}
		}
		return true
	}
	solutions := 0
	var place func()
	place = func() {
		if len(columns) == size {
			solutions++
			return
		}
		for column := range size {
			if safe(column) {
				columns = append(columns, column)
				place()
				columns = columns[:len(columns)-1]
			}
		}
	}
	place()
	return solutions
}
