package creer_labyrinthe

// creer_labyrinthe carves the rectangle of haut rows and long columns whose top
// left cell is (ligne, colonne). A single row or column becomes a corridor.
// Anything larger is cut in two halves, which one passage joins.
func (l *Labyrinthe) creer_labyrinthe(ligne, colonne, haut, long int) {
	switch {
	case haut == 1:
		for j := colonne + 1; j < colonne+long; j++ {
			l.creer_passage(ligne, j-1, ligne, j)
		}
	case long == 1:
		for i := ligne + 1; i < ligne+haut; i++ {
			l.creer_passage(i-1, colonne, i, colonne)
		}
	case haut >= long:
		moitie := haut / 2
		coupe := ligne + moitie
		l.creer_labyrinthe(ligne, colonne, moitie, long)
		l.creer_labyrinthe(coupe, colonne, haut-moitie, long)
		l.creer_passage(coupe-1, colonne, coupe, colonne)
	default:
		moitie := long / 2
		coupe := colonne + moitie
		l.creer_labyrinthe(ligne, colonne, haut, moitie)
		l.creer_labyrinthe(ligne, coupe, haut, long-moitie)
		l.creer_passage(ligne, coupe-1, ligne, coupe)
	}
}
