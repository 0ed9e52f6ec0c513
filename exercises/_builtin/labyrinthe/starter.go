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
	panic("à compléter")
}

// est_valide indique si (i, j) est une case d'un labyrinthe à n lignes et m colonnes.
func est_valide(i, j, n, m int) bool {
	panic("à compléter")
}

// depart renvoie les coordonnées {ligne, colonne} du départ.
func depart(lab [][]int) [2]int {
	panic("à compléter")
}

// nb_cases_vides renvoie le nombre de cases vides, départ et arrivée compris.
func nb_cases_vides(lab [][]int) int {
	panic("à compléter")
}

// voisines renvoie les cases voisines de (i, j) valides, non visitées et qui ne sont pas des murs.
func voisines(i, j int, lab [][]int) [][2]int {
	panic("à compléter")
}

// reponse_voisines renvoie les cases trouvées à la main, sous la forme
// return [][2]int{{ligne, colonne}, ...}
func reponse_voisines() [][2]int {
	panic("à compléter")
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
	`
}

// solution renvoie le chemin qui va du départ à l'arrivée.
func solution(lab [][]int) [][2]int {
	panic("à compléter")
}

// main n'est pas notée : faites-y vos essais.
func main() {
	for _, ligne := range lab3 {
		fmt.Println(ligne)
	}
	// fmt.Println(depart(lab1))
	// fmt.Println(solution(lab3))
}
