package labyrinthe

import (
	"math/rand/v2"
	"slices"
)

// labyrinthe_au_hasard returns a maze without loops, so that one path alone
// joins its start and its exit. It is never square, and grows with size.
func labyrinthe_au_hasard(r *rand.Rand, size int) [][]int {
	n, m := size+2, size+4
	if r.IntN(2) == 0 {
		n, m = m, n
	}
	lab := make([][]int, n)
	for i := range lab {
		lab[i] = slices.Repeat([]int{mur}, m)
	}
	open := dig(r, lab)
	r.Shuffle(len(open), func(a, b int) { open[a], open[b] = open[b], open[a] })
	start, exit := open[0], open[1]
	lab[start[0]][start[1]] = entree
	lab[exit[0]][exit[1]] = sortie
	return lab
}

// dig opens corridors in a maze full of walls, and returns their cells. A cell
// is opened only if it touches a single open one, so no loop can form.
func dig(r *rand.Rand, lab [][]int) [][2]int {
	var open [][2]int
	candidates := [][2]int{{r.IntN(len(lab)), r.IntN(len(lab[0]))}}
	for len(candidates) > 0 {
		k := r.IntN(len(candidates))
		i, j := candidates[k][0], candidates[k][1]
		candidates = slices.Delete(candidates, k, k+1)
		if est_valide(i, j, len(lab), len(lab[0])) && lab[i][j] == mur && len(voisines(i, j, lab)) <= 1 {
			lab[i][j] = vide
			open = append(open, [2]int{i, j})
			candidates = append(candidates, [][2]int{{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}}...)
		}
	}
	return open
}

// case_au_hasard returns a cell that is not a wall, and its maze, in which
// about a third of the empty cells have been visited.
func case_au_hasard(r *rand.Rand, size int) (i, j int, lab [][]int) {
	lab = labyrinthe_au_hasard(r, size)
	for _, row := range lab {
		for k := range row {
			if row[k] == vide && r.IntN(3) == 0 {
				row[k] = visitee
			}
		}
	}
	for {
		i, j = r.IntN(len(lab)), r.IntN(len(lab[0]))
		if lab[i][j] != mur {
			return i, j, lab
		}
	}
}

// long_couloir returns a maze that is too long for an array of a fixed size, or
// for a search that stops after a fixed number of moves, yet has few cells. It
// lies flat if size is odd and stands upright otherwise. Its start is at the far end.
func long_couloir(r *rand.Rand, size int) [][]int {
	length := 125 + r.IntN(10)
	corridor, side := make([]int, length), slices.Repeat([]int{mur}, length)
	corridor[length-1], side[0] = entree, sortie
	if size%2 == 1 {
		return [][]int{corridor, side}
	}
	lab := make([][]int, length)
	for i := range lab {
		lab[i] = []int{corridor[i], side[i]}
	}
	return lab
}

// bout_de_couloir returns the start of a long corridor, and its maze.
func bout_de_couloir(r *rand.Rand, size int) (i, j int, lab [][]int) {
	lab = long_couloir(r, size)
	start := depart(lab)
	return start[0], start[1], lab
}
