package creer_labyrinthe

// murs_apres_creer_labyrinthe carves a rectangle in a new grid of n rows and m
// columns. It returns the walls that each cell has kept, such as "NSO".
func murs_apres_creer_labyrinthe(n, m, ligne, colonne, haut, long int) [][]string {
	l := nouveau_labyrinthe(n, m)
	l.creer_labyrinthe(ligne, colonne, haut, long)

	murs := make([][]string, len(l.grille))
	for i, cellules := range l.grille {
		murs[i] = make([]string, len(cellules))
		for j, cellule := range cellules {
			// A loop over the sides would cost the student four steps a cell.
			if cellule.murs["N"] {
				murs[i][j] += "N"
			}
			if cellule.murs["E"] {
				murs[i][j] += "E"
			}
			if cellule.murs["S"] {
				murs[i][j] += "S"
			}
			if cellule.murs["O"] {
				murs[i][j] += "O"
			}
		}
	}
	return murs
}
