package labyrinthe

// What a cell of a maze may hold.
const (
	vide    = 0
	mur     = 1
	entree  = 2
	sortie  = 3
	visitee = 4
)

// place_depart mends lab2, which has a wall where its start should be.
func place_depart(lab [][]int) {
	lab[1][0] = entree
}

// est_valide reports whether (i, j) is a cell of a maze of n rows and m columns.
func est_valide(i, j, n, m int) bool {
	return 0 <= i && i < n && 0 <= j && j < m
}

// depart returns the row and the column of the start.
func depart(lab [][]int) [2]int {
	for i, ligne := range lab {
		for j, contenu := range ligne {
			if contenu == entree {
				return [2]int{i, j}
			}
		}
	}
	panic("depart : le labyrinthe n'a pas de départ")
}

// nb_cases_vides counts the cells that are not walls, start and exit included.
func nb_cases_vides(lab [][]int) int {
	nb := 0
	for _, ligne := range lab {
		for _, contenu := range ligne {
			if contenu != mur {
				nb++
			}
		}
	}
	return nb
}

// voisines returns the cells that share a side with (i, j) and are neither
// walls nor visited.
func voisines(i, j int, lab [][]int) [][2]int {
	var libres [][2]int
	for _, c := range [][2]int{{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}} {
		if !est_valide(c[0], c[1], len(lab), len(lab[0])) {
			continue
		}
		if contenu := lab[c[0]][c[1]]; contenu != mur && contenu != visitee {
			libres = append(libres, c)
		}
	}
	return libres
}

// solution returns the path from the start to the exit, or nil if there is none.
// The path is a stack, which grows into a free neighbour and shrinks at a dead
// end. The cells that it has been through are left marked in lab.
func solution(lab [][]int) [][2]int {
	chemin := [][2]int{depart(lab)}
	for len(chemin) > 0 {
		sommet := chemin[len(chemin)-1]
		i, j := sommet[0], sommet[1]
		if lab[i][j] == sortie {
			return chemin
		}
		lab[i][j] = visitee
		if libres := voisines(i, j, lab); len(libres) > 0 {
			chemin = append(chemin, libres[0])
		} else {
			chemin = chemin[:len(chemin)-1]
		}
	}
	return nil
}
