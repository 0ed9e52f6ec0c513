package creer_labyrinthe

import "math/rand/v2"

// rectangle_au_hasard returns the size of a grid and a rectangle in it, whose
// sides are at least 2 and grow with size.
func rectangle_au_hasard(r *rand.Rand, size int) (n, m, ligne, colonne, haut, long int) {
	haut, long = 2+r.IntN(size+2), 2+r.IntN(size+2)
	ligne, colonne = r.IntN(3), r.IntN(3)
	return ligne + haut + r.IntN(2), colonne + long + r.IntN(2), ligne, colonne, haut, long
}
