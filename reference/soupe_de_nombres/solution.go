package soupe_de_nombres

import (
	"math/rand/v2"
	"slices"
)

// plateau_init returns n rows of m cards, drawn at random without replacement.
// It leaves cartes as it is.
func plateau_init(n, m int, cartes []int) [][]int {
	ordre := rand.Perm(len(cartes))
	plateau := make([][]int, n)
	for i := range plateau {
		plateau[i] = make([]int, m)
		for j := range plateau[i] {
			plateau[i][j] = cartes[ordre[i*m+j]]
		}
	}
	return plateau
}

// cartes_voisines returns the positions around (i, j), diagonals included, on a
// board of n rows and m columns.
func cartes_voisines(n, m, i, j int) [][2]int {
	var voisines [][2]int
	for ligne := max(i-1, 0); ligne <= min(i+1, n-1); ligne++ {
		for colonne := max(j-1, 0); colonne <= min(j+1, m-1); colonne++ {
			if ligne != i || colonne != j {
				voisines = append(voisines, [2]int{ligne, colonne})
			}
		}
	}
	return voisines
}

// chaine_evalue returns the sum of the cards of a chain.
func chaine_evalue(plateau [][]int, chaine [][2]int) int {
	somme := 0
	for _, c := range chaine {
		somme += plateau[c[0]][c[1]]
	}
	return somme
}

// explore returns a shortest chain of value cible, or nil if there is none.
// The queue hands out chains by increasing length, so the first one found will do.
func explore(plateau [][]int, cible int) [][2]int {
	a_visiter := chaines_d_une_carte(plateau)
	for !file_est_vide(a_visiter) {
		chaine := file_retire(a_visiter)
		switch valeur := chaine_evalue(plateau, chaine); {
		case valeur == cible:
			return chaine
		case valeur < cible: // cards are positive: a chain above the target stays above it
			ajoute_les_suites(a_visiter, plateau, chaine)
		}
	}
	return nil
}

// explore_tous returns every chain of value cible, the shortest first.
func explore_tous(plateau [][]int, cible int) [][][2]int {
	var trouvees [][][2]int
	a_visiter := chaines_d_une_carte(plateau)
	for !file_est_vide(a_visiter) {
		chaine := file_retire(a_visiter)
		switch valeur := chaine_evalue(plateau, chaine); {
		case valeur == cible:
			trouvees = append(trouvees, chaine)
		case valeur < cible:
			ajoute_les_suites(a_visiter, plateau, chaine)
		}
	}
	return trouvees
}

// chaines_d_une_carte returns a queue that holds each card as a chain of its own.
func chaines_d_une_carte(plateau [][]int) *File {
	f := file_init()
	for i, ligne := range plateau {
		for j := range ligne {
			file_ajoute(f, [][2]int{{i, j}})
		}
	}
	return f
}

// ajoute_les_suites queues every way of making chaine one card longer.
func ajoute_les_suites(f *File, plateau [][]int, chaine [][2]int) {
	fin := chaine[len(chaine)-1]
	for _, voisine := range cartes_voisines(len(plateau), len(plateau[0]), fin[0], fin[1]) {
		if !slices.Contains(chaine, voisine) {
			// Without the copy, two of these could share an array, and so their last card.
			file_ajoute(f, append(slices.Clone(chaine), voisine))
		}
	}
}
