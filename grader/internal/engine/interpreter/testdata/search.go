package main

// ----- Code fourni -----

// File est une file de chaînes ; une chaîne est une liste de coordonnées.
type File struct {
	elements [][][2]int
}

func file_init() *File {
	return &File{}
}

func file_ajoute(f *File, x [][2]int) {
	f.elements = append(f.elements, x)
}

func file_retire(f *File) [][2]int {
	if len(f.elements) == 0 {
		panic("file_retire : la file est vide")
	}
	x := f.elements[0]
	f.elements = f.elements[1:]
	return x
}

func file_est_vide(f *File) bool {
	return len(f.elements) == 0
}

// ----- Fin du code fourni -----

// cartes_voisines renvoie les coordonnées des cartes voisines de (i, j).
func cartes_voisines(n, m, i, j int) [][2]int {
	voisines := [][2]int{}
	for i2 := i - 1; i2 <= i+1; i2++ {
		for j2 := j - 1; j2 <= j+1; j2++ {
			if (i2 != i || j2 != j) && i2 >= 0 && i2 < n && j2 >= 0 && j2 < m {
				voisines = append(voisines, [2]int{i2, j2})
			}
		}
	}
	return voisines
}

// chaine_evalue renvoie la valeur de la chaîne.
func chaine_evalue(plateau [][]int, chaine [][2]int) int {
	somme := 0
	for _, c := range chaine {
		somme += plateau[c[0]][c[1]]
	}
	return somme
}

func contient(chemin [][2]int, c [2]int) bool {
	for _, x := range chemin {
		if x == c {
			return true
		}
	}
	return false
}

func prolonge(chemin [][2]int, c [2]int) [][2]int {
	suite := make([][2]int, len(chemin)+1)
	copy(suite, chemin)
	suite[len(chemin)] = c
	return suite
}

// explore renvoie une plus courte chaîne de valeur cible, ou nil s'il n'y en a pas.
func explore(plateau [][]int, cible int) [][2]int {
	n, m := len(plateau), len(plateau[0])
	a_visiter := file_init()
	for i := 0; i < n; i++ {
		for j := 0; j < m; j++ {
			file_ajoute(a_visiter, [][2]int{{i, j}})
		}
	}
	for !file_est_vide(a_visiter) {
		chemin := file_retire(a_visiter)
		if chaine_evalue(plateau, chemin) == cible {
			return chemin
		}
		dernier := chemin[len(chemin)-1]
		for _, c := range cartes_voisines(n, m, dernier[0], dernier[1]) {
			if !contient(chemin, c) {
				file_ajoute(a_visiter, prolonge(chemin, c))
			}
		}
	}
	return nil
}

// explore_tous renvoie toutes les chaînes de valeur cible.
func explore_tous(plateau [][]int, cible int) [][][2]int {
	n, m := len(plateau), len(plateau[0])
	solutions := [][][2]int{}
	a_visiter := file_init()
	for i := 0; i < n; i++ {
		for j := 0; j < m; j++ {
			file_ajoute(a_visiter, [][2]int{{i, j}})
		}
	}
	for !file_est_vide(a_visiter) {
		chemin := file_retire(a_visiter)
		if chaine_evalue(plateau, chemin) == cible {
			solutions = append(solutions, chemin)
		}
		dernier := chemin[len(chemin)-1]
		for _, c := range cartes_voisines(n, m, dernier[0], dernier[1]) {
			if !contient(chemin, c) {
				file_ajoute(a_visiter, prolonge(chemin, c))
			}
		}
	}
	return solutions
}

func Probe() int { return len(explore_tous([][]int{{1, 2, 1}, {4, 1, 2}}, 7)) }
