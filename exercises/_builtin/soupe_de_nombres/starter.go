package main

import "fmt"

// ----- Code fourni -----

var plateau_exemple = [][]int{
	{6, 7, 11, 6},
	{8, 14, 6, 7},
	{12, 9, 8, 15},
}

var petit_plateau = [][]int{
	{6, 7, 11},
	{8, 14, 6},
}

var une_rangee = [][]int{{3, 5, 4, 4}}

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

// reponse_v renvoie la valeur de plateau_exemple[1][2], trouvée à la main.
func reponse_v() int {
	panic("à compléter")
}

// plateau_init renvoie un plateau de n lignes et m colonnes tiré au hasard, sans remise, dans cartes.
func plateau_init(n, m int, cartes []int) [][]int {
	panic("à compléter")
}

// cartes_voisines renvoie les coordonnées des cartes voisines de (i, j).
func cartes_voisines(n, m, i, j int) [][2]int {
	panic("à compléter")
}

// reponse_chaines renvoie les valeurs de e1, e2 et e3, trouvées à la main, sous la forme
// return ..., ..., ...
// Pour une liste qui n'est pas une chaîne, écrivez -1.
func reponse_chaines() (int, int, int) {
	panic("à compléter")
}

// chaine_evalue renvoie la valeur de la chaîne.
func chaine_evalue(plateau [][]int, chaine [][2]int) int {
	panic("à compléter")
}

// pourquoi_largeur renvoie votre réponse : écrivez-la entre les deux accents graves.
func pourquoi_largeur() string {
	return ``
}

// explore renvoie une plus courte chaîne de valeur cible, ou nil s'il n'y en a pas.
func explore(plateau [][]int, cible int) [][2]int {
	panic("à compléter")
}

// explore_tous renvoie toutes les chaînes de valeur cible.
func explore_tous(plateau [][]int, cible int) [][][2]int {
	panic("à compléter")
}

// comment_tous renvoie votre réponse : écrivez-la entre les deux accents graves.
func comment_tous() string {
	return ``
}

// main n'est pas notée : faites-y vos essais.
func main() {
	for _, ligne := range plateau_exemple {
		fmt.Println(ligne)
	}
	// fmt.Println(explore(petit_plateau, 25))
	// fmt.Println(explore_tous(une_rangee, 8))
}
