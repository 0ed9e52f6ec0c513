package creer_labyrinthe

// A Cellule knows which of its walls, "N", "E", "S" and "O", are standing.
type Cellule struct {
	murs map[string]bool
}

// A Labyrinthe is a grid of cells, row by row.
type Labyrinthe struct {
	grille [][]Cellule
}

func nouvelle_cellule(murNord, murEst, murSud, murOuest bool) Cellule {
	return Cellule{murs: map[string]bool{"N": murNord, "E": murEst, "S": murSud, "O": murOuest}}
}

// nouveau_labyrinthe returns haut rows of long cells, with every wall standing.
func nouveau_labyrinthe(haut, long int) *Labyrinthe {
	grille := make([][]Cellule, haut)
	for i := range grille {
		grille[i] = make([]Cellule, long)
		for j := range grille[i] {
			grille[i][j] = nouvelle_cellule(true, true, true, true)
		}
	}
	return &Labyrinthe{grille: grille}
}

// creer_passage opens, on both sides, the wall between two adjacent cells.
func (l *Labyrinthe) creer_passage(l1, c1, l2, c2 int) {
	a, b := l.grille[l1][c1], l.grille[l2][c2]
	switch [2]int{l2 - l1, c2 - c1} {
	case [2]int{-1, 0}:
		a.murs["N"], b.murs["S"] = false, false
	case [2]int{1, 0}:
		a.murs["S"], b.murs["N"] = false, false
	case [2]int{0, 1}:
		a.murs["E"], b.murs["O"] = false, false
	case [2]int{0, -1}:
		a.murs["O"], b.murs["E"] = false, false
	default:
		panic("creer_passage : cellules non adjacentes")
	}
}
