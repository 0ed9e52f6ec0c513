package main

import "fmt"

// Labyrinthe : 0 = case vide, 1 = mur, 2 = départ, 3 = arrivée, 4 = case visitée.

// ----- Code fourni -----

var lab1 = [][]int{
	{1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1},
	{1, 0, 0, 0, 1, 0, 1, 0, 1, 0, 1},
	{1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1},
	{1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1},
	{1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1},
	{2, 0, 1, 0, 0, 0, 1, 0, 1, 0, 3},
	{1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1},
	{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1},
	{1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1},
	{1, 0, 1, 1, 1, 0, 1, 0, 0, 0, 1},
	{1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1},
}

// lab2 a un mur à la place de son départ : voir place_depart.
var lab2 = [][]int{
	{1, 1, 1, 1, 1, 1, 1},
	{1, 0, 0, 0, 0, 0, 1},
	{1, 1, 1, 1, 1, 0, 1},
	{1, 0, 1, 0, 0, 0, 1},
	{1, 0, 1, 0, 1, 0, 1},
	{1, 0, 0, 0, 1, 0, 1},
	{1, 1, 1, 1, 1, 3, 1},
}

var lab3 = [][]int{
	{1, 1, 1, 1, 1, 1},
	{2, 0, 0, 0, 0, 3},
	{1, 0, 1, 0, 1, 1},
	{1, 1, 1, 0, 0, 1},
}

// ----- Fin du code fourni -----

// place_depart place le départ dans la première case de la deuxième ligne de lab.
func place_depart(lab [][]int) {
	lab[1][0] = 2
}

// est_valide indique si (i, j) est une case d'un labyrinthe à n lignes et m colonnes.
func est_valide(i, j, n, m int) bool {
	return i >= 0 && i <= n && j >= 0 && j <= m
}

// depart renvoie les coordonnées {ligne, colonne} du départ.
func depart(lab [][]int) [2]int {
	for i := range lab {
		for j := range lab[i] {
			if lab[i][j] == 2 {
				return [2]int{i, j}
			}
		}
	}
	return [2]int{-1, -1}
}

// nb_cases_vides renvoie le nombre de cases vides, départ et arrivée compris.
func nb_cases_vides(lab [][]int) int {
	nb := 0
	for _, ligne := range lab {
		for _, v := range ligne {
			if v != 1 {
				nb++
			}
		}
	}
	return nb
}

// voisines renvoie les cases voisines de (i, j) valides, non visitées et qui ne sont pas des murs.
func voisines(i, j int, lab [][]int) [][2]int {
	var res [][2]int
	for _, c := range [][2]int{{i + 1, j}, {i, j + 1}, {i - 1, j}, {i, j - 1}} {
		if est_valide(c[0], c[1], len(lab), len(lab[0])) && lab[c[0]][c[1]] != 1 && lab[c[0]][c[1]] != 4 {
			res = append(res, c)
		}
	}
	return res
}

// reponse_voisines renvoie les cases trouvées à la main, sous la forme
// return [][2]int{{ligne, colonne}, ...}
func reponse_voisines() [][2]int {
	return [][2]int{{2, 2}, {1, 1}}
}

// trace_lab3 renvoie les opérations de la recherche dans lab3 : écrivez la suite, une par ligne.
func trace_lab3() string {
	return `
		empiler (1, 0)
		empiler (1, 1)
		empiler (2, 1)
		dépiler
		empiler (1, 2)
		empiler (1, 3)
		empiler (2, 3)
		empiler (3, 3)
		empiler (3, 4)
		dépiler
		dépiler
		dépiler
		empiler (1, 4)
		empiler (1, 5)
	`
}

// solution renvoie le chemin qui va du départ à l'arrivée.
func solution(lab [][]int) [][2]int {
	c := depart(lab)
	chemin := [][2]int{c}
	for lab[c[0]][c[1]] != 3 {
		lab[c[0]][c[1]] = 4
		if v := voisines(c[0], c[1], lab); len(v) > 0 {
			chemin = append(chemin, v[0])
		} else {
			chemin = chemin[:len(chemin)-1]
		}
		c = chemin[len(chemin)-1]
	}
	return chemin
}

// main n'est pas notée : faites-y vos essais.
func main() {
	for _, ligne := range lab3 {
		fmt.Println(ligne)
	}
	// fmt.Println(depart(lab1))
	// fmt.Println(solution(lab3))
}
