package labyrinthe

import "slices"

// est_le_chemin accepts a path that leads from the start to the exit and
// repeats no cell. A maze has only one.
func est_le_chemin(lab [][]int, chemin [][2]int) error {
	if len(chemin) == 0 {
		return faultf("le chemin est vide", "the path is empty")
	}
	cells := map[[2]int]int{}
	for i, row := range lab {
		for j, content := range row {
			cells[[2]int{i, j}] = content
		}
	}
	if cells[chemin[0]] != entree {
		return faultf("le chemin commence en %s, qui n'est pas le départ",
			"the path begins at %s, which is not the start", at(chemin[0]))
	}
	for step := 1; step < len(chemin); step++ {
		from, to := chemin[step-1], chemin[step]
		content, inside := cells[to]
		switch {
		case !inside:
			return faultf("le pas %d sort du labyrinthe, en %s", "step %d leaves the maze, at %s", step, at(to))
		case content == mur:
			return faultf("le pas %d traverse un mur, en %s", "step %d goes through a wall, at %s", step, at(to))
		case slices.Contains(chemin[:step], to):
			return faultf("le pas %d repasse par %s", "step %d comes back to %s", step, at(to))
		case !shareASide(from, to):
			return faultf("le pas %d saute de %s à %s, qui n'ont pas de côté commun",
				"step %d jumps from %s to %s, which share no side", step, at(from), at(to))
		}
	}
	if last := chemin[len(chemin)-1]; cells[last] != sortie {
		return faultf("le chemin s'arrête en %s, qui n'est pas l'arrivée",
			"the path ends at %s, which is not the exit", at(last))
	}
	return nil
}

func shareASide(a, b [2]int) bool {
	down, right := b[0]-a[0], b[1]-a[1]
	return down*down+right*right == 1
}
