package learners

type cell struct{ row, column int }

func Maze() int {
	const size = 120
	grid := make([][]byte, size)
	for row := range grid {
		grid[row] = make([]byte, size)
		for column := range grid[row] {
			if row%4 == 2 && (column+row*7)%30 != 0 {
				grid[row][column] = '#'
			}
		}
	}
	distance := map[cell]int{{0, 0}: 0}
	queue := []cell{{0, 0}}
	for len(queue) > 0 {
		here := queue[0]
		queue = queue[1:]
		for _, move := range []cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			next := cell{here.row + move.row, here.column + move.column}
			if next.row < 0 || next.row >= size || next.column < 0 || next.column >= size || grid[next.row][next.column] == '#' {
				continue
			}
			if _, seen := distance[next]; !seen {
				distance[next] = distance[here] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance[cell{size - 1, size - 1}]
}
